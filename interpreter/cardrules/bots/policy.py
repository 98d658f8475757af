"""How a bot chooses, and which bot moves next. Every driver of bots comes here for both.

The loop that the compiler writes has the random bot's first choice built in, and a test holds it to this.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from cardrules.engine.code import LoadedMove
from cardrules.engine.legal import Arguments, Judge, Offer
from cardrules.engine.lines import answer_line
from cardrules.engine.notation.spelling import text_of
from cardrules.engine.preferences import best_answer, best_option, plain_ways, rated_moves
from cardrules.engine.questions import Query
from cardrules.engine.rounds import wait_that_helps
from cardrules.engine.view import View
from cardrules.source import limits

# Words may repeat, so only a limit ends a list of them.
_LONGEST_LIST_OF_WORDS = 11
_RULE_OF_THUMB = "No move is better by the game's own rules of thumb."


class Chosen(NamedTuple):
    """`width` is how many choices there were."""

    move: LoadedMove
    player: int
    arguments: Arguments
    width: int


class Bot:
    """Chooses at random: a way to begin a move, and then a way to finish it."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.reason = ""

    # From a view. Each gives a line to submit, or None.

    def act(self, view: View) -> str | None:
        """The answer or move that the table is waiting for."""
        with view.offers(self.rng) as offers:
            judge, seat, query = offers.judge, offers.seat, offers.query
            if query and not query.site.new_rule:
                line = text_of(answer_line(judge.machine, query, self.answer(judge, query)))
                return self.reconsider(view, line)
            chosen = self.take_turn(judge, seat) if offers.has_turn else None
            chosen = chosen or out_of_turn(judge, {seat: self}, offers.free, forced=True)
        return view.some_new_rule(self.rng) if query else self.line_for(view, chosen)

    def volunteer(self, view: View) -> str | None:
        """A move out of turn, if there is one and the bot is quick enough."""
        with view.offers(self.rng) as offers:
            chosen = out_of_turn(offers.judge, {offers.seat: self}, offers.free, forced=False)
        return self.line_for(view, chosen)

    def hint(self, view: View) -> str | None:
        """What the bot would do in this seat, if it were never too slow."""
        if view.question:
            return self.act(view)
        with view.offers(self.rng, blind=True) as offers:
            chosen = self.choose(offers.judge, offers.useful, offers.seat, forced=False)
        return self.line_for(view, chosen)

    def advice(self, view: View) -> tuple[str, str] | None:
        """The hint, and why."""
        self.reason = ""
        if (line := self.hint(view)) is None:
            return None
        alone = len(view.candidates(self.rng)) == 1
        return line, "Nothing else is worth trying." if alone else self.reason or _RULE_OF_THUMB

    def line_for(self, view: View, chosen: Chosen | None) -> str | None:
        if chosen is None:
            return None
        move = chosen.move.move
        line = view.line(chosen.move, chosen.arguments)
        return self.reconsider(view, line, move.name if view.pause or move.who != "on turn" else "")

    def reconsider(self, view: View, line: str, out_of_turn: str = "") -> str:
        """A bot that thinks harder may take another line: of the same move, if that is `out_of_turn`."""
        return line

    # From a judge

    def take_turn(self, judge: Judge, player: int, offers: Sequence[Any] = ()) -> Chosen | None:
        """`offers` has how each move on turn could begin, if that is known already."""
        moves = judge.machine.loaded.on_turn
        offers = offers or [judge.attempt(move.offers, player) for move in moves]
        if None not in offers and not any(offers):
            return self.choose(judge, judge.last_resort(player), player)
        return self.pick(judge, player, offers) or self.choose(judge, judge.on_turn(player), player)

    def pick(self, judge: Judge, player: int, offers: Sequence[Any]) -> Chosen | None:
        """A move on turn, if one is found without a search of them all."""
        openings = [
            (move, item)
            for move, offered in zip(judge.machine.loaded.on_turn, offers, strict=True)
            if offered
            for item in (offered if move.arguments else (None,))
        ]
        if openings:
            move, item = openings[int(self.rng.random() * len(openings)) if len(openings) > 1 else 0]
            if (way := self.finish(judge, move, player, item)) is not None:
                return Chosen(move, player, way, len(openings))
        return None

    def get_in(
        self, judge: Judge, move: LoadedMove, player: int, offered: Any, forced: bool
    ) -> Chosen | None:
        """A move out of turn, given how it could begin."""
        openings = offered if move.arguments else (None,)
        way = self.finish(judge, move, player, openings[int(self.rng.random() * len(openings))])
        if way is None:
            return self.choose(judge, [(move, move.wanted)], player, forced)
        return Chosen(move, player, way, len(openings))

    def finish(self, judge: Judge, move: LoadedMove, player: int, item: Any) -> Arguments | None:
        """The arguments of a move that begins with this item."""
        if not move.arguments:
            return ()
        first, ways = move.move.arguments[0], []
        if move.arguments[0].several:
            item = judge.machine.layout.singles[item] if move.arguments[0].of_cards else (item,)
        if move.whole and first.source:
            return (item,)
        # The commonest move of all, one list, is worth a loop of its own.
        if len(move.arguments) == 1 and move.arguments[0].several and first.source:
            ways = judge.attempt(self._chain, move, player, item)
        ways = ways or judge.ways((move, move.wanted), (player,), [item] if first.source else None)
        return ways[int(self.rng.random() * len(ways))] if len(ways) > 1 else ways[0] if ways else None

    def _chain(self, move: LoadedMove, player: int, items: Any) -> list[Arguments]:
        ways, more = [], move.arguments[0].more
        longest = limits.CARDS if move.arguments[0].of_cards else _LONGEST_LIST_OF_WORDS
        while True:
            if move.wanted(player, items):
                ways.append((items,))
            if not more or not (joining := more(player, items)) or len(items) > longest:
                return ways
            place = int(self.rng.random() * len(joining))
            items += joining[place : place + 1]

    def choose(
        self, judge: Judge, offers: Sequence[Offer], player: int, forced: bool = True
    ) -> Chosen | None:
        found = [(offer[0], way) for offer in offers for way in judge.ways(offer, (player,))]
        if not found:
            return None
        move, way = found[int(self.rng.random() * len(found))]
        return Chosen(move, player, way, len(found))

    def answer(self, judge: Judge, query: Query) -> Any:
        if query.site.several:
            return type(query.default)(self.rng.sample(query.options, query.wanted))
        return query.singles[int(self.rng.random() * len(query.singles))]


