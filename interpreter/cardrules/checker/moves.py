"""Moves and their arguments."""

from dataclasses import replace
from typing import Any, cast

from cardrules.checker.declarations import taken, type_of
from cardrules.checker.expressions.conversions import describe
from cardrules.checker.expressions.inference import checked, message, optional
from cardrules.checker.fields import flag_at, number_at, part, scalars, text_at
from cardrules.checker.names import Entry, Scope
from cardrules.checker.options import about
from cardrules.checker.steps.blocks import read_steps
from cardrules.checker.steps.questions import is_new_rule, usual_offer
from cardrules.checker.vocabulary import MOVE
from cardrules.model.expressions import Builtin, Expression, Local
from cardrules.model.ruleset import Argument, Move
from cardrules.model.types import CARDS, NUMBER, PLAYER, PLAYERS, RULE, TEXT, YES_NO, Type, list_of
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
        cast(Any, fold(text_at(node, "who", "on turn"))),
        eager=Move.eager if eager is None else eager,
        conduct=flag_at(node, "conduct"),
        secret=flag_at(node, "secret"),
        **about(scope, entry.key, node),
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
    made.prefer = optional(inner, part(node, "prefer"), NUMBER)
    made.refusal = message(inner, part(node, "refusal")) if part(node, "refusal") else None
    made.seen_as = message(inner, part(node, "seen_as")) if part(node, "seen_as") else None
    return made


def set_move_steps(scope: Scope, entry: Entry) -> None:
    made = entry.made
    assert isinstance(made, Move)
    made.steps = read_steps(replace(scope, ended=set()).seeing(seen_in(made)), part(entry.node, "do"))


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
    source = _source(scope, name, kind.item or kind, part(node, "from"))
    inner = scope.seeing({name.text: kind, "choice": kind.item or kind})
    if not kind.item:
        inner.locals["choice"] = inner.locals[name.text]
        if joins:
            scope.problems.error(joins.place, 'Only a list has "joins". Use "where".', "bad-declaration")
    return Argument(name.text, kind, source, optional(inner, where, YES_NO), optional(inner, joins, YES_NO))


def _source(scope: Scope, name: Scalar, item: Type, node: Node | None) -> Expression:
    if item.kind in ("zone", "text", "rule"):
        told = f"A player cannot type {'a zone' if item.kind == 'zone' else 'such a list'}. Offer words."
        raise scope.problems.error(name.place, told, "wrong-type")
    if node:
        return checked(scope, node, list_of(item))
    if item == PLAYER:
        return Builtin(PLAYERS, "others", (Local(PLAYER, "player"),), written="others(player)")
    if source := usual_offer(scope, item, "player"):
        return source
    told = f'Say which numbers {quote(name.text)} may be, as in {{type: number, from: "range(1, 5)"}}.'
    raise scope.problems.error(name.place, told, "missing")
