"""All that one player is shown. Nothing reaches a player, or a bot, by any other way."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from cardrules.compiler.runtime import NOBODY
from cardrules.engine.code import LoadedMove
from cardrules.engine.facts import PublicFacts, Seated
from cardrules.engine.guesses import Guesses
from cardrules.engine.legal import Judge
from cardrules.engine.lines import answer_line, option_names
from cardrules.engine.log import Log
from cardrules.engine.next_items import NextItems
from cardrules.engine.notation.completion import completions
from cardrules.engine.notation.spelling import face_of, text_of
from cardrules.engine.offers import Offers
from cardrules.engine.panel import displays, zone_view
from cardrules.engine.questions import known_to_owe
from cardrules.engine.records import (
    Candidate,
    Enacted,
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
from cardrules.engine.seats import playable_proposal
from cardrules.engine.secrecy import secrecy
from cardrules.engine.voted_rules import in_force
from cardrules.model.ruleset import Addition, Card, Ruleset, usage
from cardrules.sentences import phrasebook
from cardrules.source.shelf import Shelf

_RULES_TRIED = 6
_GUESSES, _GUESSES_ONCE_IN_DOUBT = 4, 40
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
    *(
        "winners",
        "sides",
        "obvious",
        "ending",
        "hand",
        "zones",
        "shown",
        "question",
        "asking",
        "waiting_for",
        "pause",
        "enacted",
    ),
)


class View(Seated):
    """One moment of a game, from one seat. `player` is None for an onlooker."""

    def __init__(self, game: PublicFacts, now: int, seat: int, log: Log, shelf: Shelf) -> None:
        self._match, self._position, self._idle, self._now = game._match, game._position, game._idle, now
        self._seat, self._shelf, self._trail = seat, shelf, game._trail
        self._log, self._logged = log, len(log)
        self.player = None if seat == NOBODY else self.players[seat]

    @property
    def turn(self) -> str | None:
        return None if "turn" in self.program.ruleset.without else super().turn

    @property
    def ruleset(self) -> Ruleset:
        """The rules in force, less those that other players brought in secretly."""
        voted_in = self._value_of("voted_in")
        known = [each for each in voted_in if self._position.may_know(self._seat, each.layer)]
        return (
            self.program.ruleset if len(known) == len(voted_in) else in_force(self._match.ruleset, known)[0]
        )

    @property
    def enacted(self) -> tuple[Enacted, ...]:
        return tuple(
            told
            if self._position.may_know(self._seat, rule.layer)
            else replace(told, name=rule.title(self.players), text="", target=None)
            for told, rule in zip(super().enacted, self._value_of("voted_in"), strict=True)
        )

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards of their own hand that the player sees, sorted."""
        return next((z.cards for z in self.zones if (z.name, z.owner) == ("hand", self.player)), ())

    @cached_property
    def zones(self) -> tuple[ZoneView, ...]:
        """In the order declared. A pile that is there only when needed is left out while it is empty."""
        with self._machine() as machine:
            spots = machine.layout.spots.values()
            return tuple(
                zone_view(machine, self._seat, s)
                for s in spots
                if machine.state[s.slot] or not s.zone.as_needed
            )

    @cached_property
    def shown(self) -> tuple[Shown, ...]:
        """What the ruleset marks for display, leaving out what is 0, no, none or empty."""
        with self._machine() as machine:
            return tuple(displays(machine, self._seat, self.ruleset))

    def log(self, since: int = 0) -> list[Event]:
        """What this player has been told, leaving out the first `since` events."""
        return self._log.heard(self._seat, since, self._logged)

    @property
    def question(self) -> Question | None:
        if not (query := self._position.query_for(self._seat)):
            return None
        site = query.site
        options, nameless = (
            [*self._shelf.house_rules()] if site.new_rule else [],
            site.new_rule and not site.none_word,
        )
        with self._machine() as machine:
            options += option_names(machine, query)
            default = "" if nameless else text_of(answer_line(machine, query, query.default))
        kind: Any = "vote" if site.ballot else "race" if site.race else "ask"
        return Question(str(query.text), tuple(options), default, query.wanted or 1, kind)

    @property
    def asking(self) -> bool:
        """Whether anyone owes an answer."""
        return bool(self._position.queries)

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """Those who are known to owe an answer."""
        return self._names(known_to_owe(self._position.queries, self._seat))

    @property
    def pause(self) -> OpenPause | None:
        pause = self._position.pause
        return OpenPause(str(pause.text or "")) if pause else None

    def moves(self) -> list[MoveHelp]:
        """Every move of the game."""
        with self.offers(blind=True) as offers:
            offered = offers.keys()
        return [
            MoveHelp(m.typed[0], usage(m), m.text, m.who == "on turn", m.conduct, m.key in offered)
            for m in offers.known
        ]

    def next(self, chosen: Sequence[str] = ()) -> Next:
        """What may follow these items, in a move or an answer. Joined by spaces, they make a line."""
        with self.offers(blind=True) as offers:
            return NextItems(offers).after(chosen)

    @cached_property
    def playable(self) -> frozenset[Card]:
        """The cards that a move on offer can begin with."""
        with self.offers(blind=True) as offers:
            return frozenset(face_of(offers.machine, card) for card in offers.first_cards())

    @cached_property
    def obvious(self) -> str:
        """The move that needs no thought, if there is one."""
        with self.offers(blind=True) as offers:
            return offers.obvious()

    def complete(self, text: str) -> list[str]:
        """What the last word of a line could be. After a space, that is whatever could come next."""
        with self.offers(blind=True) as offers:
            return completions(offers, self._shelf.house_rules(), text)

    def candidates(self, rng: Random) -> list[Candidate]:
        """Lines that are on offer now. Lists are sampled; conduct and new rules are left out."""
        with self.offers(rng, blind=True) as offers:
            return offers.candidates()

    def line(self, move: LoadedMove, arguments: Sequence[Any]) -> str:
        with self.offers() as offers:
            return offers.line(offers.loaded(move.move), tuple(arguments))

    def some_new_rule(self, rng: Random) -> str | None:
        """A house rule from the shelf, or for a secret question a sentence, that would be accepted."""
        query = self._position.query_for(self._seat)
        sentences = phrasebook(self.program.ruleset).examples if query and query.site.secret else ()
        names = [*sentences] or self._shelf.house_rules()
        for name in rng.sample(names, min(len(names), _RULES_TRIED)):
            with suppress(Refused):
                playable_proposal(self._match.ruleset, self.program, self._shelf, Addition(name))
                return name
        return None

    def data(self) -> dict[str, Any]:
        """All but the log, as what JSON can hold."""
        worked_out = {"moves": self.moves(), "next": self.next(), "playable": sorted(map(str, self.playable))}
        return {
            name: as_data(each) for name, each in ({n: getattr(self, n) for n in _DATA} | worked_out).items()
        }

    @contextmanager
    def offers(self, rng: Random | None = None, *, blind: bool = False) -> Iterator[Offers]:
        """What is shown to a player must be `blind`. A bot's move need not: anyone may try until one goes."""
        hanging = self._hanging if blind else frozenset()
        with self._machine() as machine:
            yield Offers(Judge(machine, rng), self._position, self._seat, hanging)

    @cached_property
    def _hanging(self) -> frozenset[str]:
        """The moves that are not the same in every guess at what is hidden."""
        peeking = secrecy(self.program.ruleset).peeking
        with self.offers() as offers:
            moves = [move.move for move in offers.timely if move.move.key in peeking]
        guesses, hanging, first = Guesses(self, thorough=False), set[str](), dict[str, object]()
        for seed in range(_GUESSES_ONCE_IN_DOUBT if moves and guesses.can_differ else 0):
            if seed == _GUESSES and not hanging:
                break
            swap = guesses.redeal(rng := Random(seed))
            state = guesses.state(rng, swap)
            with self.offers() as offers:
                offers.machine.state[:] = state
                outlines = {move.key: offers.outline(offers.loaded(move), swap) for move in moves}
            hanging |= {key for key, outline in outlines.items() if first.setdefault(key, outline) != outline}
        return frozenset(hanging)
