"""The built-in steps that ask nobody anything."""

from collections.abc import Callable
from contextlib import suppress
from itertools import starmap

from cardrules.checker.expressions.atoms import undeclared
from cardrules.checker.expressions.conversions import as_cards, describe
from cardrules.checker.expressions.forms import check_range
from cardrules.checker.expressions.inference import Phrase, checked, optional
from cardrules.checker.expressions.operators import extended
from cardrules.checker.faces import treated, turned
from cardrules.checker.fields import is_blank, pairs, text_at
from cardrules.checker.lasting import restarted
from cardrules.checker.names import Binding
from cardrules.checker.problems import Spoiled
from cardrules.checker.steps.written_step import WrittenStep
from cardrules.model import expressions as e
from cardrules.model.functions import SETTABLE_STATE, STATE
from cardrules.model.steps import Assign, Effect, ForEach, If, Let, Pick, Put, Step, Stop, While
from cardrules.model.types import CARD, CARDS, NUMBER, PLAYER, TEXT, YES_NO, ZONE, list_of
from cardrules.model.verbs import VERBS
from cardrules.source.diagnostics import RulesetError
from cardrules.source.nodes import Entries, Node, Scalar
from cardrules.source.text import fold, quote
from cardrules.syntax.expression_parser import parse_loop
from cardrules.syntax.tree import Name

_CARDS = e.Local(CARDS, "(cards)", written="cards")


def _assignments(step: WrittenStep) -> list[tuple[Scalar, Node]]:
    if not isinstance(step.subject, Entries):
        verb = step.verb.text
        raise step.fail(f"{quote(verb)} takes names and values in braces, as in {verb}: {{total: 1}}.")
    return [*pairs(step.subject)]


def _let(step: WrittenStep) -> list[Step]:
    steps: list[Step] = []
    for name, node in _assignments(step):
        try:
            value = Phrase.of(step.scope, node).settled()
        except Spoiled:
            step.bind(name, None)
        else:
            step.bind(name, value.type)
            step.scope.names.lets.append((name, step.scope.locals[name.text]))
            steps.append(Let(name.place, name.text, value))
    return steps


def _assign(step: WrittenStep) -> list[Step]:
    steps: list[Step] = []
    for name, node in _assignments(step):
        with suppress(Spoiled):
            target = _target(Phrase.of(step.scope, name))
            value = (
                checked(step.scope, node, target.type)
                if step.verb.text == "set"
                else _sum(step, target, node)
            )
            steps += [*restarted(step.scope.names, name.place, target), Assign(name.place, target, value)]
    return steps


def _sum(step: WrittenStep, target: e.Expression, node: Node) -> e.Expression:
    kind = target.type
    if kind == NUMBER:
        return e.Builtin(kind, "+", (target, checked(step.scope, node, kind)), place=node.place)
    if not kind.item:
        told = f'{quote(target.written)} is {describe(kind)}, which cannot be added to. Use "set".'
        raise step.scope.problems.error(target.place, told, "wrong-type")
    phrase = Phrase.of(step.scope, node, kind)
    return e.Builtin(kind, "join", (target, extended(phrase, phrase.infer(kind), kind)), place=node.place)


def _target(phrase: Phrase) -> e.Read | e.Local:
    if isinstance(phrase.syntax, Name) and (advice := undeclared(phrase.scope, phrase.written)):
        phrase.scope.locals[phrase.written] = Binding(phrase.written, None)
        raise phrase.fail(advice, "unknown-name")
    target = phrase.infer()
    advice = 'Only a variable or a "let" can be.'
    match target:
        case e.Local() if phrase.scope.locals[phrase.written].settable:
            return target
        case e.Local():
            advice = 'Copy it with "let" first.'
        case e.Read() if (
            target.variable is not STATE.get(target.variable.key) or target.variable.key in SETTABLE_STATE
        ):
            return target
        case e.Read():
            advice = (
                'To give the turn, write "turn: PLAYER".' if target.written == "turn" else "It is built in."
            )
        case e.Setting():
            advice = "It is an option, which is settled before the game. Use a variable that starts from it."
        case e.Call():
            advice = f'Change it with a rule that has "adjust: {target.value.name}".'
        case e.ZoneOf():
            advice = 'Move cards with "put".'
    raise phrase.fail(f"{quote(phrase.written)} cannot be changed by a step. {advice}", "read-only")


def _put(step: WrittenStep) -> list[Step]:
    source = optional(step.scope, step["from"], ZONE)
    places = [checked(step.scope, node, ZONE) for node in (step["on"], step["under"]) if node]
    phrase = Phrase.of(step.scope, step.subject)
    what = phrase.infer()
    what = what if what.type == NUMBER else phrase.convert(what, CARDS)
    if len(places) != 1:
        raise step.fail('Say where the cards go, with either "on" or "under".', "missing")
    if what.type == NUMBER and source is None:
        raise step.fail('Say which zone that many cards come "from".', "missing")
    _refuse_none(step, places[0])
    if not step["face"]:
        return [Put(step.place, what, source, places[0], step["under"] is not None)]
    if source and what.type == NUMBER:
        what = e.Builtin(CARDS, "first_few", (as_cards(source), what), place=step.place)
    put = Put(step.place, _CARDS, source, places[0], step["under"] is not None)
    return [Let(step.place, _CARDS.name, what), put, *_turning(step)]


