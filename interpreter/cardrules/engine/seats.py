"""Who sits at a table, and in what order play reaches them."""

from collections.abc import Sequence
from functools import lru_cache

from cardrules.compiler.lowering import Mode
from cardrules.compiler.program import Program, compiled
from cardrules.compiler.runtime import Failure
from cardrules.engine.chance import Seeded
from cardrules.engine.machine import Machine, Match
from cardrules.engine.records import CannotStart, Illegal
from cardrules.engine.replies import Replies
from cardrules.engine.rounds import unmet_need
from cardrules.engine.voted_rules import VotedRule, proposal
from cardrules.model.ruleset import Addition, Ruleset
from cardrules.source.shelf import Shelf
from cardrules.source.text import fold, plain, quote

_LONGEST_NAME = 40


def program_for(ruleset: Ruleset, names: tuple[str, ...], mode: Mode, *, any_table: bool = False) -> Program:
    """Raises CannotStart unless these players can sit down. With `any_table`, `needs` are not asked."""
    _check_table(ruleset, names)
    try:
        program = compiled(ruleset, names, mode)
        reason = "" if any_table else refusal_of(program)
    except Failure as failure:
        where = f"{failure.place}: " if failure.place else ""
        raise CannotStart(f"{where}{ruleset.title} cannot be played: {failure.reason}.") from None
    if reason:
        raise CannotStart(f"{ruleset.title} cannot be played like this. {reason}")
    return program


@lru_cache(maxsize=48)
def refusal_of(program: Program) -> str:
    if not program.ruleset.needs:
        return ""
    machine = Machine(Replies())
    machine.load(Match(program.ruleset, program.names, frozenset(), Seeded(0)), program)
    return unmet_need(machine)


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


def playable_proposal(first: Ruleset, program: Program, shelf: Shelf, asked_for: Addition) -> VotedRule:
    """A proposal that this very table could play. Raises Illegal."""
    rule, after = proposal(first, program, shelf, asked_for)
    try:
        larger = compiled(after, program.names, program.mode)
        # An example may be at a table that the rules refuse already.
        reason = not refusal_of(program) and refusal_of(larger)
    except Failure as failure:
        raise Illegal(f"{failure.place or rule.name}: it cannot be played here: {failure.reason}.") from None
    if reason:
        raise Illegal(f"{rule.name} cannot be played here. {reason}")
    return rule
