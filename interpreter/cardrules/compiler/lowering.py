"""Typed expressions to terms: options become constants, and values are written out with their rules."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from cardrules.compiler import terms
from cardrules.compiler.layout import Layout
from cardrules.compiler.operations import Operations, operands
from cardrules.compiler.reach import values_behind
from cardrules.compiler.runtime import NOBODY, Failure
from cardrules.compiler.terms import YES, ZERO, Operation, Scan, Term, const
from cardrules.model import expressions as e
from cardrules.model.ruleset import Option, Rule, Ruleset, Value
from cardrules.model.types import CARD, MAY_BE_NONE, Type
from cardrules.source.text import fold

Scope = Mapping[str, Term]
# For each value whose rules are being written out, how many of them apply inside the present one.
_Depths = frozenset[tuple[Value, int]]

_INLINE_SIZE = 250
_INLINE_DEPTH = 40
_MOST_VERSIONS = 20_000
_RULE_ORDER = {"adjust": 0, "allow": 1, "forbid": 2}


@dataclass(frozen=True)
class Mode:
    """What a program is for. One for `bots` leaves out conduct moves, and counts the rules that fire."""

    narrate: bool = True
    bots: bool = False
    trace: bool = False


@dataclass(frozen=True, eq=False)
class Shared:
    """A value as a function of its parameters, which is called where it is too large to write out."""

    value: Value
    parameters: tuple[str, ...]
    body: Term


class Lowering:
    def __init__(self, ruleset: Ruleset, layout: Layout, names: Sequence[str], mode: Mode) -> None:
        self._ruleset = ruleset
        self._layout = layout
        self._names = names
        self._mode = mode
        self.operations = Operations(ruleset, layout)
        self._rule_numbers = {rule: number for number, rule in enumerate(ruleset.rules)}
        self._versions: dict[tuple[Value, _Depths], list[Shared]] = {}
        self._behind: dict[Value, frozenset[Value]] = {}
        self._printed: dict[str, tuple[str | None, ...]] = {}
        self._serial = count(1)

    def fresh(self, sure: bool = False) -> Term:
        return terms.local(f"v{next(self._serial)}", sure)

    def term(self, node: e.Expression, scope: Scope, depths: _Depths = frozenset()) -> Term:
        match node:
            case e.Constant():
                return const(self._plain(node.value, node.type))
            case e.Setting():
                return const(self.setting(node.option))
            case e.Local():
                return scope[node.name]
            case e.Read():
                return terms.state(self.slot(node, scope, depths), sure=node.variable.key == "turn")
            case e.ZoneOf():
                base = self._layout.zones[node.zone.name]
                return terms.offset(self.term(node.owner, scope, depths), base) if node.owner else const(base)
            case e.Printed():
                return terms.table(self._attribute(node.attribute), self.term(node.card, scope, depths))
            case e.Call():
                args = [self.term(argument, scope, depths) for argument in node.arguments]
                return self.call(node.value, args, depths)
            case e.Builtin():
                return self.operations.term(node, [self.term(a, scope, depths) for a in node.arguments])
            case e.Search():
                return self._search(node, scope, depths)
        raise AssertionError(node)

    def test(self, node: e.Expression | None, scope: Scope) -> Term:
        return self.term(node, scope) if node else YES

    def slot(self, node: e.Read, scope: Scope, depths: _Depths = frozenset()) -> Term:
        base = self._layout.slots[node.variable.key]
        return terms.offset(self.term(node.owner, scope, depths), base) if node.owner else const(base)

    def setting(self, option: Option) -> Any:
        return self._plain(option.value, option.type, option)

    def fires(self, rule: Rule, scope: Scope, depths: _Depths = frozenset()) -> Term:
        """A rule's condition, which also keeps count or leaves a trace when the mode asks for it."""
        condition = self.term(rule.condition, scope, depths) if rule.condition else YES
        number = const(self._rule_numbers[rule])
        if self._mode.trace:
            tried = Operation(f"tried({operands(len(scope) + 3)})", fixed=False)
            return Term("tried", tried, (number, condition, const(tuple(scope)), *scope.values()))
        if self._mode.bots:
            return terms.every([condition, Term("note", Operation("(not note({0}))", False), (number,))])
        return condition

    def call(self, value: Value, args: Sequence[Term], depths: _Depths = frozenset()) -> Term:
        if depths:
            if value not in self._behind:
                self._behind[value] = values_behind(value)
            depths = frozenset(depth for depth in depths if depth[0] in self._behind[value])
        applying = dict(depths).get(value, len(value.rules))
        others = frozenset(depth for depth in depths if depth[0] is not value)
        return _instance(self._version(value, applying, others), args)

    def filtered(self, kind: Type, source: Term, item: Term, where: Term) -> Term:
        """The items of a list that pass a test."""
        search = Scan("each", item.data, kind == CARD, self._layout.pack() if kind == CARD else ())
        return terms.scan(search, source, where, item, ZERO)

    def _version(self, value: Value, applying: int, depths: _Depths) -> Shared:
        """The value with only its first `applying` rules."""
        versions = self._versions.get((value, depths))
        if versions is None:
            if len(self._versions) > _MOST_VERSIONS:
                raise Failure("its rules depend on one another in too many ways", value.place)
            scope = {parameter.name: self.fresh() for parameter in value.parameters}
            body = self.term(value.body, scope, depths)
            first = Shared(value, tuple(name.data for name in scope.values()), body)
            versions = self._versions.setdefault((value, depths), [first])
        while len(versions) <= applying:
            done = len(versions) - 1
            rule = sorted(value.rules, key=lambda rule: _RULE_ORDER[rule.trigger])[done]
            versions.append(self._with_rule(versions[done], rule, depths | {(value, done)}))
        return versions[applying]

    def _with_rule(self, earlier: Shared, rule: Rule, depths: _Depths) -> Shared:
        args = [terms.local(name) for name in earlier.parameters]
        so_far = _instance(earlier, args)
        scope = {parameter.name: arg for parameter, arg in zip(earlier.value.parameters, args, strict=True)}
        scope["value"] = so_far
        fires = self.fires(rule, scope, depths)
        if rule.to:
            body = terms.choice(fires, self.term(rule.to, scope, depths), so_far)
        elif rule.trigger == "allow":
            body = terms.some([so_far, fires] if rule.condition else [fires, so_far])
        else:
            body = terms.every([so_far, terms.negation(fires)])
        return Shared(earlier.value, earlier.parameters, body)

    def _search(self, node: e.Search, scope: Scope, depths: _Depths) -> Term:
        item = self.fresh(sure=True)
        inner = {**scope, node.variable: item}
        source = self.term(node.source, scope, depths)
        where = self.term(node.where, inner, depths) if node.where else YES
        result = self.term(node.result, inner, depths) if node.result else item
        key = self.term(node.key, inner, depths) if node.key else ZERO
        kind = {"all": "any", "count": "sum"}.get(node.kind, node.kind)
        # Mapped items that are none are left out, as in any list.
        gives = node.result.type if node.result else None
        if gives and gives.kind in MAY_BE_NONE and not result.sure:
            present = terms.apply("!=", Operation("({0} != {1})"), result, const(self._layout.none(gives)))
            where = terms.every([where, present])
        of_cards = node.source.type.item == CARD
        search = Scan(kind, item.data, of_cards, self._layout.none(node.type))
        if node.kind == "all":
            return terms.negation(terms.scan(search, source, terms.negation(where), result, key))
        return terms.scan(search, source, where, const(1) if node.kind == "count" else result, key)

    def _attribute(self, name: str) -> tuple[str | None, ...]:
        if name not in self._printed:
            words = (dict(card.attributes).get(name) for card in self._ruleset.cards)
            self._printed[name] = (*(word and sys.intern(word) for word in words), None)
        return self._printed[name]

    def _plain(self, value: Any, kind: Type, option: Option | None = None) -> Any:
        """A constant as it is held in play."""
        if value is None or value == ():
            return self._layout.none(kind)
        if kind.item:
            items = [self._plain(item, kind.item, option) for item in value if item is not None]
            return self._layout.pack(items) if kind.item == CARD else tuple(items)
        if kind.kind == "player":
            return self._seat(str(value), option) if option else value
        return sys.intern(value) if kind.kind == "word" else value

    def _seat(self, name: str, option: Option) -> int:
        seats = {str(seat + 1): seat for seat in range(len(self._names))}
        seats |= {fold(player): seat for seat, player in enumerate(self._names)}
        seat = seats.get(fold(name), NOBODY)
        if seat == NOBODY:
            table = ", ".join(self._names)
            raise Failure(f'the option {option.name} names "{name}", who is not at this table ({table})')
        return seat


def _instance(shared: Shared, args: Sequence[Term]) -> Term:
    if shared.body.size <= _INLINE_SIZE:
        written_out = terms.substitute(shared.body, dict(zip(shared.parameters, args, strict=True)))
        if written_out.size <= _INLINE_SIZE and written_out.depth <= _INLINE_DEPTH:
            return written_out
    calling = Operation("", fixed=False, may_fail=shared.body.may_fail)
    return Term("call", calling, (const(shared), *args))
