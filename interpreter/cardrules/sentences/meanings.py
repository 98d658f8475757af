"""What a stretch of a sentence means, and how a phrase makes its own meaning out of those in its slots."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from cardrules.sentences.phrasebook import Phrase, Phrasebook, listed
from cardrules.sentences.wordings import TooMuch
from cardrules.sentences.words import is_number
from cardrules.source import limits

# The parts of a ruleset that a phrase may add to, besides `rules` and `extends`.
SECTIONS = ("options", "words", "variables", "values", "actions")
STEPS = ("<do>", "<final>")
_PLACEHOLDER = re.compile(r"<([a-z_]+)(?:\(([^<>]*)\))?>")
_SLOT = re.compile(r"\{([a-z_]+)(?::[a-z_]+)?\}")
_CARD = re.compile(r"\bcard\b")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
# Until the sentence is whole, a local name holds the place of the phrase that gave it.
_LOCAL = "__at"
_LOCAL_NAME = re.compile(rf"{_LOCAL}(\d+)_(\w*)")
_BRACKETED = re.compile(r"\([^()]*\)")


class Refusal(NamedTuple):
    """`start` and `end` count words."""

    reason: str
    start: int
    end: int


@dataclass(frozen=True)
class Meaning:
    """Two are equal when they do the same, however they read. YAML is held as plain lists and dicts."""

    kind: str = ""
    start: int = 0
    end: int = 0
    reads: str = field(default="", compare=False)
    # Its expression.
    value: str = ""
    # Steps that name or ask for what `value` uses. Each is run once, and is known by the word that it is for.
    first: tuple[tuple[int, Any], ...] = ()
    do: tuple[Any, ...] = ()
    rules: tuple[Any, ...] = ()
    # Section, name and YAML. `extends` has no YAML.
    declared: tuple[tuple[str, str, Any], ...] = ()
    terms: tuple[tuple[str, str], ...] = ()
    settles: tuple[str, ...] = field(default=(), compare=False)
    # The players whom a later "they" may stand for.
    mentions: tuple["Meaning", ...] = ()
    has: frozenset[str] = frozenset()
    # Each with the words that need it.
    needs: tuple[tuple[str, int, int], ...] = ()
    without: frozenset[str] = frozenset()
    homes: frozenset[str] = field(default=frozenset(), compare=False)
    prefer: int = 0
    refusal: Refusal | None = None

    def refused(self, reason: str) -> "Meaning":
        return replace(self, refusal=self.refusal or Refusal(reason, self.start, self.end))

    def kept_from(self, other: "Meaning", book: Phrasebook) -> "Meaning":
        """Refused if the other has something that this must be without."""
        clashes = sorted(self.without & other.has)
        return self.refused(explained(clashes[0], book)) if clashes else self

    def given(self, name: str, other: "Meaning") -> "Meaning":
        """With a placeholder filled that was left for later, such as `<who>`."""
        values, readings = {name: other.value}, {name: other.reads}
        return replace(
            self,
            reads=filled(self.reads, readings, as_prose=True),
            value=filled(self.value, values),
            first=filled(self.first, values),
            do=filled(self.do, values),
            rules=filled(self.rules, values),
            declared=filled(self.declared, values),
            mentions=tuple(each.given(name, other) for each in self.mentions),
        )

    def uses(self, name: str) -> bool:
        return f"<{name}>" in repr((self.value, self.first, self.do, self.rules))


def explained(flag: str, book: Phrasebook) -> str:
    return book.explain.get(flag, "That does not go with the rest of the sentence.")


def together(parts: Sequence[Meaning], **own: Any) -> Meaning:
    """All that the parts bring, in their order."""

    def every(name: str) -> Iterable[Any]:
        return (each for part in parts for each in getattr(part, name))

    merged = Meaning(
        start=min((part.start for part in parts), default=0),
        end=max((part.end for part in parts), default=0),
        reads=" ".join(part.reads for part in parts if part.reads),
        refusal=next((part.refusal for part in parts if part.refusal), None),
        **{name: tuple(every(name)) for name in ("first", "do", "rules", "declared", "terms", "settles")},  # type: ignore[arg-type]
    )
    flags = {name: frozenset(every(name)) for name in ("has", "without", "homes")}
    return replace(merged, **{"mentions": (*every("mentions"),), "needs": (*every("needs"),), **flags, **own})


def meaning_of(
    phrase: Phrase, slots: Mapping[str, Meaning], start: int, end: int, book: Phrasebook
) -> Meaning:
    fields = phrase.fields
    values = {name: each.value for name, each in slots.items()}
    inherited = [each for each in values.values() if each]
    values["local"] = f"{_LOCAL}{start}_"
    readings = {name: each.reads for name, each in slots.items()}
    inner = together([*slots.values()])

    def code(key: str) -> tuple[Any, ...]:
        return tuple(filled(listed(fields.get(key)), values))

    def prose(text: str) -> str:
        # A slot that only some wordings have reads as nothing in the others.
        text = _SLOT.sub(lambda slot: f"<{slot[1]}>" if slot[1] in slots else "", text or "")
        return " ".join(filled(text, readings, as_prose=True).split())

    own = Meaning(
        start=start,
        end=end,
        first=tuple((start, step) for step in code("first")),
        do=code("do"),
        rules=code("rules"),
        declared=(
            *(("extends", name, None) for name in listed(fields.get("extends"))),
            *(
                (key, name, data)
                for key in SECTIONS
                for name, data in filled(fields.get(key) or {}, values).items()
            ),
        ),
        terms=tuple(
            (name, _SLOT.sub(lambda slot: readings.get(slot[1], slot[0]), filled(text, values)))
            for name, text in (fields.get("terms") or {}).items()
        ),
        settles=tuple(map(prose, listed(fields.get("settles")))),
        has=frozenset(listed(fields.get("has"))),
        needs=tuple((flag, start, end) for flag in listed(fields.get("needs"))),
        without=frozenset(listed(fields.get("without"))),
        homes=phrase.homes,
    ).kept_from(inner, book)
    if inner.do and "<do>" in repr((own.do, own.rules)):
        steps = {"<do>": [*(step for _, step in inner.first), *inner.do]}
        steps["<final>"] = steps["<do>"] if "final" in inner.has else []
        own = replace(own, do=with_steps(own.do, steps), rules=with_steps(own.rules, steps))
        inner = replace(inner, first=(), do=())
    # A phrase that only wraps another has that one's expression.
    is_plain = len(inherited) == 1 and not (own.rules or own.do)
    value = filled(fields.get("is", inherited[0] if is_plain else ""), values)
    readings["value"] = value
    meaning = together(
        [inner, own],
        kind=phrase.kind,
        start=start,
        reads=prose(fields.get("reads", phrase.wording)),
        value=value,
        prefer=int(fields.get("prefer") or 0),
    )
    if "them" in fields:
        meaning = replace(meaning, mentions=(replace(meaning, reads=prose(fields["them"]), mentions=()),))
    if "refuse" in fields:
        return meaning.refused(prose(fields["refuse"]))
    if "finds" in fields and not _finds(fields["finds"], values.get("number", ""), book):
        return meaning.refused(explained("finds", book))
    return _within_bounds(meaning, slots.get("number"), listed(fields.get("between")))


def _finds(test: str, number: str, book: Phrasebook) -> bool:
    """For `rank >`, whether some rank is a number above this one."""
    family, sign = test.split()
    numbers = (int(each.wording) for each in book.phrases if each.kind == family and is_number(each.wording))
    return not is_number(number) or any(_COMPARISONS[sign](each, int(number)) for each in numbers)


def _within_bounds(meaning: Meaning, number: Meaning | None, bounds: Sequence[str]) -> Meaning:
    if (
        number
        and len(bounds) == 2
        and number.value.isdecimal()
        and not int(bounds[0]) <= int(number.value) <= int(bounds[1])
    ):
        reason = f"That number must be from {bounds[0]} to {bounds[1]}."
        return replace(meaning, refusal=meaning.refusal or Refusal(reason, number.start, number.end))
    return meaning


def filled(data: Any, values: Mapping[str, str], as_prose: bool = False) -> Any:
    """Replaces the placeholders that `values` has, in one pass. `<cards(top)>` puts `top` for `card`."""

    def value_of(found: re.Match[str]) -> str:
        value = values.get(found[1])
        if value is None:
            return found[0]
        if found[2]:
            value = _CARD.sub(lambda _: found[2], value)
            value = _PLACEHOLDER.sub(
                lambda later: later[0] if later[2] else f"<{later[1]}({found[2]})>", value
            )
        is_alone = (
            found[0] == found.string or found.string[found.start() - 1 : found.end() + 1] == f"({found[0]})"
        )
        return value if as_prose or is_alone or not _is_loose(value) else f"({value})"

    def fill(text: str) -> str:
        text = _PLACEHOLDER.sub(value_of, text)
        if len(text) > limits.TEXT_LENGTH:
            raise TooMuch
        return text

    return _mapped(data, fill)


def with_local_names(data: Any) -> Any:
    """The first phrase to give a name keeps it, and those that give it again have it numbered."""
    places: dict[str, list[str]] = {}

    def name_of(found: re.Match[str]) -> str:
        given = places.setdefault(found[2], [])
        given += [found[1]] * (found[1] not in given)
        return f"{found[2]}_{given.index(found[1]) + 1}" if found[1] != given[0] else found[2]

    return _mapped(data, lambda text: _LOCAL_NAME.sub(name_of, text), _LOCAL)


def with_steps(data: Any, steps: Mapping[str, Sequence[Any]]) -> Any:
    """With steps put in for `<do>` and `<final>`. What is then left with nothing to do is dropped."""
    if isinstance(data, dict):
        return {key: with_steps([each] if each in STEPS else each, steps) for key, each in data.items()}
    if not isinstance(data, list | tuple):
        return data
    items: list[Any] = []
    for each in data:
        if each in STEPS:
            items += steps[each]
        elif not any(name in repr(each) and not steps[name] for name in STEPS):
            items.append(with_steps(each, steps))
    return type(data)(items)


def _mapped(data: Any, change: Callable[[str], str], sign: str = "<") -> Any:
    """Changes the texts that hold the sign."""
    if isinstance(data, dict):
        return {change(key): _mapped(each, change, sign) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return type(data)(_mapped(each, change, sign) for each in data)
    return change(data) if isinstance(data, str) and sign in data else data


def _is_loose(expression: str) -> bool:
    """Whether it needs brackets to stay whole beside an `and`."""
    inner = 1
    while inner:
        expression, inner = _BRACKETED.subn("", expression)
    return " or " in expression or " if " in expression or " where " in expression
