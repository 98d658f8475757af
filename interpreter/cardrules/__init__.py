"""Card games with house rules.

The public API is `__all__`, as docs/api.md describes it. Every module inside the package is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardrules.bots.kinds import make_bot
    from cardrules.bots.policy import Bot
    from cardrules.checker.loader import load
    from cardrules.engine.game import Game
    from cardrules.engine.records import CannotStart, Illegal, Refused, RuleFailed, Unreadable
    from cardrules.engine.view import View
    from cardrules.learning import make_env
    from cardrules.model.ruleset import Ruleset
    from cardrules.simulation.run import simulate
    from cardrules.source.diagnostics import RulesetError

__all__ = [
    "Bot",
    "CannotStart",
    "Game",
    "Illegal",
    "Refused",
    "RuleFailed",
    "Ruleset",
    "RulesetError",
    "Unreadable",
    "View",
    "load",
    "make_bot",
    "make_env",
    "simulate",
]

# Imported on first use, so that a command loads only the layers that it needs.
_HOMES = {
    "source.diagnostics": ("RulesetError",),
    "model.ruleset": ("Ruleset",),
    "checker.loader": ("load",),
    "engine.records": ("CannotStart", "Illegal", "Refused", "RuleFailed", "Unreadable"),
    "engine.game": ("Game",),
    "engine.view": ("View",),
    "bots.policy": ("Bot",),
    "bots.kinds": ("make_bot",),
    "learning": ("make_env",),
    "simulation.run": ("simulate",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"cardrules.{home}"), name)
    raise AttributeError(f"module 'cardrules' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
