"""What one seat could do at one moment."""

from contextlib import suppress
from functools import cached_property
from random import Random

from cardrules.compiler.runtime import Failure, one_of_each
from cardrules.engine.notation.spelling import text_of
from cardrules.engine.records import Candidate
from cardrules.engine.running.choices import Arguments, ForgivingChoices, Offer
from cardrules.engine.running.machine import Machine
from cardrules.engine.running.narration import answer_line, move_line
from cardrules.engine.running.questions import Query
from cardrules.engine.running.rerunning import Position

_SAMPLED_ANSWERS = 12


class Offers:
    """`machine` holds the position, so this is used at once and not kept."""

    def __init__(self, machine: Machine, position: Position, seat: int, rng: Random | None) -> None:
        self.machine = machine
        self.seat = seat
        self.query = position.query_for(seat)
        self._position = position
        self._rng = rng or Random(0)
        self._choices = ForgivingChoices(machine, rng)

    @cached_property
    def _offers(self) -> list[Offer]:
        return self._among(conduct=False)

    def _among(self, conduct: bool) -> list[Offer]:
        machine, seat, pause = self.machine, self.seat, self._position.pause
        state, layout = machine.state, machine.layout
        if state[layout.result] or self._position.queries or seat not in state[layout.players]:
            return []
        moves = [each for each in machine.loaded.moves if each.move.conduct == conduct]
        if pause:
            return self._choices.among([each for each in moves if each.move.key in pause.moves], seat)
        free = self._choices.among([each for each in moves if each.move.who == "anyone"], seat)
        if seat != state[layout.turn]:
            return free
        own = self._choices.among([m for m in moves if m.move.who == "on turn"], seat) if conduct else []
        return (own if conduct else self._choices.on_turn(seat)) + free

    def keys(self) -> set[str]:
        return {move.move.key for move, _ in self._offers + self._among(conduct=True)}

    def first_cards(self) -> list[int]:
        found: list[int] = []
        for offer in self._offers:
            kind = next((each.type for each in offer[0].move.arguments), None)
            if kind and (kind.item or kind).kind == "card":
                found += (way[0][0] if kind.item else way[0] for way in self._choices.ways(offer, self.seat))
        return found

    def candidates(self) -> list[Candidate]:
        if self.query:
            return self._answers(self.query)
        found: dict[str, Candidate] = {}
        for offer in self._offers:
            ways = self._choices.ways(offer, self.seat)
            with suppress(Failure, RecursionError):
                ways += filter(None, [self._choices.best_way(offer, self.seat, ways)])
            found |= {each.line: each for each in (self._candidate(offer, way) for way in ways)}
        return [*found.values()]

    def _candidate(self, offer: Offer, arguments: Arguments) -> Candidate:
        move, preference = offer[0].move, 0
        with suppress(Failure, RecursionError):
            preference = offer[0].prefer(self.seat, *arguments)
        line = text_of(move_line(self.machine.program, move, arguments))
        if move.who == "on turn" and not self._position.pause:
            return Candidate(line, move.name, "turn", preference)
        return Candidate(line, move.name, "free", preference, move.eager)

    def _answers(self, query: Query) -> list[Candidate]:
        options, liking = query.options, dict.fromkeys([*query.options, query.nothing], 0)
        with suppress(Failure, RecursionError):
            liking |= {option: self._choices.liking(query, option) for option in query.singles}
        if query.site.several:
            samples = [self._rng.sample(options, query.wanted) for _ in range(_SAMPLED_ANSWERS)]
            samples.insert(0, sorted(options, key=lambda option: -liking[option])[: query.wanted])
            rated = [
                (sorted(each, key=options.index), sum(map(liking.__getitem__, each))) for each in samples
            ]
        else:
            cards = query.site.type.kind == "card"
            rated = [
                (o, liking[o])
                for o in (one_of_each(options, self.machine.layout.faces) if cards else options)
            ]
        if query.site.none_word:
            rated.append((query.nothing, liking[query.nothing]))
        lines = {text_of(answer_line(self.machine.program, query, answer)): liked for answer, liked in rated}
        return [Candidate(line, "", "answer", liked) for line, liked in lines.items()]
