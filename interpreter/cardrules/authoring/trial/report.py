"""The course of a trial, and its report."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import fmean, variance
from time import process_time

from cardrules.authoring.trial.absentees import Absentees
from cardrules.authoring.trial.evidence import Evidence, Record, warning_at
from cardrules.authoring.trial.games import Style, Table, steered_style
from cardrules.authoring.trial.idle_steps import IdleSteps
from cardrules.authoring.trial.lifetimes import Lifetimes
from cardrules.authoring.trial.moments import Data, fired, near_miss
from cardrules.authoring.trial.subject import Subject
from cardrules.authoring.trial.ties import Ties
from cardrules.authoring.trial.turns import Turns
from cardrules.bots.series import Outcome, Series
from cardrules.engine.records import CannotStart
from cardrules.model.ruleset import Move, Rule, Ruleset
from cardrules.source.diagnostics import Diagnostic, as_json, refusal
from cardrules.source.shelf import Shelf

SECONDS = 6.0
# In moves: games as they come, then steered ones while anything is unseen, then quick ones for their length.
_UNSTEERED = 1_200
_STEERED = 5_000
_STEERED_AT_FIRST = 1_000
_STEERED_GAMES = (40, 120, 400)
_TIMED = 12_000
_LONGEST_MATCH = 4_000
_MOST_MATCHES = 200
_FEWEST_MATCHES = 4
_MUCH = 1.2
_FEWEST_MOMENTS, _MOST_MOMENTS = 2, 5


def try_rule(
    rule: str,
    game: str | None = None,
    *,
    shelf: Shelf | None = None,
    house_rules: Sequence[str] = (),
    settings: Sequence[tuple[str, str]] = (),
    players: int | None = None,
    seed: int = 1,
    seconds: float = SECONDS,
) -> Data:
    """The report, as plain data. Raises RulesetError."""
    return Trial(
        Subject(rule, game, shelf or Shelf(), house_rules, settings), players, seed, seconds
    ).report()


class Trial:
    """The work is counted in moves, so a seed gives one report, unless it runs out of CPU `seconds`."""

    def __init__(self, subject: Subject, players: int | None, seed: int, seconds: float = SECONDS) -> None:
        self.subject, self._seed = subject, seed
        self._size = players or subject.ruleset.usual_size
        self._evidence, self._lifetimes = Evidence(subject), Lifetimes(subject)
        self._idle = IdleSteps(subject)
        self._watchers = Ties(subject), Absentees(subject), Turns(subject), self._idle
        self._games = 0
        self._troubles: list[Diagnostic] = []
        try:
            # The first table compiles the rules, and that is not counted.
            Table(subject, Style(self._size), seed)
            began = process_time()
            self._play_as_it_comes(began + 0.3 * seconds)
        except CannotStart as error:
            raise refusal(None, str(error), "cannot-start") from None
        self._length = self._measure(0.1 * seconds)
        self._steer(players, began + seconds)

    def _play_as_it_comes(self, deadline: float) -> None:
        while not self._games or (self._evidence.stretches < _UNSTEERED and process_time() < deadline):
            self._play(Style(self._size), _UNSTEERED - self._evidence.stretches, deadline)

    def _steer(self, players: int | None, deadline: float) -> None:
        rng, evidence = Random(f"steer {self._seed}"), self._evidence
        heard, least = False, _STEERED_AT_FIRST if self.subject.variables else 0
        for _ in range(_STEERED):
            unseen, done = (
                evidence.unseen() + self._lifetimes.unseen() + self._idle.unseen(),
                evidence.stretches - evidence.unsteered,
            )
            if done >= (_STEERED if unseen else least) or process_time() > deadline or evidence.failures:
                break
            if done >= _STEERED_AT_FIRST and not heard:
                heard = True
                evidence.hear_the_examples(here=False)
            style = steered_style(self.subject, players, self._size, unseen or self.subject.parts, rng)
            # The options may not suit another size of table.
            with suppress(CannotStart):
                self._play(style, rng.choice(_STEERED_GAMES), deadline)
        if evidence.unseen() and not heard:
            evidence.hear_the_examples(here=False)
        evidence.allow_for_votes()
        if evidence.unseen():
            evidence.hear_the_examples(here=True)
        if evidence.stretches < _UNSTEERED // 4 and process_time() > deadline:
            evidence.allow_for_haste()

    def _play(self, style: Style, most: int, deadline: float) -> None:
        self._games += 1
        for stretch in islice(Table(self.subject, style, self._seed + self._games - 1).stretches(), most):
            self._evidence.add(stretch)
            self._lifetimes.add(stretch)
            for watcher in self._watchers:
                watcher.add(stretch)
            if process_time() > deadline:
                break

    def _measure(self, seconds: float) -> Data | None:
        """How many moves a match takes, with the rule and without."""
        ours, theirs = list[Outcome](), list[Outcome]()
        with suppress(CannotStart):
            ours = self._matches(self.subject.ruleset, seconds)
            theirs = self._matches(self.subject.plain, seconds) if self.subject.plain else []
        for code, told in (("stall", "The rules left nobody a move"), ("error", "A game could not go on")):
            found = [getattr(each, code) for each in ours if getattr(each, code)]
            if found and not any(getattr(each, code) for each in theirs) and not self._evidence.failures:
                message = f"{told}, in {len(found)} of {len(ours)} matches. {found[0]}"
                self._troubles.append(
                    warning_at(None, message, "stalled" if code == "stall" else "rule-failed")
                )
        if not theirs:
            return None
        moves = [[each.decisions for each in side] for side in (ours, theirs)]
        new, old = map(fmean, moves)
        noise = sqrt(sum(variance(side) / len(side) for side in moves if side[1:]))
        clear = abs(new - old) > 3 * noise and min(map(len, moves)) >= _FEWEST_MATCHES
        verdict = "about the same" if old / _MUCH <= new <= old * _MUCH else "not clearly different"
        if clear and verdict != "about the same":
            verdict = "longer" if new > old else "shorter"
        unfinished = sum(each.cut_off for each in ours)
        return {"with": round(new), "without": round(old), "verdict": verdict, "unfinished": unfinished}

    def _matches(self, ruleset: Ruleset, seconds: float) -> list[Outcome]:
        series, played, moves = Series(ruleset, ["sensible"] * self._size, limit=_LONGEST_MATCH), [], 0
        deadline = process_time() + seconds
        for seed in islice(count(self._seed), _MOST_MATCHES):
            played.append(series.play(seed))
            moves += played[-1].decisions
            if moves > _TIMED or process_time() > deadline:
                break
        if ruleset is self.subject.ruleset:
            counts = series.drain()[0]
            self._evidence.add_matches(counts)
            self._idle.add_matches(counts)
        return played

    def warnings(self) -> list[Diagnostic]:
        """Those of `check` come first. One warning of a thing is enough."""
        own = {layer.file.key for layer in self.subject.layers}
        checked = [
            each for each in self.subject.ruleset.warnings if each.place and each.place.file.key in own
        ]
        told = {each.place for each in checked}
        found = [*self._evidence.warnings(), *self._lifetimes.warnings(self._evidence.excuses)]
        found += (each for watcher in self._watchers for each in watcher.warnings())
        found += self._troubles
        return checked + [each for each in found if each.place not in told]

    def report(self) -> Data:
        subject, evidence = self.subject, self._evidence
        records: dict[Rule | Move, Record] = dict([*evidence.moves.items(), *evidence.rules.items()])
        return {
            "rule": subject.name,
            "text": subject.layers[-1].text if subject.layers and subject.plain else "",
            "game": subject.game or subject.name,
            "players": self._size,
            "games": self._games,
            "moves": evidence.stretches,
            "steered_moves": evidence.stretches - evidence.unsteered,
            "rules": [self._summary(part, record) for part, record in records.items()],
            "variables": [
                {"name": each.name, "most_turns": turns}
                for each, turns in self._lifetimes.longest.items()
                if turns and each.layer and each.reset != "match"
            ],
            "length": self._length,
            "moments": [*self._moments(records)],
            "warnings": [*map(as_json, self.warnings())],
        }

    def _summary(self, part: Rule | Move, record: Record) -> Data:
        excuses: dict[Rule | Move, str] = dict(self._evidence.excuses.items())
        rate = record.fired_unsteered * record.share_that_mattered / self._evidence.unsteered
        return {
            "name": part.name,
            "text": part.text,
            "place": str(part.place),
            "kind": "move" if isinstance(part, Move) else "rule",
            "note": "" if record.differences else excuses.get(part, ""),
            "tried": record.tried,
            "fired": record.fired or record.fired_unwatched,
            "per_100_moves": round(100 * rate, 1),
            "steered": bool(record.fired or record.fired_unwatched) and not record.fired_unsteered,
            "mattered": bool(record.differences),
        }

    def _moments(self, records: dict[Rule | Move, Record]) -> Iterator[Data]:
        """One of each rule before a second of any. What happened tells more than what might have."""
        ranked = {
            part: sorted(record.differences, key=lambda each: (each[1].kind != "play", not each[0].before))
            for part, record in records.items()
        }
        shown = set[int]()
        for turn in range(2):
            for part, found in ranked.items():
                for stretch, difference in found[turn : turn + 1]:
                    if len(shown) < (_FEWEST_MOMENTS if turn else _MOST_MOMENTS) and id(stretch) not in shown:
                        shown.add(id(stretch))
                        yield fired(self.subject, part, stretch, difference)
        misses = [record for record in records.values() if record.near_miss]
        for record in sorted(misses, key=lambda each: (bool(each.fired), -len(each.blocked)))[:1]:
            assert record.near_miss
            yield near_miss(self.subject, *record.near_miss[:2])
