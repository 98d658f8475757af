"""A move that counts as another: it passes that move's tests, and has that move's rules round its steps."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from cardrules.checker.expressions.conversions import converted, describe
from cardrules.checker.expressions.inference import checked
from cardrules.checker.fields import pairs, part, text_at
from cardrules.checker.moves import between, seen_in
from cardrules.checker.names import Entry, Scope
from cardrules.checker.problems import Spoiled
from cardrules.checker.steps.questions import move_named
from cardrules.checker.vocabulary import MOVE
from cardrules.model.expressions import Builtin, Call, Constant, Expression, Local, Search
from cardrules.model.ruleset import Action, Argument, Move, Parameter, Rule, Value
from cardrules.model.steps import Let, Perform
from cardrules.model.types import NUMBER, PLAYER, YES_NO, list_of
from cardrules.source.nodes import Node, Scalar
from cardrules.source.text import joined, quote

Given = Mapping[str, Expression]


def weave(scope: Scope, entry: Entry) -> None:
    """After the rules have been handed to the moves."""
    move, node = entry.made, part(entry.node, "counts_as")
    assert isinstance(move, Move)
    if node and not stands_alone(entry.node):
        with suppress(Spoiled):
            _weave(scope.seeing(seen_in(move)), move, node, own_steps=bool(part(entry.node, "do")))


def stands_alone(move: Node) -> bool:
    """Whether it says `counts_as: none`."""
    return text_at(move, "counts_as") == "none"


def _weave(scope: Scope, move: Move, node: Node, own_steps: bool) -> None:
    named: list[tuple[Scalar, Node | None]] = [(node, None)] if isinstance(node, Scalar) else [*pairs(node)]
    if len(named) != 1:
        raise scope.problems.error(
            node.place, "Name one move, as in {play: {cards: card}}.", "bad-declaration"
        )
    other = move.counts_as = _other(scope, named[0][0])
    given = _arguments(scope, other, *named[0])
    # A rule that names both moves, or any move, applies as it is.
    already = set(move.rules)
    rules = [rule for rule in other.rules if rule not in already]
    own = {name: Local(kind, name) for name, kind in seen_in(move).items()}
    tests = [_test(scope, move, own, move.condition, move.refusal)] if move.condition else []
    tests += (test for argument in other.arguments for test in _argument_tests(scope, other, argument, given))
    if other.condition:
        tests.append(_test(scope, other, given, other.condition, other.refusal))
    tests.append(
        _test(scope, other, given, Constant(YES_NO, True), rules=[r for r in rules if r.trigger == "forbid"])
    )
    move.condition = Builtin(YES_NO, "and", tuple(tests), place=node.place) if tests[1:] else tests[0]
    move.refusal = None

    # Its own steps see its own names, which the other move's may hide.
    kept = {f"(own {name})": local for name, local in own.items()} if own_steps else {}
    restored = (Let(node.place, local.name, Local(local.type, name)) for name, local in kept.items())
    handed = {**given, **kept}
    around = ("before", "after") if own_steps else ("before", "after", "instead_of")
    action = Action(
        other.name,
        f"{move.key} as {other.key}",
        _parameters(handed),
        (*restored, *move.steps) if own_steps else other.steps,
        [*other.resets],
        rules=[rule for rule in rules if rule.trigger in around],
        place=move.place,
        layer=move.layer,
    )
    move.steps = (Perform(node.place, action, tuple(handed.values())),)


def _other(scope: Scope, name: Scalar) -> Move:
    entry = move_named(scope, name, name.text.removeprefix("move ")).latest()
    if entry.removed or (part(entry.node, "counts_as") and not stands_alone(entry.node)):
        why = "has been removed" if entry.removed else "itself counts as another move. Name that one"
        raise scope.problems.error(name.place, f"{quote(name.text)} {why}.", "bad-declaration")
    other = scope.use(entry)
    assert isinstance(other, Move)
    on_it = set(other.rules)
    rules = (each for each in scope.names.section("rules") if each.made in on_it)
    scope.names.copy(name.place, entry.size + sum(each.size for each in rules))
    return other


def _arguments(scope: Scope, other: Move, name: Scalar, written: Node | None) -> Given:
    """One that is left out is the argument of the same name."""
    takes = [argument.name for argument in other.arguments]
    for key, _ in pairs(written):
        if key.text not in takes:
            told = (
                f"{quote(other.name)} has no {quote(key.text)}. It takes {joined(takes, 'and') or 'nothing'}."
            )
            raise scope.problems.error(key.place, told, "arguments")
    given: dict[str, Expression] = {"player": Local(PLAYER, "player"), "move": Constant(MOVE, other.name)}
    for argument in other.arguments:
        node, own = part(written, argument.name), scope.locals.get(argument.name)
        handed = converted(Local(own.type, own.name), argument.type) if own and own.type else None
        if not (found := checked(scope, node, argument.type) if node else handed):
            told = (
                f"{quote(other.name)} needs {quote(argument.name)}, which is {describe(argument.type)}. "
                f"Give it as in counts_as: {{{other.name}: {{{argument.name}: ...}}}}."
            )
            raise scope.problems.error(name.place, told, "arguments")
        given[argument.name] = found
    return given


def _argument_tests(scope: Scope, other: Move, argument: Argument, given: Given) -> Iterator[Expression]:
    typed, kind = given[argument.name], argument.type
    if argument.lowest and argument.highest:
        yield _test(
            scope, other, given, between(argument.lowest, Local(kind, argument.name), argument.highest)
        )
    if not kind.item:
        yield from [_test(scope, other, given, argument.where)] if argument.where else []
        return
    if argument.where:
        first = {argument.name: Constant(kind, ()), "choice": Builtin(kind.item, "first", (typed,))}
        yield _test(scope, other, {**given, **first}, argument.where)
    if argument.joins and not (
        isinstance(typed, Builtin) and typed.name == "list" and len(typed.arguments) == 1
    ):
        place, one = Local(NUMBER, "(place)"), Constant(NUMBER, 1)
        so_far = Builtin(kind, "first_few", (typed, Builtin(NUMBER, "-", (place, one))))
        later = {argument.name: so_far, "choice": Builtin(kind.item, "item", (typed, place))}
        places = Builtin(list_of(NUMBER), "range", (Constant(NUMBER, 2), Builtin(NUMBER, "count", (typed,))))
        yield Search(
            YES_NO, "all", place.name, places, _test(scope, other, {**given, **later}, argument.joins)
        )


def _test(
    scope: Scope,
    move: Move,
    given: Given,
    body: Expression,
    refusal: Expression | None = None,
    rules: Sequence[Rule] = (),
) -> Expression:
    """A test in a move's own terms, as a value, so that it refuses in its own words."""
    value = Value(
        move.name, move.key, _parameters(given), YES_NO, body, refusal, rules=[*rules], place=move.place
    )
    scope.names.values_in_order.append(value)
    return Call(YES_NO, value, tuple(given.values()), place=move.place, written=body.written or move.name)


def _parameters(given: Given) -> tuple[Parameter, ...]:
    return tuple(Parameter(name, each.type) for name, each in given.items())
