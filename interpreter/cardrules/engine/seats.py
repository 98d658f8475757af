"""Who sits at a table, and in what order play reaches them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardrules.compiler.lowering import Mode
from cardrules.compiler.program import Program, compiled
from cardrules.compiler.runtime import Failure
from cardrules.engine.chance import Chance
from cardrules.engine.records import CannotStart
from cardrules.model.ruleset import Ruleset
from cardrules.source.text import fold, plain, quote

_LONGEST_NAME = 40


class Match(NamedTuple):
    """What stays the same through one game. `people` are the seats that no bot has."""

    ruleset: Ruleset
    names: tuple[str, ...]
    people: frozenset[int]
    chance: Chance
    # Sees each try of a traced rule, and says whether the rule may apply.
    overseer: Callable[[Any], bool] | None = None


def program_for(ruleset: Ruleset, names: tuple[str, ...], mode: Mode) -> Program:
    """Raises CannotStart unless these players can sit down to this ruleset."""
    _check_table(ruleset, names)
    try:
        return compiled(ruleset, names, mode)
    except Failure as failure:
        where = f"{failure.place}: " if failure.place else ""
        raise CannotStart(f"{where}{ruleset.title} cannot be played: {failure.reason}.") from None


def _check_table(ruleset: Ruleset, names: Sequence[str]) -> None:
    if len(names) not in ruleset.sizes:
        raise CannotStart(f"{ruleset.title} cannot be played by {len(names)}. {ruleset.sizes_reason}".strip())
    taken = set()
    for name in names:
        if not 0 < len(name) <= _LONGEST_NAME or name != plain(name).strip() or set(name) & set(":;,"):
            raise CannotStart(
                f"{quote(name)} cannot be a player's name. A name has 1 to {_LONGEST_NAME} characters,"
                " with no comma, colon, semicolon or control character."
            )
        if fold(name) in taken:
            raise CannotStart(f"Two players are called {quote(name)}.")
        taken.add(fold(name))
