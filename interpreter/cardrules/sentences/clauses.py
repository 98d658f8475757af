"""What follows a "when": who does each deed, whom "they" stands for, and the steps that it all comes to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from cardrules.sentences.meanings import Meaning, explained, filled, together, with_steps
from cardrules.sentences.phrasebook import Phrasebook
from cardrules.sentences.wordings import TooMuch
from cardrules.sentences.words import Word
from cardrules.source.text import joined

# Whoever set the rule off, as the hook of every `act` calls them.
_DOER = "player"
# Each of several players in turn.
_EACH = "someone"
_SEVERAL = frozenset(["many", "tied"])
_MOST_READINGS = 16


class _Clause(NamedTuple):
    """A happening has no `subject`. `behind` is whoever made the subject do it."""

    subject: Meaning | None
    deed: Meaning
    behind: Meaning | None = None


class Outcome:
    """Reads the clauses that one trigger sets off."""

    def __init__(self, trigger: Meaning, words: Sequence[Word], book: Phrasebook) -> None:
        self._trigger, self._words, self._book = trigger, words, book

    def readings(self, parts: Sequence[Meaning]) -> Iterator[Meaning]:
        """Each is the trigger with its steps put in, and reads as the clauses alone."""
        drafts: list[tuple[_Clause, ...]] = [()]
        said: dict[str, Meaning] = {}
        for part in parts:
            said[part.kind] = part
            if part.kind in ("deed", "happening"):
                drafts = [(*so_far, each) for so_far in drafts for each in self._clauses(said, so_far)]
                said = {}
            if len(drafts) > _MOST_READINGS:
                raise TooMuch
        for clauses in drafts:
            yield self._whole(clauses, [part for part in parts if part.kind in ("joint", "modal")])

    def _clauses(self, said: dict[str, Meaning], before: Sequence[_Clause]) -> Iterator[_Clause]:
        known = [*self._trigger.mentions]
        for clause in before:
            known += (*(clause.subject.mentions if clause.subject else ()), *clause.deed.mentions)
        if "happening" in said:
            yield from (_Clause(None, each) for each in self._resolved(said["happening"], known))
            return
        deed, control = said["deed"], said.get("control")
        verb = min((part for kind, part in said.items() if kind != "joint"), key=lambda part: part.start)
        subjects = self._resolved(said["who"], known) if "who" in said else self._unsaid(verb, deed, before)
        if "who" in said and any(each.value != _DOER for each in known[len(self._trigger.mentions) :]):
            subjects = [
                each.kept_from(Meaning(has=frozenset(["mentioned"])), self._book) for each in subjects
            ]
        for subject in subjects:
            if "modal" in said and not control:
                refusal = said["modal"].kept_from(_marked(subject), self._book).refusal
                subject = replace(subject, refusal=subject.refusal or refusal)
            if control is None:
                yield from (_Clause(subject, each) for each in self._done_by(subject, deed, known))
                continue
            for made in self._done_by(subject, control, known):
                made = replace(
                    made, first=subject.first + made.first, refusal=subject.refusal or made.refusal
                )
                deeds = self._done_by(made, deed, [*known, *subject.mentions])
                yield from (_Clause(made, each, subject) for each in deeds)

    def _unsaid(self, verb: Meaning, deed: Meaning, before: Sequence[_Clause]) -> list[Meaning]:
        """A deed with no subject goes on from the one before, unless its verb does not agree."""
        doer = Meaning("who", verb.start, verb.end, "<doer>", _DOER, has=self._trigger.has & {"you"})
        doer = replace(doer, needs=(("subject", verb.start, verb.end),))
        earlier = [clause for clause in before if clause.subject]
        if not earlier or not (last := earlier[-1]).subject:
            return [doer]
        agrees = self._has_an_s(verb) == self._has_an_s(last.deed)
        if last.behind:
            if not agrees:
                return [last.behind]
            is_clear = "penalty" in deed.has or "you" not in last.behind.has
            return [last.subject] if is_clear else [last.subject, last.behind]
        is_clear = last is before[-1] and (agrees or self._has_an_s(verb) or "penalty" in deed.has)
        return [last.subject] if is_clear or last.subject.value == _DOER else [last.subject, doer]

    def _has_an_s(self, verb: Meaning) -> bool:
        word = self._words[verb.start].text
        return word.endswith("s") and not word.endswith("ss")

    def _done_by(self, subject: Meaning, deed: Meaning, known: Sequence[Meaning]) -> Iterator[Meaning]:
        is_doer = subject.value == _DOER
        deed = deed.kept_from(_marked(subject), self._book)
        if is_doer and self._trigger.without & deed.has:
            deed = deed.refused(explained(min(self._trigger.without & deed.has), self._book))
        each = replace(subject, value=_EACH) if _is_looped(subject, deed) else subject
        others = [mention for mention in known if mention.value != subject.value]
        return (reading.given("who", each) for reading in self._resolved(deed, others, subject))

    def _resolved(self, part: Meaning, known: Sequence[Meaning], but: Meaning | None = None) -> list[Meaning]:
        """One reading for each player whom its "they" may be."""
        if not part.uses("them"):
            return [part]
        if not known and but and but.value == _DOER:
            return [part.refused(explained("they", self._book))]
        nobody = Meaning(reads="<doer>", value=_DOER, needs=(("they", part.start, part.end),))
        readings = []
        for them in {each.value: each for each in known}.values() or [nobody]:
            reading = part.given("them", them)
            if part.value == "<them>":
                reading = replace(reading, has=reading.has | them.has)
            elif them.has & _SEVERAL:
                reading = reading.refused(explained("many", self._book))
            first, needs = them.first + reading.first, them.needs + reading.needs
            has = reading.has if them.value == _DOER else reading.has | {"them"}
            readings.append(replace(reading, first=first, needs=needs, has=has))
        return readings

    def _whole(self, clauses: Sequence[_Clause], joints: Sequence[Meaning]) -> Meaning:
        trigger = self._trigger
        steps = {"<do>": _steps(clauses), "<final>": _steps([c for c in clauses if "final" in c.deed.has])}
        if trigger.value:
            steps = {
                name: [{"if": trigger.value, "then": each}] if each else [] for name, each in steps.items()
            }
        said = [part for clause in clauses for part in (clause.behind, clause.subject, clause.deed) if part]
        # A word of the outcome cannot give what another needs of the trigger.
        inner = together([*said, *joints], first=(), do=())
        inner = replace(inner, has=inner.has - {"you"})
        whole = together([trigger, inner], value="", mentions=())
        terms = dict(self._book.terms) | dict(whole.terms)
        reads = _read(clauses)
        # "That player" is exact until somebody else has been spoken of.
        is_alone = all(each.value == _DOER for each in inner.mentions) or reads.rfind("<doer>") == 0
        doer = terms.get("lone_doer" if is_alone else "doer", "")
        return replace(
            whole,
            reads=filled(reads, {"doer": doer}, as_prose=True),
            rules=with_steps(whole.rules, steps),
            declared=tuple((*each[:2], with_steps(each[2], steps)) for each in whole.declared),
        )


def _marked(subject: Meaning) -> Meaning:
    """With the marks that a deed or a modal can be `without`. "The player after you" is not you."""
    has = subject.has | {"doer"} if subject.value == _DOER else subject.has - {"you"} | {"other"}
    return replace(subject, has=has if has & _SEVERAL else has | {"single"})


def _is_looped(subject: Meaning, deed: Meaning) -> bool:
    return bool(subject.has & _SEVERAL) and "together" not in deed.has


def _runs(clauses: Sequence[_Clause]) -> Iterator[tuple[Meaning | None, list[Meaning]]]:
    """Each subject, with the deeds that it does one after another."""
    for _, run in groupby(
        clauses, lambda clause: clause.subject and (clause.subject.value, clause.subject.first)
    ):
        first, *rest = run
        yield first.subject, [first.deed, *(clause.deed for clause in rest)]


def _steps(clauses: Sequence[_Clause]) -> list[Any]:
    steps: list[Any] = []
    named: list[tuple[int, Any]] = []
    for subject, deeds in _runs(clauses):
        steps += _own_steps([subject] if subject else [], named)
        for is_looped, run in groupby(deeds, lambda deed: bool(subject and _is_looped(subject, deed))):  # noqa: B023
            if is_looped and subject:
                steps.append({"for_each": f"{_EACH} in {subject.value}", "do": _own_steps([*run], [*named])})
            else:
                steps += _own_steps([*run], named)
    return steps


def _own_steps(parts: Sequence[Meaning], named: list[tuple[int, Any]]) -> list[Any]:
    steps = []
    for part in parts:
        for each in part.first:
            if each not in named:
                named.append(each)
                steps.append(each[1])
        steps += part.do
    return steps


def _read(clauses: Sequence[_Clause]) -> str:
    said: list[str] = []
    for subject, (first, *rest) in _runs(clauses):
        said += (f"{subject.reads} {first.reads}" if subject else first.reads, *(deed.reads for deed in rest))
    return joined(said, "and")
