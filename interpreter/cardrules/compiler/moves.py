"""For each move, the functions that say what may be typed, whether it is legal, and what it does."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from cardrules.compiler import terms
from cardrules.compiler.hooks import Hooks
from cardrules.compiler.lowering import Lowering
from cardrules.compiler.terms import YES, ZERO, Const, Local, Scan, Term, apply, const
from cardrules.model.ruleset import Argument, Move
from cardrules.model.types import CARD, NUMBER, PLAYER, PLAYERS, YES_NO, word


@dataclass(frozen=True)
class ArgumentCode:
    """Functions of the player and the earlier arguments; `more` also takes the list so far."""

    source: str = ""
    first: str = ""
    more: str = ""


@dataclass(frozen=True)
class MoveCode:
    """Names of generated functions, which take the player and then the arguments.

    `offers` takes only the player. It lists how a useful move could begin, or says whether a move without
    arguments is useful. When `whole`, each offer is a finished, legal move. `gate` takes nothing, and is
    false only when nobody has an offer. `allowed` takes the player, and is false only when they have no
    legal way. For an argument that is one of some groups, each item is a whole group.
    """

    move: Move
    run: str
    legal: str
    wanted: str
    prefer: str
    offers: str
    gate: str
    allowed: str
    whole: bool
    arguments: tuple[ArgumentCode, ...]


class MoveTerms:
    """One move as terms. `player`, `offers` and `gate` are also for the loop that bots play in."""

    def __init__(self, lowering: Lowering, move: Move) -> None:
        self._lowering = lowering
        self.move = move
        self.player = lowering.fresh(PLAYER, sure=True)
        self._given = {a.name: lowering.fresh(a.type, a.type in (CARD, PLAYER)) for a in move.arguments}
        self._scope = {
            "player": self.player,
            "move": Const(word("move"), sys.intern(move.name)),
        } | self._given
        self._names = [term for term in self._scope.values() if isinstance(term, Local)]
        forbids = (lowering.fires(rule, self._scope) for rule in move.rules if rule.trigger == "forbid")
        conditions = [*(a.where for a in move.arguments if not a.source), move.condition]
        needs = [lowering.test(condition, self._scope) for condition in conditions]
        self._legal = terms.every([*needs, *map(terms.negation, forbids)])
        self._wanted = terms.every([lowering.test(move.useful, self._scope), self._legal])
        self._more = [self._joining(argument) for argument in move.arguments]
        self.whole = not move.arguments or (len(move.arguments) == 1 and self._more[0] is None)
        self.offers = self._offers()
        self.gate = self._gate()

    def code(self, hooks: Hooks) -> MoveCode:
        names = self._names
        prefer = self._lowering.term(self.move.prefer, self._scope) if self.move.prefer else ZERO
        return MoveCode(
            self.move,
            run=hooks.move(self.move, self._scope),
            legal=self._function(self._legal, names),
            wanted=self._function(self._wanted, names),
            prefer=self._function(prefer, names),
            offers=self._function(self.offers, names[:1]),
            gate=self._function(self.gate, ()),
            allowed=self._function(terms.every(self._beforehand(self._legal)), names[:1]),
            whole=self.whole,
            arguments=tuple(map(self._argument, range(len(self.move.arguments)))),
        )

    def _argument(self, number: int) -> ArgumentCode:
        argument, more = self.move.arguments[number], self._more[number]
        if not argument.source:
            return ArgumentCode()
        earlier = self._names[: number + 1]
        return ArgumentCode(
            source=self._function(self._lowering.term(argument.source, self._scope), earlier),
            first=self._function(self._firsts(argument, ()), earlier),
            more=self._function(more, self._names[: number + 2]) if more else "",
        )

    def _function(self, term: Term, parameters: Sequence[Local]) -> str:
        return self._lowering.function(term, parameters, self.move)

    def _firsts(self, argument: Argument, tests: Sequence[Term]) -> Term:
        """What an argument may be, or may begin with, given `tests` of the finished argument."""
        assert argument.source
        source = self._lowering.term(argument.source, self._scope)
        item = self._lowering.fresh(argument.source.type.item or argument.type, sure=True)
        if argument.type.item and not argument.whole:
            empty = self._lowering.nothing(argument.type)
            where = self._lowering.test(argument.where, {**self._scope, "choice": item, argument.name: empty})
            finished = self._lowering.listing(argument.type, [item])
        else:
            where = self._lowering.test(argument.where, {**self._scope, argument.name: item})
            finished = item
        bound = {self._given[argument.name].name: finished}
        where = terms.every([where, *(terms.substitute(test, bound) for test in tests)])
        source = source if item.type == CARD or argument.whole else apply(source.type, "distinct", source)
        return self._lowering.each(source, item, where)

    def _joining(self, argument: Argument) -> Term | None:
        """What may be added to a list; None if nothing ever may."""
        if not argument.type.item or not argument.source or argument.whole:
            return None
        item = self._lowering.fresh(argument.type.item, sure=True)
        joins = self._lowering.test(argument.joins, {**self._scope, "choice": item})
        if terms.is_const(joins, False):
            return None
        source = self._lowering.term(argument.source, self._scope)
        if argument.type.item == CARD:
            source = apply(argument.type, "without", source, self._scope[argument.name])
        else:
            source = apply(argument.type, "distinct", source)
        return self._lowering.each(source, item, joins)

    def _beforehand(self, test: Term) -> list[Term]:
        return [part for part in terms.conjuncts(test) if part.free <= {self.player.name}]

    def _offers(self) -> Term:
        if not self.move.arguments:
            return self._wanted
        tests = terms.conjuncts(self._wanted)
        beforehand = self._beforehand(self._wanted)
        first = self.move.arguments[0]
        if not first.source:
            return terms.choice(terms.every(beforehand), const((None,)), const(()))
        settled = {each.name for each in self._names[: 1 if self._more[0] else 2]}
        items = self._firsts(first, [t for t in tests if t not in beforehand and t.free <= settled])
        return terms.choice(terms.every(beforehand), items, const(()))

    def _gate(self) -> Term:
        """A cheap test that any offer needs, whoever makes it."""
        if self.move.who == "on turn":
            return YES
        tests = list(terms.conjuncts(self._wanted))
        tests += [
            part
            for argument in self.move.arguments
            if not argument.type.item
            for part in terms.conjuncts(self._lowering.test(argument.where, self._scope))
        ]
        tests = [test for test in tests if not test.may_fail and test.op != "tried"]
        needs = [test for test in tests if not test.free]
        players = [self.player, *(each for each in self._given.values() if each.type == PLAYER)]
        for player in players:
            needs.append(self._somebody(player.name, [test for test in tests if test.free == {player.name}]))
        return terms.every(sorted(needs, key=lambda need: need.size))

    def _somebody(self, name: str, tests: Sequence[Term]) -> Term:
        """Whether any player passes these tests."""
        for test in tests:
            others = [arg for arg in test.args if not arg.free]
            if len(others) == 1 and any(isinstance(arg, Local) for arg in test.args):
                if test.op == "==":
                    return apply(YES_NO, "!=", others[0], self._lowering.nothing(PLAYER))
                if test.op == "in":
                    return apply(YES_NO, ">", apply(NUMBER, "count", others[0]), ZERO)
        seats = Const(PLAYERS, tuple(range(self._lowering.layout.seats)))
        return terms.simplified(Scan(YES_NO, "any", name, False, args=(seats, terms.every(tests), YES, ZERO)))
