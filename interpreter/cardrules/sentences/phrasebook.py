"""The phrases that a game understands, gathered from its files and its words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from lark import UnexpectedInput

from cardrules.model.ruleset import Ruleset
from cardrules.model.ruleset import Word as FamilyWord
from cardrules.sentences.wordings import Slot, Wording, parts_of, wording
from cardrules.sentences.words import words_of
from cardrules.source.diagnostics import Diagnostic, Place, RulesetError, SourceFile
from cardrules.source.nodes import Entries, Items, Node, Scalar
from cardrules.source.reader import read_leniently
from cardrules.source.shelf import Shelf
from cardrules.source.text import quote
from cardrules.syntax.schema import as_data, check_shape

# Beneath every game, as lib/core is.
GENERAL = "lib/phrases"
# Under `phrases`, these are tables of their own. Every other key is a kind of phrase.
_TABLES = ("same", "headings", "terms", "explain")
_MOST_WORDINGS = 3000
_LONGEST_WORDING = 300

Families = tuple[tuple[str, tuple[FamilyWord, ...]], ...]


@dataclass(frozen=True, eq=False)
class Phrase:
    """`wording` is the one that is read back, and `fields` what its YAML says. `homes` are the keys of the
    files in force that brought it, whose names it uses."""

    kind: str
    wording: str
    wordings: tuple[Wording, ...]
    fields: Mapping[str, Any] = field(default_factory=dict)
    homes: frozenset[str] = frozenset()

    @property
    def also(self) -> list[str]:
        return listed(self.fields.get("also"))

    @property
    def example(self) -> str:
        return self.fields.get("example") or ""

    @property
    def is_offered(self) -> bool:
        return not ({"refuse", "unlisted"} & self.fields.keys())


@dataclass(frozen=True, eq=False)
class Phrasebook:
    phrases: tuple[Phrase, ...]
    # For a word as it may be typed, the words of the phrases that it stands for.
    same: Mapping[str, frozenset[str]]
    # What a player would call each kind of phrase, in the order that they are offered.
    headings: Mapping[str, str]
    terms: Mapping[str, str]
    explain: Mapping[str, str]
    # Each card's own name, such as `qh`, with the words that make it up.
    typed_cards: Mapping[str, tuple[tuple[str, FamilyWord], ...]]

    @cached_property
    def examples(self) -> tuple[str, ...]:
        return tuple(phrase.example for phrase in self.phrases if phrase.example)

    @cached_property
    def asides(self) -> frozenset[str]:
        """Words that change nothing, wherever they stand."""
        wordings = (each for phrase in self.phrases if phrase.kind == "aside" for each in phrase.wordings)
        return frozenset(part for each in wordings for part in parts_of(each) if isinstance(part, str))

    @cached_property
    def words(self) -> frozenset[str]:
        parts = (part for phrase in self.phrases for each in phrase.wordings for part in parts_of(each))
        return frozenset(part for part in parts if isinstance(part, str)).union(self.same)


def listed(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [] if data is None else [data]


def phrasebook(ruleset: Ruleset) -> Phrasebook:
    """Raises RulesetError if the game's own phrases are wrongly written."""
    files = [layer.file for layer in ruleset.layers]
    return gathered(files, ruleset.words, ruleset.attributes)


def gathered(
    files: Iterable[SourceFile], words: Mapping[str, Iterable[FamilyWord]], attributes: Iterable[str]
) -> Phrasebook:
    families = tuple((name, tuple(each)) for name, each in words.items() if name.isidentifier())
    with_phrases = tuple(file for file in files if _at(file, "phrases"))
    return _gathered(with_phrases, tuple(each for each in families if each[0] != "move"), tuple(attributes))


@lru_cache(maxsize=16)
def _gathered(files: tuple[SourceFile, ...], families: Families, attributes: tuple[str, ...]) -> Phrasebook:
    homes: dict[SourceFile, str] = {}
    _follow(Shelf(disk=False).read(GENERAL), "", homes)
    for file in files:
        _follow(file, file.key, homes, in_force=True)
    tables: dict[str, dict[str, Any]] = {name: {} for name in _TABLES}
    found: dict[tuple[str, str], Phrase] = {}
    for file, home in homes.items():
        for kind, entries in _checked(file).items():
            for key, fields in entries.items():
                if kind in _TABLES:
                    more = listed(tables[kind].get(key)) + listed(fields)
                    tables[kind][key] = more if kind in ("same", "headings") else fields or ""
                else:
                    found[kind, key] = _phrase(kind, key, fields or {}, home, found.get((kind, key)))
    same: dict[str, frozenset[str]] = {}
    for word, spellings in tables["same"].items():
        for spelling in spellings:
            same[spelling] = same.get(spelling, frozenset()) | {word}
            for plural in _plurals(spelling) if word.isdecimal() else ():
                same[plural] = frozenset([f"{word}s"])
    own = Phrasebook(tuple(found.values()), same, {}, {}, {}, {})
    phrases = (*own.phrases, *_of_families(families, own))
    typed = _typed_cards(tuple(each for each in families if each[0] in attributes))
    headings = {kind: heading for heading, kinds in tables["headings"].items() for kind in kinds}
    return Phrasebook(phrases, same, headings, tables["terms"], tables["explain"], typed)


