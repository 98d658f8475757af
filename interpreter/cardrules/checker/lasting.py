"""Variables that last until something happens or for some turns, and what `last_turn` remembers.

One that lasts for turns has a hidden age: how many of them have ended. It is -1 in the turn that set it.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from re import fullmatch

from cardrules.checker.expressions.folding import part_needing_a_game
from cardrules.checker.expressions.inference import checked
from cardrules.checker.fields import part, scalar_at, scalars
from cardrules.checker.names import Entry, Names, Scope
from cardrules.checker.problems import Spoiled
from cardrules.checker.steps.questions import move_named
from cardrules.model.expressions import Builtin, Constant, Expression, Local, Read
from cardrules.model.functions import STATE
from cardrules.model.ruleset import Action, Move, Variable
from cardrules.model.steps import Assign, If, Step
from cardrules.model.types import NUMBER, PLAYER, TEXT, YES_NO
from cardrules.source.diagnostics import Place
from cardrules.source.nodes import Scalar
from cardrules.source.text import quote, suggest

_TURN = Read(PLAYER, STATE["turn"], written="turn")


def set_lifetime(scope: Scope, entry: Entry) -> None:
    made, fail = entry.made, scope.problems.error
    assert isinstance(made, Variable)
    for name in scalars(part(entry.node, "until")):
        with suppress(Spoiled):
            for hook in _named(scope, name):
                hook.resets.append(made)
    if not (lasts := scalar_at(entry.node, "lasts")):
        return
    if made.per == "card" or made.reset == "turn":
        clash = "per: card" if made.per == "card" else "reset: turn"
        fail(lasts.place, f'"lasts" does not go with "{clash}".', "bad-declaration")
    elif not (found := fullmatch(r"(.*\S)\s+turns?", lasts.text)):
        fail(
            lasts.place,
            'Write it as in "lasts: 1 turn". For an event, write "until: lay".',
            "bad-declaration",
        )
    else:
        turns = scope.names.lifetimes[made] = checked(scope, replace(lasts, text=found[1]), NUMBER)
        if changing := part_needing_a_game(turns):
            fail(changing.place, '"lasts" may use only constants and options.', "not-constant")


def _named(scope: Scope, name: Scalar) -> list[Action | Move]:
    text = " ".join(name.text.split())
    if text == "any move":
        entries = scope.names.section("moves")
    elif text.startswith("move "):
        entries = [move_named(scope, name, text[5:]).latest()]
    elif entry := scope.find("action", text):
        entries = [entry]
    else:
        advice = (
            f' Write "move {text}".' if scope.find("move", text) else suggest(text, scope.known("action"))
        )
        raise scope.problems.error(name.place, f"There is no action {quote(text)}.{advice}", "unknown-name")
    return [each.made for each in entries if isinstance(each.made, Action | Move)]


def restarted(names: Names, place: Place, target: Expression) -> list[Step]:
    """What goes with a change to a variable. If its move has handed the turn on, the count has begun."""
    if not isinstance(target, Read) or target.variable not in names.lifetimes:
        return []
    mover, turned = _progress(names)
    tests = [Builtin(YES_NO, "!=", (mover, other)) for other in (_TURN, Constant(PLAYER, None))]
    begun = Builtin(YES_NO, "and", (turned, *tests))
    if target.owner:
        begun = Builtin(YES_NO, "or", (begun, Builtin(YES_NO, "!=", (target.owner, _TURN))))
    age = Builtin(NUMBER, "if", (begun, Constant(NUMBER, 0), Constant(NUMBER, -1)))
    return [Assign(place, _age(names, target.variable, target.owner), age)]


def turn_ends(names: Names, moves: Iterable[Move]) -> Action | None:
    """What each `turn` step does first. It also has the moves note who makes them."""
    steps = [*_remembering(names), *_ageing(names)]
    if not steps:
        return None
    if names.lifetimes:
        mover, turned = _progress(names)
        steps.append(Assign(steps[-1].place, turned, Constant(YES_NO, True)))
        for move in (each for each in moves if not each.conduct):
            assert move.place
            move.resets += (mover.variable, turned.variable)
            move.steps = (Assign(move.place, mover, Local(PLAYER, "player")), *move.steps)
    return Action("the end of a turn", "(turn ends)", (), tuple(steps), place=steps[0].place)


def _remembering(names: Names) -> Iterator[Step]:
    for variable, copy in names.remembered.items():
        owner = _TURN if variable.per == "player" else None
        copy.start = variable.start
        assert copy.place
        yield Assign(copy.place, Read(copy.type, copy, owner), Read(copy.type, variable, owner))


def _ageing(names: Names) -> Iterator[Step]:
    for variable, turns in names.lifetimes.items():
        place, kind = variable.place, variable.type
        assert place
        owner = _TURN if variable.per == "player" else None
        age = _age(names, variable, owner)
        nothing = () if kind.item else {NUMBER: 0, YES_NO: False, TEXT: ""}.get(kind)
        lapse = Assign(place, Read(kind, variable, owner), variable.start or Constant(kind, nothing))
        yield Assign(place, age, Builtin(NUMBER, "+", (age, Constant(NUMBER, 1)), place=place))
        yield If(place, Builtin(YES_NO, ">=", (age, turns)), (lapse, Assign(place, age, Constant(NUMBER, 0))))


def _age(names: Names, variable: Variable, owner: Expression | None) -> Read:
    age = names.hide(f"{variable.per} {variable.key} age", NUMBER, variable.per, variable.reset)
    return Read(NUMBER, age, owner)


def _progress(names: Names) -> tuple[Read, Read]:
    """Who is making this move, and whether a turn has ended in it."""
    return Read(PLAYER, names.hide("mover", PLAYER)), Read(YES_NO, names.hide("turned", YES_NO))
