"""The keys of a file that speak of the whole game: how it is shown, its sides, and what a table needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardrules.checker.expressions.inference import Phrase, checked, message
from cardrules.checker.expressions.operators import ranked
from cardrules.checker.fields import listed, pairs, part, scalars, text_at
from cardrules.checker.names import Scope
from cardrules.checker.options import filled
from cardrules.checker.problems import Spoiled
from cardrules.model.expressions import Constant, Expression, Read
from cardrules.model.ruleset import Parameter, Ruleset, Value
from cardrules.model.steps import Assign, every_step
from cardrules.model.types import CARD, NUMBER, PLAYER, PLAYERS, YES_NO, Type
from cardrules.source.nodes import Node, Scalar
from cardrules.source.text import fold


def note_early(scope: Scope) -> None:
    """The keys that bear on how the rest is checked."""
    assert scope.sheet
    scope.names.without.update(fold(each.text) for each in scalars(scope.sheet["without"]))
    for name, meant in pairs(scope.sheet["mistakes"]):
        if isinstance(meant, Scalar):
            scope.names.mistakes[name.text] = meant.text


def with_game_keys(ruleset: Ruleset, scopes: Sequence[Scope]) -> Ruleset:
    """Every file's are checked. The last file's count, but for `needs`, which add up."""
    ruleset = replace(ruleset, how_to_play=ruleset.text)
    if without := scopes[0].names.without:
        ruleset = replace(
            ruleset, without=frozenset(without - ({"direction", "score"} & {*_set_in(ruleset)}))
        )
    for scope in scopes:
        assert scope.sheet
        sheet = scope.sheet
        ruleset = replace(
            ruleset,
            family=text_at(sheet.root, "family", ruleset.family),
            how_to_play=filled(scope, sheet.root, "how_to_play").strip() or ruleset.how_to_play,
            needs=(*ruleset.needs, *(_need(scope, node) for node in listed(sheet["needs"]))),
            sort_by=tuple(_sort_key(scope, node) for node in listed(sheet["sort_by"])) or ruleset.sort_by,
            side=_of_a_player(scope, "sides", PLAYERS) or ruleset.side,
            timed=_of_a_player(scope, "timed", YES_NO) or ruleset.timed,
        )
    return ruleset


def _set_in(ruleset: Ruleset) -> Iterator[str]:
    blocks = [each.steps for holders in (ruleset.actions, ruleset.moves, ruleset.rules) for each in holders]
    for step in (step for block in blocks for step in every_step(block)):
        if isinstance(step, Assign) and isinstance(step.target, Read):
            yield step.target.variable.key


def _need(scope: Scope, node: Node) -> Value:
    need = _value(scope, "needs", node, checked(scope, part(node, "that") or node, YES_NO))
    need.refusal = message(scope, part(node, "refusal"))
    return need


def _sort_key(scope: Scope, node: Node) -> Value:
    try:
        phrase = Phrase.of(scope.seeing({"card": CARD}), node)
        key = ranked(phrase, phrase.infer())
    except Spoiled:
        key = Constant(NUMBER, 0)
    return _value(scope, "sort_by", node, key, Parameter("card", CARD))


def _of_a_player(scope: Scope, key: str, kind: Type) -> Value | None:
    assert scope.sheet
    if not (node := scope.sheet[key]):
        return None
    body = checked(scope.seeing({"player": PLAYER}), node, kind)
    return _value(scope, key, node, body, Parameter("player", PLAYER))


def _value(scope: Scope, name: str, node: Node, body: Expression, *parameters: Parameter) -> Value:
    assert scope.sheet
    key = scope.sheet.key_for(f"({name} {node.place.line}:{node.place.column})")
    return Value(name, key, parameters, body.type, body, place=node.place, layer=scope.sheet.key)
