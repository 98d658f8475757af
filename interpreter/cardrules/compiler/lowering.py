"""Typed expressions to terms: options become constants, and values are written out with their rules."""

import sys
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from cardrules.compiler import terms
from cardrules.compiler.layout import NOWHERE, RINGS, Layout
from cardrules.compiler.memories import Memories
from cardrules.compiler.reach import values_behind
from cardrules.compiler.statements import Return, Routine
from cardrules.compiler.terms import YES, ZERO, Const, Local, Scan, Shared, Term, apply, const, service
from cardrules.model import expressions as e
from cardrules.model.functions import LINEAR, NOBODY, OPERATIONS, Failure
from cardrules.model.ruleset import Declaration, Option, Rule, Ruleset, Value, Zone
from cardrules.model.types import (
    CARD,
    CARDS,
    MAY_BE_NONE,
    NONE,
    NUMBER,
    PLAYER,
    YES_NO,
    ZONE,
    ZONES,
    Type,
    list_of,
)
from cardrules.source.diagnostics import Place
from cardrules.source.text import fold

Scope = Mapping[str, Term]
# For each value whose rules are being written out, how many of them apply inside the present one.
_Depths = frozenset[tuple[Value, int]]

SMALL = 1_000
_INLINE_SIZE = 250
_INLINE_DEPTH = 40
# Past this many terms a program is no longer made larger to be quicker, so it grows as its ruleset does.
_ROOM = 300_000
_MOST_VERSIONS = 20_000
_RULE_ORDER = {"adjust": 0, "allow": 1, "forbid": 2}


@dataclass(frozen=True)
class Mode:
    """What a program is for. One for `bots` leaves out conduct moves, and counts the rules that fire.

    `trace` is for all rules, or for those with the given keys.
    """

    narrate: bool = True
    bots: bool = False
    trace: bool | frozenset[str] = False


