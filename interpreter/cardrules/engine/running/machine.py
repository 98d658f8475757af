"""The state that generated code works on, and the steps that it leaves to the engine."""

from collections.abc import Sequence
from typing import Any

from cardrules.compiler.layout import RINGS, Layout
from cardrules.compiler.program import Program
from cardrules.compiler.runtime import NOBODY, Cards, Failure, State, changed_nobody, distinct, overworked
from cardrules.engine.notation.spelling import Message, Parts, parts_of, spelled
from cardrules.engine.records import CLOCKWISE, Event
from cardrules.engine.running.chance import Chance
from cardrules.engine.running.loading import Loaded
from cardrules.engine.running.narration import Told, Tried, notice
from cardrules.engine.running.seats import Sitting, rings
from cardrules.model.types import CARDS, Type
from cardrules.source import limits

_KEPT_PROGRAMS = 16
_MOST_TRACES = 5_000


class Machine:
    """Holds one game at a time. `output` collects what is told and traced, `notes` the rules that fire."""

    SERVICES: tuple[str, ...] = (
        *("put", "shuffle", "rotate", "pick", "leave", "face", "mark", "rewind"),
        *("spell", "say", "reveal", "tried", "holder", "face_up", "is_person"),
    )
    sitting: Sitting
    chance: Chance
    program: Program
    layout: Layout
    loaded: Loaded

    def __init__(self) -> None:
        self.state: State = []
        self.output: list[Told | Tried] = []
        self.notes: list[Any] = []
        self.tracing = False
        self._last_slot = 0
        self._traced: set[object] = set()
        self._programs: dict[Program, Loaded] = {}

    def load(self, sitting: Sitting, program: Program, state: Sequence[Any] = ()) -> None:
        """Takes up a game, or with no state, a new one."""
        self.sitting, self.chance = sitting, sitting.chance
        self.install(program)
        self.state[:] = state or self.loaded.blank
        self.output, self._traced, self.tracing = [], set(), False
        self.refuel()

    def install(self, program: Program) -> None:
        self.program, self.layout = program, program.layout
        if program not in self._programs:
            if len(self._programs) >= _KEPT_PROGRAMS:
                del self._programs[next(iter(self._programs))]
            services = {name: getattr(self, name) for name in self.SERVICES}
            self._programs[program] = Loaded(program, services | {"S": self.state, "note": self.notes.append})
        self.loaded = self._programs[program]

    def refuel(self) -> None:
        self.loaded.names["fuel"] = limits.WORK_PER_MOVE

    def charge(self, work: int) -> None:
        self.loaded.names["fuel"] -= work
        if self.loaded.names["fuel"] < 0:
            overworked()

    def tell(self, *told: Told) -> None:
        self.output += told

    # Cards

    def put(self, cards: Cards, source: int | None, destination: int, under: bool) -> None:
        state = self.state
        if destination not in self.layout.spots:
            changed_nobody()
        if not cards:
            return
        rest = self._without(state[source], cards) if source is not None else ()
        if source is not None and len(state[source]) - len(rest) == len(cards):
            state[source] = rest
        else:
            cards = distinct(cards)
            for slot in self.layout.spots:
                state[slot] = self._without(state[slot], cards)
            self.charge(self.layout.no_card)
        state[destination] = state[destination] + cards if under else cards[::-1] + state[destination]

    def _without(self, zone: Cards, cards: Cards) -> Cards:
        if self.layout.narrow:
            return zone.translate(None, cards)
        self.charge(len(zone))
        leaving = set(cards)
        return tuple([card for card in zone if card not in leaving])

    def shuffle(self, zone: int) -> None:
        if zone not in self.layout.spots:
            changed_nobody()
        self.state[zone] = self.layout.pack(self.chance.shuffle(self.state[zone], self._draw()))

    def rotate(self, zones: Sequence[int]) -> None:
        zones = distinct(zones)
        if any(zone not in self.layout.spots for zone in zones):
            changed_nobody()
        held = [self.state[zone] for zone in zones]
        for zone, cards in zip(zones, held[-1:] + held[:-1], strict=True):
            self.state[zone] = cards

    def pick(self, items: Sequence[Any], nothing: Any) -> Any:
        return items[self.chance.pick(len(items), self._draw())] if items else nothing

    def _draw(self) -> int:
        draw: int = self.state[self.layout.draws]
        self.state[self.layout.draws] = draw + 1
        return draw

    def holder(self, card: int) -> int:
        slot = self._slot_of(card)
        return NOBODY if slot is None else self.layout.spots[slot].owner

    def face_up(self, viewer: int, card: int) -> bool:
        slot = self._slot_of(card)
        return slot is not None and card in self.showing(viewer, slot)

    def _slot_of(self, card: int) -> int | None:
        # Cards are mostly asked about zone by zone, so the last zone is tried first.
        if self._last_slot in self.layout.spots and card in self.state[self._last_slot]:
            return self._last_slot
        for slot in self.layout.spots:
            if card in self.state[slot]:
                self._last_slot = slot
                return slot
        return None

    def showing(self, viewer: int, slot: int) -> Cards:
        """The cards of a zone that its `seen_by` shows to this viewer."""
        spot, cards = self.layout.spots[slot], self.state[slot]
        if spot.zone.seen_by == "everyone" or (
            spot.zone.seen_by == "owner" and spot.owner == viewer != NOBODY
        ):
            return cards
        return cards[: 1 if spot.zone.seen_by == "top" else 0]

    # Seats

    def is_person(self, player: int) -> bool:
        return player in self.sitting.people

    def leave(self, player: int, lasting: str) -> None:
        state, layout = self.state, self.layout
        if player == NOBODY:
            changed_nobody()
        if player not in state[layout.players if lasting == "round" else layout.in_match]:
            return
        for slot in (layout.players,) if lasting == "round" else (layout.players, layout.in_match):
            state[slot] = tuple(seat for seat in state[slot] if seat != player)
        self.face(state[layout.direction])
        if self.program.mode.narrate:
            left = "round" if lasting == "round" else "match"
            self.tell(notice(f"{self.program.names[player]} is out of the {left}."))

    def face(self, direction: str | None) -> None:
        state, layout = self.state, self.layout
        if direction is None:
            raise Failure("play has to go one way or the other, and the direction is none")
        state[layout.direction] = direction
        order = rings(layout.seats, state[layout.players], direction == CLOCKWISE)
        state[layout.rings : layout.rings + len(RINGS)] = order

    def ring(self, name: str, player: int) -> Any:
        return self.state[self.layout.rings + RINGS.index(name)][player]

    # Going back

    def mark(self) -> None:
        self.state[self.layout.mark] = None
        self.state[self.layout.mark] = tuple(self.state)

    def rewind(self) -> None:
        state, layout = self.state, self.layout
        if state[layout.mark] is None:
            raise Failure("it goes back to a `mark`, and there is none")
        present = state[:]
        state[:] = state[layout.mark]
        for slot in (layout.known, layout.now, layout.draws):
            state[slot] = present[slot]
        for variable in layout.variables:
            if variable.survives_rewind:
                state[layout.extent(variable)] = present[layout.extent(variable)]

    # Words

    def spell(self, kinds: Sequence[Type], *values: Any) -> Message:
        parts: Parts = ()
        for kind, value in zip(kinds, values, strict=True):
            parts += spelled(self.program, kind, value)
        message = Message.of(filter(None, parts))
        if len(message) > limits.TEXT_LENGTH:
            raise Failure(f"a text grew past the limit of {limits.TEXT_LENGTH:,} characters")
        self.charge(len(message) + 10 * len(parts))
        return message

    def say(self, message: str, audience: Sequence[int]) -> None:
        self.charge(len(message))
        everyone = len(set(audience)) == self.layout.seats
        self.tell(Told(Event("say", parts_of(message)), None if everyone else tuple(audience)))

    def reveal(self, cards: Cards, audience: Sequence[int], caption: str) -> None:
        if cards or caption:
            self.charge(10 * len(cards))
            shown = spelled(self.program, CARDS, cards) if cards else ("no cards",)
            self.say(Message.of((*parts_of(caption or "Shown:"), " ", *shown)), audience)

    def tried(self, number: int, fired: Any, names: Sequence[str], *values: Any) -> Any:
        rule = self.program.ruleset.rules[number]
        once = (rule, bool(fired), values)
        if self.tracing and once not in self._traced and len(self._traced) < _MOST_TRACES:
            self._traced.add(once)
            scope = dict(zip(names, values, strict=True))
            self.output.append(Tried(rule, bool(fired), scope, self.program, tuple(self.state)))
        return fired
