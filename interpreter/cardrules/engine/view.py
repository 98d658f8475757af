"""All that one player is shown. Nothing reaches a player, or a bot, by any other way."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from random import Random
from typing import Any

from cardrules.compiler.runtime import NOBODY
from cardrules.engine import visibility
from cardrules.engine.facts import PublicFacts
from cardrules.engine.failures import FAILURES
from cardrules.engine.legal import Judge
from cardrules.engine.log import Log
from cardrules.engine.machine import Machine
from cardrules.engine.narration import answer_line
from cardrules.engine.notation.completion import completions
from cardrules.engine.notation.reading import option_names
from cardrules.engine.notation.spelling import spelled, text_of
from cardrules.engine.offers import Offers
from cardrules.engine.records import (
    Candidate,
    Event,
    MoveHelp,
    Next,
    OpenPause,
    Question,
    Refused,
    Shown,
    ZoneView,
    as_data,
)
from cardrules.engine.voted_rules import proposal
from cardrules.model.ruleset import Addition, Card, usage
from cardrules.model.types import Type
from cardrules.source.shelf import Shelf

_RULES_TRIED = 6
_DATA = (
    *(
        "player",
        "title",
        "players",
        "in_play",
        "turn",
        "dealer",
        "direction",
        "round",
        "now",
        "scores",
        "over",
    ),
    *("winners", "ending", "hand", "zones", "shown", "question", "asking", "waiting_for", "pause", "enacted"),
)


class View(PublicFacts):
    """One moment of a game, from one seat. `player` is None for an onlooker."""

    def __init__(self, game: PublicFacts, now: int, seat: int, log: Log, shelf: Shelf) -> None:
        self._match, self._position, self._idle, self._now = game._match, game._position, game._idle, now
        self._seat, self._shelf = seat, shelf
        self._log, self._logged = log, len(log)
        self.player = None if seat == NOBODY else self.players[seat]

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards of their own hand that the player sees, sorted."""
        return next((z.cards for z in self.zones if (z.name, z.owner) == ("hand", self.player)), ())

    @cached_property
    def zones(self) -> tuple[ZoneView, ...]:
        zones = []
        with self._machine() as machine:
            for slot, spot in machine.layout.spots.items():
                cards = visibility.visible(machine, self._seat, slot)
                cards = (
                    sorted(cards, key=machine.layout.faces.__getitem__) if spot.zone.name == "hand" else cards
                )
                owner = next(iter(self._names([spot.owner])), None)
                zones.append(ZoneView(spot.zone.name, owner, len(machine.state[slot]), self._cards(cards)))
        return tuple(zones)

    @cached_property
    def shown(self) -> tuple[Shown, ...]:
        """What the ruleset marks for display, leaving out what is 0, no, none or empty."""
        with self._machine() as machine:
            return tuple(
                Shown(
                    label, next(iter(self._names([owner])), None), text_of(spelled(self.program, kind, value))
                )
                for label, owner, kind, value in self._marked(machine)
                if value != machine.layout.none(kind)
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
        with self.offers() as offers:
            offered = offers.keys()
        return [
            MoveHelp(m.typed[0], usage(m), m.text, m.who == "on turn", m.conduct, m.key in offered)
            for m in self.ruleset.moves
        ]

    def next(self, chosen: Sequence[str] = ()) -> Next:
        """What may follow these items, in a move or an answer. Joined by spaces, they make a line."""
        with self.offers() as offers:
            return offers.next(chosen)

    @cached_property
    def playable(self) -> frozenset[Card]:
        """The cards that a move on offer can begin with."""
        with self.offers() as offers:
            return frozenset(self._cards(offers.first_cards()))

    def complete(self, text: str) -> list[str]:
        """What the last word of a line could be. After a space, that is whatever could come next."""
        with self.offers() as offers:
            return completions(offers, self._shelf.house_rules(), text)

    def candidates(self, rng: Random) -> list[Candidate]:
        """Lines that would be accepted now. Lists are sampled; conduct and new rules are left out."""
        with self.offers(rng) as offers:
            return offers.candidates()

    def some_new_rule(self, rng: Random) -> str | None:
        names = self._shelf.house_rules()
        for name in rng.sample(names, min(len(names), _RULES_TRIED)):
            with suppress(Refused):
                proposal(self._match.ruleset, self.program, self._shelf, Addition(name))
                return name
        return None

    def data(self) -> dict[str, Any]:
        """All but the log, as what JSON can hold."""
        worked_out = {"moves": self.moves(), "next": self.next(), "playable": sorted(map(str, self.playable))}
        return {
            name: as_data(each) for name, each in ({n: getattr(self, n) for n in _DATA} | worked_out).items()
        }

    @contextmanager
    def offers(self, rng: Random | None = None) -> Iterator[Offers]:
        with self._machine() as machine:
            yield Offers(Judge(machine, rng), self._position, self._seat)

    def _marked(self, machine: Machine) -> Iterator[tuple[str, int, Type, Any]]:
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
                with suppress(*FAILURES):
                    scope = {parameter.name: seat for parameter in value.parameters}
                    yield value.shown, seat, value.type, machine.loaded.evaluate(call, scope)

    def _cards(self, cards: Sequence[int]) -> tuple[Card, ...]:
        return tuple(self.ruleset.cards[card] for card in cards)
