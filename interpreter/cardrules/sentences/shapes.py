"""What the rules of grammar/sentence.lark make of their parts. One that is not here passes its parts on."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from cardrules.sentences.clauses import Outcome
from cardrules.sentences.meanings import Meaning, explained, together
from cardrules.sentences.phrasebook import Phrasebook
from cardrules.sentences.words import Word
from cardrules.source.text import joined

Parts = Sequence[Meaning]
Shape = Callable[[Parts, Sequence[Word], Phrasebook], Iterable[Meaning]]
_TRIGGERS = ("when", "lead", "moment")


def _any_of(parts: Parts, words: Sequence[Word], book: Phrasebook) -> Iterable[Meaning]:
    items = [part for part in parts if part.kind != "either"]
    value = " or ".join(item.value for item in items)
    prefer = 0 if items[1:] else items[0].prefer
    yield together(parts, value=value, reads=joined(item.reads for item in items), prefer=prefer)


def _caused(parts: Parts, words: Sequence[Word], book: Phrasebook) -> Iterable[Meaning]:
    trigger = next(part for part in parts if part.kind in _TRIGGERS)
    outcome = [part for part in parts if part.kind not in (*_TRIGGERS, "then")]
    # In "you play a wild draw four", the deed that could begin at "draw" is the rest of the card's name.
    runs_on = outcome[0].kind == "deed" and outcome[0].start == trigger.end
    prefer = trigger.prefer - runs_on
    for each in Outcome(trigger, words, book).readings(outcome):
        yield replace(_satisfied(each, book), reads=f"{trigger.reads}, {each.reads}", prefer=prefer)


def _consequence(parts: Parts, words: Sequence[Word], book: Phrasebook) -> Iterable[Meaning]:
    for each in Outcome(parts[0], words, book).readings(parts[1:]):
        yield replace(_satisfied(each, book), reads=f"{parts[0].reads} {each.reads}", without=frozenset())


def _described(parts: Parts, words: Sequence[Word], book: Phrasebook) -> Iterable[Meaning]:
    cards, *rest = parts
    traits = [
        part.kept_from(together(parts[:at]), book).given("cards", cards) for at, part in enumerate(rest, 1)
    ]
    reads = joined((trait.reads for trait in traits if trait.kind != "joint"), "and")
    yield together([cards, *traits], reads=f"{cards.reads} {reads}")


def _sentence(parts: Parts, words: Sequence[Word], book: Phrasebook) -> Iterable[Meaning]:
    rules = [part.reads for part in parts if part.kind not in ("opening", "closing", "joint")]
    yield _satisfied(together(parts, reads=", and ".join(rules)), book)


def _satisfied(meaning: Meaning, book: Phrasebook) -> Meaning:
    for flag, start, end in meaning.needs:
        if flag not in meaning.has:
            refusal = replace(meaning, start=start, end=end).refused(explained(flag, book)).refusal
            return replace(meaning, refusal=refusal)
    return replace(meaning, needs=())


SHAPES: dict[str, Shape] = {
    "sentence": _sentence,
    "caused": _caused,
    "consequence": _consequence,
    "described": _described,
    **dict.fromkeys(("cards", "nouns", "qualities", "singulars", "plurals"), _any_of),
}
