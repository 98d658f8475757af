"""What an `expect` step may claim."""

from cardrules.examples import fields
from cardrules.model.ruleset import Ruleset
from cardrules.source.nodes import Entries
from cardrules.syntax.advice import HOW_TO_REFUSE

KEYS = (
    *("turn", "direction", "round", "dealer", "count", "top", "asked", "sees", "hidden"),
    *("score", "over", "winners", "in_force", "that"),
)


def check_claims(claims: Entries, ruleset: Ruleset) -> None:
    """Raises RulesetError for a key that nothing can be expected of."""
    known = dict.fromkeys([*(zone.name for zone in ruleset.zones), *KEYS])
    if "refused" in claims.keys and "refused" not in known:
        raise fields.malformed(claims.keys["refused"], HOW_TO_REFUSE)
    fields.entries(claims, "what must hold", known)
