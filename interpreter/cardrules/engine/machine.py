"""The state that generated code works on, and the steps that it leaves to the engine."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, Protocol

from cardrules.compiler.layout import NOWHERE, RINGS, Layout, rings
from cardrules.compiler.program import Program, compiled
from cardrules.compiler.runtime import (
    NOBODY,
    Cards,
    Failure,
    MoveStopped,
    State,
    changed_nobody,
    distinct,
    overworked,
)
from cardrules.compiler.statements import Site
from cardrules.engine import faces
from cardrules.engine.chance import Chance
from cardrules.engine.code import Loaded
from cardrules.engine.narration import Told, Tried, notice, tell_changes, tell_questions, tell_vote
from cardrules.engine.notation.lexicon import lexicon
from cardrules.engine.notation.spelling import (
    Message,
    Parts,
    as_typed,
    is_flipped,
    parts_of,
    spelled,
    zone_name,
)
from cardrules.engine.questions import Answers, Moved, OnOffer, Query, carried, query
from cardrules.engine.records import CLOCKWISE, FORMAT, Event
from cardrules.engine.voted_rules import VotedRule, in_force
from cardrules.model.functions import FUNCTIONS
from cardrules.model.ruleset import Ruleset
from cardrules.model.types import CARDS, Type
from cardrules.source import limits
from cardrules.source.text import plain

# A step gives False if the `whenever` rules have had their turn already.
Step = Callable[[], object]
_SERVICES = (
    *("put", "shuffle", "rotate", "pick", "leave", "face", "mark", "rewind", "spell", "say", "reveal"),
    *("tried", "ask", "ask_all", "vote", "pause", "enact", "repeal", "record"),
    *(name for name, function in FUNCTIONS.items() if function.reads == "game"),
)
_KEPT_PROGRAMS = 16
_MOST_TRACES = 5_000
_WORK_OF_NEW_RULES = 500_000


class Match(NamedTuple):
    """What stays the same through one game. `people` are the seats that no bot has."""

    ruleset: Ruleset
    names: tuple[str, ...]
    people: frozenset[int]
    chance: Chance
    # Sees each try of a traced rule, and says whether the rule may apply.
    overseer: Callable[[Tried], bool] | None = None


class Players(Protocol):
    """A machine's source of answers."""

    def answers(self, machine: "Machine", queries: Sequence[Query]) -> Answers:
        """Who answered what, in the order in which the answers came."""

    def reaction(self, machine: "Machine", offer: OnOffer) -> Step | None: ...


class Observer:
    """Is told of these things as they happen."""

    def moving(self, machine: "Machine", cards: Cards, source: int | None, destination: int) -> None: ...
    def shuffled(self, machine: "Machine", zone: int) -> None: ...
    def revealed(self, machine: "Machine", cards: Cards, audience: Sequence[int]) -> None: ...
    def recorded(self, name: str, number: int) -> None: ...
    def round_ends(self) -> None: ...


