"""Whom to blame when a rule fails."""

from collections.abc import Iterable

from cardrules.compiler.program import Program
from cardrules.compiler.runtime import Failure, State
from cardrules.model.ruleset import Declaration, Rule, Ruleset
from cardrules.source.diagnostics import Place
from cardrules.source.text import plain

# What a rule that fails can raise.
FAILURES = (Failure, RecursionError)


def blame(program: Program, failure: BaseException, fired: Iterable[Rule] = ()) -> str:
    """Names the place of a failure, and any rule in a later file that `fired` on the way there."""
    owner, place = culprit(program, failure)
    reason = (
        failure.reason if isinstance(failure, Failure) else "it calls itself again and again, without end"
    )
    if place is None:
        return f"The rules failed: {reason}."
    what = f"the {type(owner).__name__.lower()} {owner.name}" if owner else "a rule"
    lateness = _Lateness(program.ruleset)
    later = [rule for rule in fired if lateness.of(rule.place) > lateness.of(place)]
    suspect = max(reversed(later), key=lambda rule: lateness.of(rule.place), default=None)
    cause = f" That followed the rule {suspect.name} ({suspect.place})." if suspect else ""
    return plain(f"{place}: {what} failed: {reason}.{cause}")


def culprit(program: Program, failure: BaseException) -> tuple[Declaration | None, Place | None]:
    """Of all that were running, the file that was laid on last is likeliest at fault."""
    lateness = _Lateness(program.ruleset)
    running = [origin for origin in program.origins(failure.__traceback__) if origin[1]]
    owner, place = max(reversed(running), key=lambda origin: lateness.of(origin[1]), default=(None, None))
    exact = failure.place if isinstance(failure, Failure) else None
    if exact and lateness.of(exact) >= lateness.of(place):
        return _declared_at(program.ruleset, exact), exact
    return owner, place


def discreet_blame(program: Program, state: State, failure: BaseException, fired: Iterable[Rule] = ()) -> str:
    """The same for a table's ears, which are told nothing of a secret rule."""
    secret = {each.layer for each in state[program.layout.voted_in] if each.secret}
    if any(owner and owner.layer in secret for owner, _ in program.origins(failure.__traceback__)):
        return "A secret rule failed."
    return blame(program, failure, (rule for rule in fired if rule.layer not in secret))


def in_the_last_file(program: Program, failure: BaseException) -> bool:
    place = culprit(program, failure)[1]
    return place is None or place.file.key == program.ruleset.layers[-1].file.key


class _Lateness:
    def __init__(self, ruleset: Ruleset) -> None:
        self._order = {layer.file.key: number for number, layer in enumerate(ruleset.layers)}

    def of(self, place: Place | None) -> int:
        return self._order.get(place.file.key, 0) if place else -1


def _declared_at(ruleset: Ruleset, place: Place) -> Declaration | None:
    declared = (*ruleset.rules, *ruleset.values, *ruleset.actions, *ruleset.moves)
    lines = {each.place.line: each for each in declared if each.place and each.place.file == place.file}
    return lines.get(max((line for line in lines if line <= place.line), default=0))