class Sensible(Bot):
    """Follows the ruleset's `prefer`. Unless `forced`, it makes no move out of turn that rates below 0."""

    def pick(self, judge: Judge, player: int, offers: Sequence[Any]) -> Chosen | None:
        moves = judge.machine.loaded.on_turn
        plain = None not in offers and judge.attempt(best_plain_move, judge, moves, player, offers, self.rng)
        return Chosen(*plain) if plain else None

    def get_in(
        self, judge: Judge, move: LoadedMove, player: int, offered: Any, forced: bool
    ) -> Chosen | None:
        plain = judge.attempt(best_plain_move, judge, (move,), player, (offered,), self.rng)
        if plain and (forced or (judge.attempt(move.prefer, player, *plain[2]) or 0) >= 0):
            return Chosen(*plain)
        return self.choose(judge, [(move, move.wanted)], player, forced)

    def choose(
        self, judge: Judge, offers: Sequence[Offer], player: int, forced: bool = True
    ) -> Chosen | None:
        rated = rated_moves(judge, offers, player)
        if not (
            worthwhile := rated if forced else [e for e in rated if e[2] >= 0 or e[0].move.who == "on turn"]
        ):
            return None
        move, way, _ = best_option(worthwhile, [each[2] for each in worthwhile], self.rng)
        return Chosen(move, player, way, len(rated))

    def answer(self, judge: Judge, query: Query) -> Any:
        return best_answer(judge, query, self.rng)


def best_plain_move(
    judge: Judge, moves: Sequence[LoadedMove], player: int, offers: Sequence[Any], rng: Random
) -> tuple[LoadedMove, int, Arguments, int] | None:
    """The sensible choice, given how each move could begin. None if that needs a search, as few turns do.

    It gives the parts of a Chosen, since making one would add a twentieth to a bot's turn.
    """
    found = []
    for move, offered in zip(moves, offers, strict=True):
        if offered:
            if not (ways := plain_ways(judge, move, player, offered)):
                return None
            for way in ways:
                found.append((move, player, way))
    if len(found) < 2:
        return (*found[0], 1) if found else None
    likings = []
    for move, _, way in found:
        likings.append(move.prefer(player, way[0]) if way else move.prefer(player))
    return (*best_option(found, likings, rng), len(found))


def out_of_turn(
    judge: Judge, bots: dict[int, Bot], moves: Sequence[LoadedMove], forced: bool
) -> Chosen | None:
    """Each bot gets its chance at each move, the earlier moves first. With `forced`, none is too slow."""
    assert judge.rng
    random, players = judge.rng.random, judge.machine.state[judge.machine.layout.players]
    for move in moves:
        if not move.gate():
            continue
        able = []
        for player in players:
            if player in bots and (offered := judge.attempt(move.offers, player)):
                able.append((player, offered))
        while able:
            player, offered = able.pop(int(random() * len(able)))
            eager = forced or random() * 100 < move.move.eager
            if eager and (chosen := bots[player].get_in(judge, move, player, offered, forced)):
                return chosen
    return None


def in_turn(judge: Judge, bots: dict[int, Bot], player: int, offers: Sequence[Any] = ()) -> Chosen | int:
    """The move on turn, or any that keeps the game going. Else how long to wait for one, or 0 if for ever."""
    return (
        bots[player].take_turn(judge, player, offers)
        or judge.wait_for_turn(player)
        or out_of_turn(judge, bots, judge.machine.loaded.free, forced=True)
        or wait_that_helps(judge.machine)
    )


def first_to_answer(queries: Sequence[Query], rng: Random) -> Query:
    return queries[int(rng.random() * len(queries)) if queries[0].site.race and queries[1:] else 0]