class Machine:
    """Holds one game at a time. `output` collects what is told and traced, `notes` the rules that fire."""

    match: Match
    chance: Chance
    program: Program
    layout: Layout
    loaded: Loaded

    def __init__(self, players: Players, *observers: Observer) -> None:
        self.players, self.observers = players, observers
        self.state: State = []
        self.output: list[Told | Tried] = []
        self.notes: list[Any] = []
        self.services = {name: getattr(self, name) for name in _SERVICES}
        self.tracing, self.format = False, FORMAT
        self._last_seen: dict[int, int] = {}
        self._traced: set[object] = set()
        self._programs: dict[Program, Loaded] = {}

    def load(self, match: Match, program: Program, state: Sequence[Any] = ()) -> None:
        """Takes up a game, or with no state, a new one."""
        self.match, self.chance = match, match.chance
        self.install(program)
        self.state[:] = state or self.loaded.blank
        self.output, self._traced, self.tracing, self.format = [], set(), False, FORMAT
        self.refuel()

    def install(self, program: Program) -> None:
        self.program, self.layout = program, program.layout
        if program not in self._programs:
            if len(self._programs) >= _KEPT_PROGRAMS:
                del self._programs[next(iter(self._programs))]
            self._programs[program] = Loaded(
                program, self.services | {"S": self.state, "note": self.notes.append}
            )
        self.loaded = self._programs[program]

    def refuel(self) -> None:
        self.loaded.names["fuel"] = limits.WORK_PER_MOVE

    def charge(self, work: int) -> None:
        self.loaded.names["fuel"] -= work
        if self.loaded.names["fuel"] < 0:
            overworked()

    def tell(self, *told: Told) -> None:
        self.output += told

    def step_of(self, made: Moved) -> Step:
        return partial(self.loaded.by_key[made.key].run, made.player, *made.arguments)

    # Cards

    def put(self, cards: Cards, source: int | None, destination: int, under: bool) -> None:
        state = self.state
        if destination not in self.layout.spots:
            changed_nobody()
        if not cards:
            return
        if max(cards) > self.layout.no_card:
            raise Failure("it moves a kind of card, which lies nowhere, and not a real one")
        if self.program.ruleset.looks.marked:
            faces.straighten(self.program, state, cards, wholly=destination < self.layout.seats)
        for observer in self.observers:
            observer.moving(self, cards, source, destination)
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
        faces.straighten(self.program, self.state, self.state[zone], wholly=True)
        for observer in self.observers:
            observer.shuffled(self, zone)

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
        spot = self.layout.spots.get(self.zone_of(card))
        return spot.owner if spot else NOBODY

    def face_up(self, viewer: int, card: int) -> bool:
        slot = self.zone_of(card)
        return slot != NOWHERE and card in faces.showing(self.program, self.state, viewer, slot)

    def zone_of(self, card: int) -> int:
        # Most cards still lie where they were last found.
        state, spots = self.state, self.layout.spots
        if (slot := self._last_seen.get(card, NOWHERE)) in spots and card in state[slot]:
            return slot
        for slot in spots:
            if card in state[slot]:
                self._last_seen[card] = slot
                return slot
        return NOWHERE

    # Seats

    def is_person(self, player: int) -> bool:
        return player in self.match.people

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

    def name_of(self, zone: int) -> str:
        return zone_name(self.program, zone)

    def cards_named(self, text: str) -> Cards:
        self.charge(100 * len(text))
        named = {self.layout.faces[n] for n in lexicon(self.program.ruleset, is_flipped(self)).cards_in(text)}
        return self.layout.pack(each for each in self.layout.specimens if self.layout.faces[each] in named)

    def record(self, name: str, number: int) -> None:
        for observer in self.observers:
            observer.recorded(name, number)

    def spell(self, kinds: Sequence[Type], *values: Any) -> Message:
        parts: Parts = ()
        for kind, value in zip(kinds, values, strict=True):
            parts += spelled(self, kind, value)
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
            shown = as_typed(self, CARDS, cards) if cards else ("no cards",)
            self.say(Message.of((*parts_of(caption or "Shown:"), " ", *shown)), audience)
        for observer in self.observers:
            observer.revealed(self, cards, audience)

    def tried(self, number: int, fired: Any, names: Sequence[str], *values: Any) -> Any:
        rule = self.program.ruleset.rules[number]
        if overseer := self.match.overseer:
            scope = dict(zip(names, values, strict=True))
            if not overseer(Tried(rule, bool(fired), scope, self.program, tuple(self.state))):
                return False
        once = (rule, bool(fired), values)
        if self.tracing and once not in self._traced and len(self._traced) < _MOST_TRACES:
            self._traced.add(once)
            scope = dict(zip(names, values, strict=True))
            self.output.append(Tried(rule, bool(fired), scope, self.program, tuple(self.state)))
        return fired

    # Questions

    def ask(self, *question: Any) -> Any:
        return self.ask_all([question])[0][1]

    def ask_all(self, questions: Sequence[tuple[Any, ...]]) -> Answers:
        queries = [query(self.layout, *question) for question in questions]
        playing = self.state[self.layout.players]
        given = self._put_to_players([each for each in queries if each.open and each.asked in playing])
        settled = {each.asked: each.default for each in queries}
        if queries and queries[0].site.race:
            return [*given, *(each for each in settled.items() if each[0] not in dict(given))]
        return [*(settled | dict(given)).items()]

    def vote(
        self,
        site: Site,
        voters: Sequence[int],
        share: str,
        consent: Sequence[int],
        text: str,
        needs: tuple[Any, ...],
    ) -> tuple[bool, tuple[int, ...], tuple[int, ...]]:
        voters = [voter for voter in distinct(voters) if voter in self.state[self.layout.in_match]]
        ballots = [Query(site, voter, (True, False), 1, False, False, text, needs) for voter in voters]
        cast = dict(self._put_to_players(ballots))
        ayes, noes = (
            tuple(voter for voter in voters if cast.get(voter, False) == side) for side in (True, False)
        )
        enough = carried(share, len(ayes), len(voters))
        withheld = [self.program.names[seat] for seat in consent if seat not in ayes]
        if self.program.mode.narrate:
            self.tell(tell_vote(len(ayes), len(noes), share, enough, withheld))
        return enough and not withheld, ayes, noes

    def _put_to_players(self, queries: Sequence[Query]) -> Answers:
        if not queries:
            return ()
        if self.program.mode.narrate:
            self.tell(*tell_questions(self.program, queries))
        return self.players.answers(self, queries)

    def pause(self, moves: tuple[str, ...], text: str) -> bool:
        if text:
            self.tell(Told(Event("question", parts_of(text))))
        step = self.players.reaction(self, OnOffer(moves, text))
        if step:
            self.react(step)
        return step is not None

    def react(self, step: Step) -> None:
        """A move inside another is a player's doing, so the rule that is waiting may fire on it."""
        names = self.loaded.names
        busy, names["busy"] = names["busy"], set()
        try:
            as_a_move(step)
        finally:
            names["busy"] = busy

    # Changes to the rules

    def enact(self, rule: VotedRule | None, until: str, proposer: int, label: str, secret: bool) -> None:
        """A rule that is in force already keeps its proposer and its round, but for in saves of format 1."""
        others = (r.layer for r in self.state[self.layout.voted_in] if r.secret and r.proposer != proposer)
        if rule and (rule.since or rule.layer not in others):
            rule = replace(rule, until=until, label=plain(str(label)))
            if self.format == 1 or not rule.since:
                rule = replace(rule, proposer=proposer, since=self.state[self.layout.round], secret=secret)
            self.state[self.layout.changes] += ((rule.layer, rule),)

    def repeal(self, rule: VotedRule | None) -> None:
        if rule:
            self.state[self.layout.changes] += ((rule.layer, None),)

    def adopt(self, lapsing: bool) -> None:
        """Brings in the changes that have been decided, and with `lapsing`, ends this round's rules."""
        state, layout = self.state, self.layout
        before = state[layout.voted_in]
        if not before and not state[layout.changes]:
            return
        decided = {rule.layer: rule for rule in before} | dict(state[layout.changes])
        wanted = [each for each in decided.values() if each and not (lapsing and each.until == "round")]
        state[layout.changes] = ()
        if tuple(wanted) == before:
            return
        self.charge(_WORK_OF_NEW_RULES)
        ruleset, after = in_force(self.match.ruleset, wanted)
        present, fuel = state[:], self.loaded.names["fuel"]
        self.install(compiled(ruleset, self.program.names, self.program.mode))
        self.loaded.names["fuel"] = fuel
        state[:] = self.layout.carried_over(present, layout, self.loaded.blank)
        state[self.layout.voted_in] = after
        if self.program.mode.narrate:
            self.tell(*tell_changes(self, before, after))


def as_a_move(step: Step) -> None:
    with suppress(MoveStopped):
        step()