def _follow(file: SourceFile, home: str, homes: dict[SourceFile, str], in_force: bool = False) -> None:
    """Files of phrases are named only from among those shipped, so that a save needs none of them."""
    own = _at(file, "phrases")
    for node in ([] if in_force else [_at(file, "extends")]) + [own]:
        for name in node.items if isinstance(node, Items) else [node]:
            if isinstance(name, Scalar) and name.text:
                named = Shelf(disk=False).read(name.text, place=name.place)
                if named not in homes and named.key != file.key:
                    _follow(named, home, homes)
    if isinstance(own, Entries):
        homes.setdefault(file, home)


def _at(file: SourceFile, key: str) -> Node | None:
    root = read_leniently(file).root
    return root.values.get(key) if isinstance(root, Entries) else None


@lru_cache(maxsize=64)
def _checked(file: SourceFile) -> dict[str, dict[str, Any]]:
    """A file's own phrases by kind. A plain list is one phrase with no meaning, in several wordings."""
    node = _at(file, "phrases")
    assert isinstance(node, Entries)
    problems = [*check_shape(node, "phrases")]
    if not problems:
        texts = [each for kind, part in node.values.items() if kind not in _TABLES for each in _written(part)]
        if len(texts) > _MOST_WORDINGS:
            told = f"There are too many wordings: the limit is {_MOST_WORDINGS:,}."
            problems.append(Diagnostic(node.place, told, "limit"))
        problems += filter(None, map(_misworded, texts[:_MOST_WORDINGS]))
    if problems:
        raise RulesetError(problems)
    return {
        kind: {part[0]: {"also": part[1:]}} if isinstance(part, list) else part
        for kind, part in as_data(node).items()
        if part
    }


def _written(node: Node | None) -> Iterator[Scalar]:
    if isinstance(node, Entries):
        for key, fields in zip(node.keys.values(), node.values.values(), strict=True):
            yield key
            yield from _written(fields.values.get("also") if isinstance(fields, Entries) else None)
    else:
        items = node.items if isinstance(node, Items) else [node]
        yield from (each for each in items if isinstance(each, Scalar))


def _misworded(text: Scalar) -> Diagnostic | None:
    place: Place = text.place
    if len(text.text) > _LONGEST_WORDING:
        return Diagnostic(place, f"A wording has at most {_LONGEST_WORDING} characters.", "limit")
    try:
        wording(text.text)
    except UnexpectedInput:
        advice = "Write words, {slots}, [optional words] and (one|another), and close every bracket."
        return Diagnostic(place, f"{quote(text.text)} is not a wording. {advice}", "bad-phrase")
    return None


def _phrase(kind: str, key: str, fields: Mapping[str, Any], home: str, earlier: Phrase | None) -> Phrase:
    """A phrase that is given again keeps its wordings, and whatever else is not said anew."""
    homes = frozenset([home])
    if earlier:
        homes = homes | earlier.homes if fields.keys() - {"also", "example"} else earlier.homes
        fields = {**earlier.fields, **fields, "also": earlier.also + listed(fields.get("also"))}
    return Phrase(kind, key, tuple(map(wording, [key, *listed(fields.get("also"))])), fields, homes)


def _of_families(families: Families, book: Phrasebook) -> Iterator[Phrase]:
    """`{rank}` is any word of that family, and `{ranks}` its plural."""
    parts = (part for phrase in book.phrases for each in phrase.wordings for part in parts_of(each))
    wanted = {part.kind for part in parts if isinstance(part, Slot)}
    for family, words in families:
        for word in words if {family, f"{family}s"} & wanted else ():
            spellings = [[each.text for each in words_of(name)] for name in (word.name, *word.called)]
            spellings += [[word.shown]] if len(word.shown) == 1 and not word.shown.isalnum() else []
            # "A" would be the article.
            usable = [each for each in spellings if each and not _is_a_letter_in(each, book)]
            usable += [[min(book.same.get(each, [each])) for each in spelling] for spelling in usable]
            plurals = [[*each[:-1], plural] for each in usable for plural in _plurals(each[-1])]
            fields = {"is": as_expression(word), "reads": as_read(word)}
            yield Phrase(family, as_read(word), tuple({*map(tuple, usable)}), fields)
            yield Phrase(f"{family}s", f"{as_read(word)}s", tuple({*map(tuple, plurals)}), fields)


def _is_a_letter_in(spelling: Sequence[str], book: Phrasebook) -> bool:
    return len(spelling) == len(spelling[0]) == 1 and spelling[0].isalpha() and spelling[0] in book.words


def _plurals(word: str) -> list[str]:
    return [f"{word}s", f"{word}es"] if word.endswith(("s", "x", "o", "h")) else [f"{word}s"]


def _typed_cards(attributes: Families) -> dict[str, tuple[tuple[str, FamilyWord], ...]]:
    short = [(family, word) for family, words in attributes for word in words[:100] if len(word.typed) <= 2]
    return {
        (one[1].typed + ending).lower(): (one, other)
        for one in short[:100]
        for other in short[:100]
        if one[0] != other[0]
        for ending in (other[1].typed, other[1].shown)
    }


def as_expression(word: FamilyWord) -> str:
    return word.name if word.name.isalnum() else f'"{word.name}"'


def as_read(word: FamilyWord) -> str:
    """In the singular, and in full: `queen` for Q, and `heart` for hearts."""
    shorter = [each for each in word.called if f"{each}s" == word.name]
    is_plain = word.name.isdecimal() or (word.name.isalpha() and len(word.name) > 1)
    return next(iter(shorter or ([] if is_plain else word.called)), word.name)
