"""Moves and their arguments."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from cardrules.checker.declarations import describe_hook, taken, type_of
from cardrules.checker.expressions.conversions import describe
from cardrules.checker.expressions.inference import Phrase, checked, message, optional
from cardrules.checker.expressions.operators import extended
from cardrules.checker.fields import flag_at, number_at, part, scalars, text_at
from cardrules.checker.names import Entry, Scope
from cardrules.checker.options import about
from cardrules.checker.problems import Spoiled
from cardrules.checker.steps.blocks import read_steps
from cardrules.checker.steps.questions import by_position, is_new_rule, usual_offer
from cardrules.checker.vocabulary import MOVE
from cardrules.model.expressions import Builtin, Constant, Expression, Local, Search
from cardrules.model.ruleset import Argument, Move
from cardrules.model.types import (
    CARDS,
    GROUPS,
    NUMBER,
    PLAYER,
    PLAYERS,
    RULE,
    TEXT,
    YES_NO,
    ZONE,
    Type,
    list_of,
)
from cardrules.source.nodes import Node, Scalar
from cardrules.source.text import fold, quote


def seen_in(move: Move | None) -> dict[str, Type]:
    """What a move's expressions and rules see. With None, what every move's do."""
    return {"player": PLAYER, "move": MOVE} | {
        each.name: each.type for each in (move.arguments if move else ())
    }


def move(scope: Scope, entry: Entry) -> Move:
    """All but its steps, which may name other moves."""
    node = entry.node
    spellings = scalars(part(node, "typed")) or [entry.key]
    for each in spellings:
        if not each.text.strip() or ";" in each.text or ":" in each.text:
            told = f'A player could not type {quote(each.text)}. Use a word or two, with no ";" or ":".'
            scope.problems.error(each.place, told, "bad-name")
    eager = number_at(node, "eager")
    if eager is not None and not 0 <= eager <= 100:
        scope.problems.error(entry.key.place, '"eager" is a number from 0 to 100.', "bad-declaration")
    made = Move(
        # Its name is also a word, which has one spelling for the whole table.
        scope.names.vocabulary.find(MOVE.family, entry.name) or entry.name,
        entry.sheet.key_for(entry.name),
        tuple(" ".join(each.text.split()) for each in spellings),
        cast(Any, fold(text_at(node, "who", "anyone" if "turn" in scope.names.without else "on turn"))),
        eager=Move.eager if eager is None else eager,
        conduct=flag_at(node, "conduct"),
        secret=flag_at(node, "secret"),
        **about(scope, entry.key, node),
    )
    if made.who == "on turn" and "turn" in scope.names.without:
        scope.problems.error(
            entry.key.place, 'Nobody is on turn in this game. Leave out "who".', "bad-declaration"
        )
    if interrupts := part(node, "interrupts"):
        made.interrupts = checked(scope.seeing({"player": PLAYER, "asked": YES_NO}), interrupts, YES_NO)
        if made.who != "anyone":
            scope.problems.error(
                interrupts.place, 'Only a move with "who: anyone" can interrupt.', "bad-declaration"
            )
    names = [*taken(scope, part(node, "takes"))]
    for name, details in names:
        if name.text in seen_in(None):
            spoiled = scope.problems.error(name.place, _already_taken(name, names), "bad-name")
            # A second "player" changes no type, so the rest of the move can be checked in the same run.
            if type_of(scope, name, details) != PLAYER or name.text != "player":
                raise spoiled
        argument = _argument(scope.seeing(seen_in(made)), name, details)
        open_ended = (
            argument.type == TEXT or argument.new_rule or (argument.type.item and argument.type != CARDS)
        )
        if open_ended and name is not names[-1][0]:
            told = f"{quote(name.text)} takes the rest of the line, so it must come last."
            scope.problems.error(name.place, told, "bad-declaration")
        made.arguments += (argument,)
    inner = scope.seeing(seen_in(made))
    made.condition = optional(inner, part(node, "if"), YES_NO)
    made.useful = optional(inner, part(node, "useful"), YES_NO)
    made.obvious = optional(inner, part(node, "obvious"), YES_NO)
    made.prefer = optional(inner, part(node, "prefer"), NUMBER)
    made.refusal = message(inner, part(node, "refusal")) if part(node, "refusal") else None
    made.seen_as = message(inner, part(node, "seen_as")) if part(node, "seen_as") else None
    return made


def set_move_steps(scope: Scope, entry: Entry) -> None:
    made = entry.made
    assert isinstance(made, Move)
    inner = replace(scope, ended=set()).seeing(seen_in(made))
    made.steps = read_steps(inner, part(entry.node, "do"))
    describe_hook(inner, entry)


def _already_taken(name: Scalar, names: list[tuple[Scalar, Node | None]]) -> str:
    meaning = "whoever makes it" if name.text == "player" else "the move itself"
    start = f"In a move, {quote(name.text)} is {meaning}."
    if any(details for _, details in names):
        return f'{start} Name this otherwise, such as "target".'
    parts = ", ".join(f"{'target' if each is name else each.text}: {each.text}" for each, _ in names)
    return f"{start} Name this otherwise, here and wherever you mean it, as in takes: {{{parts}}}."


def _argument(scope: Scope, name: Scalar, node: Node | None) -> Argument:
    new_rule = is_new_rule(part(node, "type") or node)
    kind = RULE if new_rule else type_of(scope, name, node)
    where, joins = part(node, "where"), part(node, "joins")
    if kind in (TEXT, RULE):
        if extra := where or joins or part(node, "from"):
            told = f'Anything may be typed for {describe(kind)}. To narrow it, give the move an "if".'
            scope.problems.error(extra.place, told, "bad-declaration")
        return Argument(name.text, kind, new_rule=new_rule)
    if bound := part(node, "min") or part(node, "max") or part(node, "usual"):
        if (
            kind != NUMBER
            or where
            or joins
            or part(node, "from")
            or not (part(node, "min") and part(node, "max"))
        ):
            told = 'A range is a number with both "min" and "max", and with no "from" or "where".'
            raise scope.problems.error(bound.place, told, "bad-declaration")
        return _range(scope, name, node)
    source = _source(scope, name, kind, part(node, "from"))
    if source.type == GROUPS and (extra := where or joins):
        told = 'Any of these groups may be typed. Narrow them in "from", or give the move an "if".'
        scope.problems.error(extra.place, told, "bad-declaration")
    inner = scope.seeing({name.text: kind, "choice": kind.item or kind})
    if not kind.item:
        inner.locals["choice"] = inner.locals[name.text]
        if joins:
            scope.problems.error(joins.place, 'Only a list has "joins". Use "where".', "bad-declaration")
    tests = optional(inner, where, YES_NO), optional(inner, joins, YES_NO)
    refusal = message(inner, part(node, "refusal")) if part(node, "refusal") else None
    pointed_at = by_position(scope, node, source, kind)
    return Argument(name.text, kind, source, *tests, by_position=pointed_at, refusal=refusal)


def _range(scope: Scope, name: Scalar, node: Node | None) -> Argument:
    lowest, highest = (optional(scope, part(node, key), NUMBER) for key in ("min", "max"))
    assert lowest and highest
    numbers, each = list_of(NUMBER), Local(NUMBER, "(number)")
    offered: Expression = Builtin(numbers, "list", (lowest, highest))
    if usual := part(node, "usual"):
        phrase = Phrase.of(scope, usual)
        offered = Builtin(numbers, "join", (offered, extended(phrase, phrase.infer(numbers), numbers)))
    offered = Builtin(numbers, "distinct", (offered,))
    in_order = Search(numbers, "sorted", each.name, offered, between(lowest, each, highest), key=each)
    return Argument(name.text, NUMBER, in_order, lowest=lowest, highest=highest)


def between(lowest: Expression, number: Expression, highest: Expression) -> Expression:
    return Builtin(
        YES_NO, "and", tuple(Builtin(YES_NO, "<=", pair) for pair in ((lowest, number), (number, highest)))
    )


def _source(scope: Scope, name: Scalar, kind: Type, node: Node | None) -> Expression:
    item = kind.item or kind
    if item.kind in ("text", "rule", "list"):
        raise scope.problems.error(name.place, "A player cannot type such a list. Offer words.", "wrong-type")
    if node and kind == CARDS:
        with suppress(Spoiled):
            phrase = Phrase.of(scope, node, kind)
            found = phrase.infer(kind)
            return found if found.type == GROUPS else phrase.convert(found, kind)
        return Constant(kind, None)
    if node:
        return checked(scope, node, list_of(item))
    if item == ZONE:
        told = f"Say which zones {quote(name.text)} may be, as in {{type: zone, from: columns}}."
        raise scope.problems.error(name.place, told, "missing")
    if item == PLAYER:
        return Builtin(PLAYERS, "others", (Local(PLAYER, "player"),), written="others(player)")
    if source := usual_offer(scope, item, "player"):
        return source
    told = f'Say which numbers {quote(name.text)} may be, as in {{type: number, from: "range(1, 5)"}}.'
    raise scope.problems.error(name.place, told, "missing")
