"""`cardrules try`: bots play a rule, and the author is told what it did."""

from cardrules.authoring.trial.report import try_rule
from cardrules.authoring.trial.wording import in_words, sections

__all__ = ["in_words", "sections", "try_rule"]
