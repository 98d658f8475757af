"""Bots that play inside the machine, with no lines to type or read. They choose as those at a table do."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from cardrules.compiler.runtime import NOBODY, Signal
from cardrules.compiler.statements import Site
from cardrules.engine.running.choices import Arguments, Choices, Offer
from cardrules.engine.running.flow import Stalled, Step
from cardrules.engine.running.loading import LoadedMove
from cardrules.engine.running.narration import tell_answer, tell_move
from cardrules.engine.running.questions import Answers, OnOffer, Query
from cardrules.engine.running.rerunning import Rerunner

Chosen = tuple[LoadedMove, int, Arguments]
_MOST_IDLE_TURNS = 200


class CutOff(Signal):
    pass


class Autoplay(Rerunner):
    """`careful` says for each seat whether it follows the ruleset's preferences, and is empty if none does.

    `widths` gets the number of choices at each move, and `leaders` each new leader.
    """

    looks_for_stalls = False

    def __init__(self) -> None:
        super().__init__()
        self.rng = Random(0)
        self.careful: Sequence[bool] = ()
        self.widths: list[int] = []
        self.leaders = [NOBODY]
        self._choices = Choices(self, self.rng)
        self._limit = self._idle = 0

    def play(self, first: Step, seed: int, limit: int) -> None:
        """Plays until the match is over or `limit` moves are made."""
        self.rng.seed(seed)
        self.widths, self.leaders = [], [NOBODY]
        self._idle = 0
        self.play_on(limit, first)

    def play_on(self, limit: int, first: Step | None = None) -> bool:
        """Says whether the match could go on further."""
        self._limit = limit
        try:
            if first:
                self.carry_out(first)
            while not self.state[self.layout.result] and len(self.widths) < limit:
                self.carry_out(self._turns)
        except CutOff:
            return False
        return not self.state[self.layout.result]

    def _turns(self) -> Any:
        turns = self.loaded.names[self.program.turns]
        return turns(self, self.rng.random, self.careful, self._limit, self.widths, self.leaders)

    # What the generated loop hands over

    def complete(self, number: int, player: int, item: Any) -> None:
        """Makes a move on turn that begins with this item, at random."""
        move = self.loaded.moves[number]
        if not move.arguments:
            self._make(move, player, ())
        elif ways := self._ways_from(move, player, item):
            self._make(move, player, ways[int(self.rng.random() * len(ways))] if ways[1:] else ways[0])
        else:
            self.widths.pop()
            self.take_turn(player)

    def take_turn(self, player: int) -> None:
        choices = self._choices
        if chosen := self._choose(choices.on_turn(player), player, least=None):
            self._make(*chosen)
            return
        wait = choices.wait_for_turn(player)
        if not wait and (chosen := self._volunteer(self.loaded.free, forced=True)):
            self._make(*chosen)
            return
        self._idle += 1
        if self._idle > _MOST_IDLE_TURNS + 2 * len(self.widths):
            raise CutOff
        if not (wait := wait or self.wait_that_helps()):
            raise Stalled
        self.state[self.layout.now] += wait

    def volunteer(self) -> bool:
        """Lets a bot move out of turn, and says whether one did."""
        if chosen := self._volunteer(self.loaded.free, forced=False):
            self._make(*chosen)
        return chosen is not None

    # Questions

    def ask(self, site: Site, asked: int, options: Sequence[Any], *rest: Any) -> Any:
        plain = not (
            site.several or site.none_word or self.careful or self.replies or self.program.mode.narrate
        )
        if plain and len(options) > 1 and asked in self.state[self.layout.players]:
            return options[int(self.rng.random() * len(options))]
        return super().ask(site, asked, options, *rest)

    def answers(self, queries: Sequence[Query]) -> Answers:
        if queries[0].site.race and len(queries) > 1:
            queries = self.rng.sample(queries, len(queries))
        given = [(query.asked, self.answer(query)) for query in queries]
        for query, (_, answer) in zip(queries, given, strict=True) if self.program.mode.narrate else ():
            self.tell(*tell_answer(self.program, query, answer))
        return given

    def answer(self, query: Query) -> Any:
        options, rng = query.singles, self.rng
        if query.site.new_rule:
            return None
        careful = self.careful and self.careful[query.asked]
        if not careful and not query.site.several:
            return options[int(rng.random() * len(options))]
        ranked = rng.sample(options, len(options))
        if careful:
            ranked.sort(key=partial(self._choices.liking, query), reverse=True)
        return type(query.default)(ranked[: query.wanted]) if query.site.several else ranked[0]

    def reaction(self, offer: OnOffer) -> Step | None:
        moves = [each for each in self.loaded.moves if each.move.key in offer.moves]
        chosen = self._volunteer(moves, forced=False)
        return partial(self._make, *chosen) if chosen else None

    # Choosing

    def _volunteer(self, moves: Sequence[LoadedMove], forced: bool) -> Chosen | None:
        random = self.rng.random
        for move in moves:
            able = [*filter(move.offers, self.state[self.layout.players])] if move.gate() else []
            while able:
                player = able.pop(int(random() * len(able)))
                eager = forced or random() * 100 < move.move.eager
                if eager and (chosen := self._choose([(move, move.wanted)], player, None if forced else 0)):
                    return chosen
        return None

    def _choose(self, offers: Sequence[Offer], player: int, least: int | None) -> Chosen | None:
        """A careful bot makes no move that it likes less than `least`."""
        careful, found = self.careful and self.careful[player], list[Chosen]()
        for offer in offers:
            ways = self._choices.ways(offer, player)
            if careful and (best := self._choices.best_way(offer, player, ways)) and best not in ways:
                ways.append(best)
            found += ((offer[0], player, way) for way in ways)
        width = len(found)
        if careful and found:
            likings = [move.prefer(player, *way) for move, _, way in found]
            most = max(likings if least is None else [*likings, least])
            found = [each for each, liking in zip(found, likings, strict=True) if liking == most]
        if not found:
            return None
        self.widths.append(width)
        return found[int(self.rng.random() * len(found))]

    def _ways_from(self, move: LoadedMove, player: int, item: Any) -> list[Arguments]:
        kind, more = move.move.arguments[0].type, move.arguments[0].more
        if (kind.item or kind).kind != "card":
            return self._choices.ways((move, move.wanted), player, (item,))
        singles, ways = self.layout.singles, []
        cards = singles[item]
        # The commonest move of all, a list of cards, is worth a loop of its own.
        while more and len(move.arguments) == 1:
            if move.wanted(player, cards):
                ways.append((cards,))
            if not (joining := more(player, cards)):
                break
            cards += singles[joining[int(self.rng.random() * len(joining))]]
        return ways or self._choices.ways((move, move.wanted), player, singles[item])

    def _make(self, move: LoadedMove, player: int, arguments: Arguments) -> None:
        if self.program.mode.narrate:
            self.tell(*tell_move(self.loaded, move.move, player, arguments))
        move.run(player, *arguments)