def _turn_over(step: WrittenStep) -> list[Step]:
    return [Let(step.place, _CARDS.name, step.about(CARDS)), *_turning(step)]


def _turning(step: WrittenStep) -> list[Step]:
    face = fold(text_at(step.node, "face"))
    if face not in ("up", "down"):
        raise step.fail('Write "face: up" or "face: down".')
    return turned(step.scope.names, step.place, _CARDS, face)


def _treat(step: WrittenStep) -> list[Step]:
    claim = step.detail("as", e.Constant(CARD, None))
    return treated(step.scope.names, step.place, step.about(CARDS), claim)


def _record(step: WrittenStep) -> list[Step]:
    steps: list[Step] = []
    for name, node in _assignments(step):
        step.scope.names.measures[name.text] = None
        steps.append(
            Effect(name.place, "record", (e.Constant(TEXT, name.text), checked(step.scope, node, NUMBER)))
        )
    return steps


def _refuse_none(step: WrittenStep, subject: e.Expression) -> None:
    if isinstance(subject, e.Constant) and fold(subject.written) == "none":
        told = f"{quote(step.verb.text)} needs {describe(subject.type)} here, and always fails with none."
        advice = ' For a game with no turns, write "without: [turn]".' if step.verb.text == "turn" else ""
        step.scope.problems.doom(subject.place, told + advice)


def _pick(step: WrittenStep) -> list[Step]:
    name = step["as"]
    assert isinstance(name, Scalar)
    try:
        phrase = Phrase.of(step.scope, step.subject)
        source, item = phrase.items()
    except Spoiled:
        step.give_up()
    step.bind(name, item)
    return [Pick(step.place, name.text, source)]


def _if(step: WrittenStep) -> list[Step]:
    """A rule pairs `if` with `do`, so a step may too."""
    if step["then"] and step["do"]:
        raise step.fail('"then" and "do" mean the same here. Put all the steps under one of them.')
    then = step.block("do" if step["do"] else "then")
    return [If(step.place, step.about(YES_NO), then, step.block("else"))]


def _for_each(step: WrittenStep) -> list[Step]:
    node = step.subject
    if not isinstance(node, Scalar):
        raise step.fail('Name each item, as in "for_each: card in cards".')
    try:
        loop = parse_loop(node)
    except RulesetError as error:
        raise step.scope.problems.add(error.diagnostics) from None
    name = loop.variable.name
    phrase = Phrase(step.scope, node, loop)
    try:
        source, item = phrase.part(loop.source).items()
    except Spoiled:
        step.block("do", {name: None})
        raise
    if loop.where:
        where = phrase.part(loop.where, {name: item}).check(YES_NO)
        source = e.Search(source.type, "each", name, source, where, place=node.place, written=node.text)
    return [ForEach(step.place, name, source, step.block("do", {name: item}))]


def _repeat(step: WrittenStep) -> list[Step]:
    laps = e.Builtin(list_of(NUMBER), "range", (e.Constant(NUMBER, 1), step.about(NUMBER)), place=step.place)
    check_range(step.scope, laps)
    return [ForEach(step.place, "", laps, step.block("do"))]


def _has_word(step: WrittenStep, only: str) -> bool:
    """Whether a verb that may stand bare is followed by its one word."""
    if is_blank(step.subject):
        return False
    if not isinstance(step.subject, Scalar) or fold(step.subject.text) != only:
        raise step.fail(f'Write just "- {step.verb.text}", or "- {step.verb.text}: {only}".')
    return True


def effect(step: WrittenStep) -> list[Step]:
    """Any verb that has no reader of its own."""
    verb = VERBS[step.verb.text]
    subject = [step.about(verb.subject)] if verb.subject else []
    if verb.subject in (PLAYER, ZONE):
        _refuse_none(step, subject[0])
    return [Effect(step.place, step.verb.text, (*subject, *starmap(step.detail, verb.defaults.items())))]


READERS: dict[str, Callable[[WrittenStep], list[Step]]] = {
    "let": _let,
    "set": _assign,
    "add": _assign,
    "put": _put,
    "turn_over": _turn_over,
    "treat": _treat,
    "record": _record,
    "pick": _pick,
    "for_each": _for_each,
    "repeat": _repeat,
    "if": _if,
    "while": lambda step: [While(step.place, step.about(YES_NO), step.block("do"))],
    "stop": lambda step: [Stop(step.place, "move" if _has_word(step, "move") else "steps")],
    "end_round": lambda step: [
        Effect(step.place, "end_round", (e.Constant(YES_NO, _has_word(step, "again")),))
    ],
}
