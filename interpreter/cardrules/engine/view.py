"""All that one player is shown. Nothing reaches a player, or a bot, by any other way."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import Any

from cardrules.compiler.runtime import NOBODY, Failure
from cardrules.engine.facts import PublicFacts
from cardrules.engine.log import Log
from cardrules.engine.notation.completion import completions
from cardrules.engine.notation.reading import option_names
from cardrules.engine.notation.spelling import spelled, text_of
from cardrules.engine.offers import Offers
from cardrules.engine.records import Candidate, Event, MoveHelp, OpenPause, Question, Refused, Shown, ZoneView
from cardrules.engine.running import visibility
from cardrules.engine.running.narration import answer_line
from cardrules.engine.running.playouts import Outlook, play_out
from cardrules.engine.running.rerunning import Position
from cardrules.engine.running.seats import Sitting
from cardrules.engine.running.voted_rules import proposal
from cardrules.model.ruleset import Addition, Card, usage
from cardrules.model.types import Type
from cardrules.source.shelf import Shelf

_RULES_TRIED = 6


class View(PublicFacts):
    """One moment of a game, from one seat. `player` is None for an onlooker."""

    def __init__(
        self, sitting: Sitting, position: Position, now: int, seat: int, log: Log, shelf: Shelf
    ) -> None:
        self._sitting, self._position, self._now = sitting, position, now
        self._seat = seat
        self._log, self._logged = log, len(log)
        self._shelf = shelf
        self.player = None if seat == NOBODY else sitting.names[seat]

    @cached_property
    def hand(self) -> tuple[Card, ...]:
        """The cards of their own hand that the player sees, sorted."""
        if self._seat == NOBODY:
            return ()
        return self._cards(self._sorted(visibility.visible(self._machine(), self._seat, self._seat)))

    @cached_property
    def zones(self) -> tuple[ZoneView, ...]:
        machine, zones = self._machine(), []
        for slot, spot in machine.layout.spots.items():
            cards = visibility.visible(machine, self._seat, slot)
            cards = self._sorted(cards) if spot.zone.name == "hand" else cards
            owner = next(iter(self._names([spot.owner])), None)
            zones.append(ZoneView(spot.zone.name, owner, len(machine.state[slot]), self._cards(cards)))
        return tuple(zones)

    @cached_property
    def shown(self) -> tuple[Shown, ...]:
        """What the ruleset marks for display, leaving out what is 0, no, none or empty."""
        program, layout = self._position.program, self._position.program.layout
        return tuple(
            Shown(label, next(iter(self._names([owner])), None), text_of(spelled(program, kind, value)))
            for label, owner, kind, value in self._marked()
            if value != layout.none(kind)
        )

    def log(self, since: int = 0) -> list[Event]:
        """What this player has been told, leaving out the first `since` events."""
        return self._log.heard(self._seat, since, self._logged)

    @property
    def question(self) -> Question | None:
        if not (query := self._position.query_for(self._seat)):
            return None
        program, site = self._position.program, query.site
        options = [*self._shelf.house_rules()] if site.new_rule else []
        nameless = site.new_rule and not site.none_word
        default = "" if nameless else text_of(answer_line(program, query, query.default))
        kind: Any = "vote" if site.ballot else "race" if site.race else "ask"
        return Question(
            str(query.text), (*options, *option_names(program, query)), default, query.wanted or 1, kind
        )

    @property
    def asking(self) -> bool:
        """Whether anyone owes an answer."""
        return bool(self._position.queries)

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """Those who are known to owe an answer."""
        queries = self._position.queries
        return self._names(each.asked for each in queries if not each.site.secret or each.asked == self._seat)

    @property
    def pause(self) -> OpenPause | None:
        pause = self._position.pause
        return OpenPause(str(pause.text or "")) if pause else None

    def moves(self) -> list[MoveHelp]:
        """Every move of the game."""
        offered = self._offers().keys()
        return [
            MoveHelp(
                move.typed[0],
                usage(move),
                move.text,
                move.who == "on turn",
                move.conduct,
                move.key in offered,
            )
            for move in self.ruleset.moves
        ]

    @cached_property
    def playable(self) -> frozenset[Card]:
        """The cards that a move on offer can begin with."""
        return frozenset(self._cards(self._offers().first_cards()))

    def complete(self, text: str) -> list[str]:
        """What the last word of a line could be. After a space, that is whatever could come next."""
        return completions(self._offers(), self._shelf.house_rules(), text)

    def candidates(self, rng: Random) -> list[Candidate]:
        """Lines that would be accepted now. Lists are sampled; conduct is left out."""
        query = self._position.query_for(self._seat)
        return self._offers(rng).candidates() + (
            self._some_new_rule(rng) if query and query.site.new_rule else []
        )

    def play_out(self, lines: Sequence[str], rng: Random, limit: int) -> Iterator[list[Outlook | None]]:
        """Where `limit` moves lead after each of these lines, in guess after guess at the unseen cards."""
        return play_out(self._sitting, self._position, self._now, self._seat, lines, rng, limit)

    def _offers(self, rng: Random | None = None) -> Offers:
        return Offers(self._machine(), self._position, self._seat, rng)

    def _some_new_rule(self, rng: Random) -> list[Candidate]:
        names = self._shelf.house_rules()
        for name in rng.sample(names, min(len(names), _RULES_TRIED)):
            with suppress(Refused):
                proposal(self._sitting.ruleset, self._position.program, self._shelf, Addition(name))
                return [Candidate(name, "", "answer", 1)]
        return []

    def _marked(self) -> Iterator[tuple[str, int, Type, Any]]:
        machine = self._machine()
        seats = range(len(self.players))
        for variable in self.ruleset.variables:
            slot = machine.layout.slots[variable.key]
            if variable.shown and variable.per == "table":
                yield variable.shown, NOBODY, variable.type, machine.state[slot]
            elif variable.shown and variable.per == "player":
                owners = (seat for seat in seats if seat == self._seat or not variable.private)
                yield from (
                    (variable.shown, seat, variable.type, machine.state[slot + seat]) for seat in owners
                )
        for value, call in machine.program.displays.items():
            for seat in seats if value.parameters else (NOBODY,):
                with suppress(Failure, RecursionError):
                    scope = {parameter.name: seat for parameter in value.parameters}
                    yield value.shown, seat, value.type, machine.loaded.evaluate(call, scope)

    def _cards(self, cards: Sequence[int]) -> tuple[Card, ...]:
        return tuple(self.ruleset.cards[card] for card in cards)

    def _sorted(self, cards: Sequence[int]) -> list[int]:
        return sorted(cards, key=self._position.program.layout.faces.__getitem__)