class Lowering:
    """`wanted` collects the routines that the engine calls. `reachable` is what `reach.reached` found."""

    def __init__(self, ruleset: Ruleset, names: Sequence[str], mode: Mode, reachable: Set[object]) -> None:
        self.ruleset = ruleset
        self._names = names
        self.layout = Layout(ruleset, len(names))
        self.reachable = reachable
        self.mode = mode
        self.wanted: list[Routine] = []
        # Every `whenever`, for the step that tries them at once.
        self.checks = Routine("checks", (), None)
        self.memories = Memories()
        # How much more may be written out in several places.
        self._room = _ROOM
        self._rule_numbers = {rule: number for number, rule in enumerate(ruleset.rules)}
        self._versions: dict[tuple[Value, _Depths], list[Shared]] = {}
        self._behind: dict[Value, frozenset[Value]] = {}
        self._printed: dict[tuple[str, bool], tuple[str | None, ...]] = {}
        self._serial = count(1)

    def affords(self, size: int) -> bool:
        """Whether there is room to write so many terms out once more."""
        self._room -= size
        return self._room > 0

    def fresh(self, kind: Type, sure: bool = False) -> Local:
        return Local(kind, f"v{next(self._serial)}", sure=sure)

    def routine(self, prefix: str, given: Iterable[Term], owner: Declaration | None) -> Routine:
        parameters = tuple(each for each in given if isinstance(each, Local))
        return Routine(f"{prefix}{next(self._serial)}", parameters, owner)

    def function(self, term: Term, parameters: Iterable[Term], owner: Declaration | None) -> str:
        """The name of a routine that gives the term."""
        self.wanted.append(routine := self.routine("value", parameters, owner))
        routine.body = [Return((owner, owner.place if owner else None), term)]
        return routine.name

    def term(self, node: e.Expression, scope: Scope, depths: _Depths = frozenset()) -> Term:
        match node:
            case e.Constant():
                return Const(node.type, self._plain(node.value, node.type))
            case e.Setting():
                return Const(node.type, self.setting(node.option))
            case e.Local():
                found = scope[node.name]
                return replace(found, type=node.type) if found.type is NONE else found
            case e.Read():
                base = self.layout.slots[node.variable.key]
                slot = terms.offset(self.term(node.owner, scope, depths), base) if node.owner else const(base)
                return terms.state(node.type, slot, sure=node.variable.key == "turn")
            case e.ZoneOf():
                return self._zone(node.zone, self.term(node.owner, scope, depths) if node.owner else None)
            case e.Printed():
                words = self._attribute(node.attribute, node.back)
                return terms.table(node.type, words, self.layout.no_card, self.term(node.card, scope, depths))
            case e.Call():
                return self.call(node.value, [self.term(a, scope, depths) for a in node.arguments], depths)
            case e.Builtin():
                return self._builtin(node, [self.term(a, scope, depths) for a in node.arguments])
            case e.Search():
                return self._search(node, scope, depths)
        raise AssertionError(node)

    def test(self, node: e.Expression | None, scope: Scope) -> Term:
        return self.term(node, scope) if node else YES

    def setting(self, option: Option) -> Any:
        return self._plain(option.value, option.type, option)

    def nothing(self, kind: Type) -> Const:
        return Const(kind, self.layout.none(kind))

    def fires(self, rule: Rule, scope: Scope, depths: _Depths = frozenset()) -> Term:
        """A rule's condition, which also keeps count or leaves a trace when the mode asks for it."""
        condition = self.term(rule.condition, scope, depths) if rule.condition else YES
        number = const(self._rule_numbers[rule])
        if self.mode.trace is True or rule.key in (self.mode.trace or ()):
            args = (number, condition, const(tuple(scope)), *scope.values())
            # Like a test that may fail, it is neither dropped nor moved.
            return terms.Service(YES_NO, "tried", args=args, may_fail=True)
        return terms.every([condition, service("note", number)]) if self.mode.bots else condition

    def call(self, value: Value, args: Sequence[Term], depths: _Depths = frozenset()) -> Term:
        if depths:
            if value not in self._behind:
                self._behind[value] = values_behind(value)
            depths = frozenset(depth for depth in depths if depth[0] in self._behind[value])
        applying = dict(depths).get(value, len(value.rules))
        others = frozenset(depth for depth in depths if depth[0] is not value)
        return self._instance(value.type, self._version(value, applying, others), args)

    def operation(self, kind: Type, name: str, *args: Term, place: Place | None = None) -> Term:
        """A call of any row of `functions.OPERATIONS`."""
        row = OPERATIONS[name]
        if row.reads == "game":
            return service(name, *args, gives=kind, cost=row.cost)
        if row.reads == "seating":
            ring = terms.state(NONE, const(self.layout.rings + RINGS.index(name)))
            return terms.Apply(kind, "at", args=(ring, *args), sure=args[0].sure)
        order = self.layout.orders.get(args[0].type.family, {})
        needed = {
            "place": place,
            "nothing": self.layout.none(kind),
            "faces": self.layout.faces,
            "order": order,
        }
        return apply(kind, name, *args, *(const(needed[need]) for need in row.needs))

    def listing(self, kind: Type, items: Sequence[Term]) -> Term:
        assert kind.item
        if kind == CARDS and len(items) == 1:
            return apply(kind, "one", items[0], const(self.layout.singles))
        listed = apply(kind, "list", *items)
        if kind.item.kind in MAY_BE_NONE and not all(item.sure for item in items):
            listed = apply(kind, "present", listed, self.nothing(kind.item))
        return apply(kind, "bytes", listed) if kind == CARDS and self.layout.narrow else listed

    def each(self, source: Term, item: Local, where: Term, result: Term | None = None) -> Term:
        """The items of a list that pass a test, or the result for each of them."""
        kind = list_of((result or item).type)
        args = (source, where, result or item, ZERO)
        return terms.simplified(Scan(kind, "each", item.name, self.layout.none(kind), args=args))

    def _zone(self, zone: Zone, owner: Term | None) -> Term:
        base = self.layout.zones[zone.name]
        if owner is None:
            return Const(ZONE, base, sure=True)
        if base == 0:
            return owner  # A player's number is the slot of their hand.
        return apply(ZONE, "at", const((*range(base, base + self.layout.seats), NOWHERE)), owner)

    def _piles(self, piles: Sequence[Term]) -> Term | None:
        """Piles that all belong to one player, as one look-up."""
        slots = []
        for pile in piles:
            match pile.op, pile.args:
                case "at", (Const(value=by_seat), owner) if owner.same(piles[0].args[1]):
                    slots.append(by_seat[:-1])
                case _:
                    return None
        return apply(ZONES, "at", const((*zip(*slots, strict=True), ())), piles[0].args[1])

    def _builtin(self, node: e.Builtin, args: Sequence[Term]) -> Term:
        layout, kinds = self.layout, tuple(argument.type for argument in node.arguments)
        match node.name, args:
            case "cards_in", [zone]:
                return terms.state(CARDS, zone)
            case "text", _:
                return service("spell", const(kinds), *args, gives=node.type, cost=LINEAR)
            case "list", _:
                return (self._piles(args) if node.type == ZONES else None) or self.listing(node.type, args)
            case "every_card", _:
                return Const(CARDS, layout.specimens)
            case "specimen", [card]:
                alike = {layout.faces[specimen]: specimen for specimen in layout.specimens}
                specimens = (alike.get(face, layout.no_card) for face in layout.faces)
                return terms.table(CARD, specimens, layout.no_card, card)
            # A small multiple of a stored number or a count needs no check until it is stored in turn.
            case "*", [
                Const(value=times),
                terms.State() | terms.Apply(name="count") | Scan(kind="sum", args=[_, _, Const(value=1), _]),
            ] if abs(times) <= SMALL:
                return apply(NUMBER, "times", *args)
            case "==" | "!=", _ if kinds[0] == PLAYER and any(terms.is_const(arg, NOBODY) for arg in args):
                if any(arg.sure for arg in args):
                    return Const(YES_NO, node.name == "!=")
        return self.operation(node.type, node.name, *args, place=node.place)

    def _version(self, value: Value, applying: int, depths: _Depths) -> Shared:
        """The value with only its first `applying` rules."""
        versions = self._versions.get((value, depths))
        if versions is None:
            if len(self._versions) > _MOST_VERSIONS:
                raise Failure("its rules depend on one another in too many ways", value.place)
            scope = {parameter.name: self.fresh(parameter.type) for parameter in value.parameters}
            first = Shared(value, tuple(scope.values()), self.term(value.body, scope, depths))
            versions = self._versions.setdefault((value, depths), [first])
        rules = sorted(value.rules, key=lambda r: _RULE_ORDER[r.trigger]) if len(versions) <= applying else []
        while (done := len(versions) - 1) < applying:
            versions.append(self._with_rule(value, versions[done], rules[done], depths | {(value, done)}))
        return versions[applying]

    def _with_rule(self, value: Value, earlier: Shared, rule: Rule, depths: _Depths) -> Shared:
        so_far = self._instance(value.type, earlier, earlier.parameters)
        names = (parameter.name for parameter in value.parameters)
        scope: Scope = {**dict(zip(names, earlier.parameters, strict=True)), "value": so_far}
        fires = self.fires(rule, scope, depths)
        if rule.to:
            body = terms.choice(fires, self.term(rule.to, scope, depths), so_far)
        elif rule.trigger == "allow":
            body = terms.some([so_far, fires] if rule.condition else [fires, so_far])
        else:
            body = terms.every([so_far, terms.negation(fires)])
        return Shared(value, earlier.parameters, body)

    def _instance(self, kind: Type, shared: Shared, args: Sequence[Term]) -> Term:
        size = shared.body.size
        if size <= _INLINE_SIZE and not self.memories.worthwhile(shared) and self.affords(size):
            written_out = shared.given(args)
            if written_out.size <= _INLINE_SIZE and written_out.depth <= _INLINE_DEPTH:
                return written_out
        return terms.Call(kind, shared, args=tuple(args), may_fail=shared.body.may_fail)

    def _search(self, node: e.Search, scope: Scope, depths: _Depths) -> Term:
        item = self.fresh(CARDS if node.kind == "valid_groups" else node.source.type.item or NONE, sure=True)
        inner = {**scope, node.variable: item}
        source = self.term(node.source, scope, depths)
        where = self.term(node.where, inner, depths) if node.where else YES
        result = self.term(node.result, inner, depths) if node.result else item
        key = self.term(node.key, inner, depths) if node.key else ZERO
        # Mapped items that are none are left out, as in any list.
        if node.result and node.result.type.kind in MAY_BE_NONE and not result.sure:
            where = terms.every([where, apply(YES_NO, "!=", result, self.nothing(node.result.type))])
        kind = {"all": "any", "count": "sum"}.get(node.kind, node.kind)
        where = terms.negation(where) if node.kind == "all" else where
        args = (source, where, const(1) if node.kind == "count" else result, key)
        found = terms.rebuild(Scan(node.type, kind, item.name, self.layout.none(node.type), args=args), args)
        return terms.negation(found) if node.kind == "all" else found

    def _attribute(self, name: str, back: bool) -> tuple[str | None, ...]:
        if (name, back) not in self._printed:
            faces = (card.back if card and back else card for card in self.layout.cards)
            words = (dict(face.attributes).get(name) if face else None for face in faces)
            self._printed[name, back] = tuple(word and sys.intern(word) for word in words)
        return self._printed[name, back]

    def _plain(self, value: Any, kind: Type, option: Option | None = None) -> Any:
        """A constant as it is held in play."""
        if value is None or value == ():
            return self.layout.none(kind)
        if kind.item:
            items = [self._plain(item, kind.item, option) for item in value if item is not None]
            return self.layout.pack(items) if kind.item == CARD else tuple(items)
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
