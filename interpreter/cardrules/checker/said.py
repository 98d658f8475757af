"""Sentences among the files in force.

Each becomes a file of ordinary YAML, which is kept with the others. So a saved game holds what a sentence
became, and replays without reading it again.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cardrules.checker.fields import pairs, part, scalars, text_at
from cardrules.checker.problems import Problems, Spoiled
from cardrules.checker.sheets import Sheet, read_sheet
from cardrules.checker.vocabulary import Vocabulary
from cardrules.sentences import Phrasebook, Sentence, Unclear, read_sentence
from cardrules.sentences.meanings import SECTIONS
from cardrules.sentences.phrasebook import gathered
from cardrules.sentences.reading import spoken_rule
from cardrules.sentences.words import key_of
from cardrules.source.diagnostics import Place, RulesetError, SourceFile, refusal
from cardrules.source.nodes import Entries, Items, Node, Scalar
from cardrules.source.shelf import Shelf
from cardrules.source.text import quote

_MOST_SENTENCES = 100


class Sentences:
    """With `is_checking` nobody will sit down, so that only a word with a capital is taken for a name."""

    def __init__(self, shelf: Shelf, problems: Problems, is_checking: bool) -> None:
        self._shelf, self._problems, self._is_checking = shelf, problems, is_checking
        # What the sentences under `rules` became.
        self.files: list[SourceFile] = []
        self._parts: dict[tuple[Sheet, str], list[str]] = {}
        self._count = 0

    def file_for(self, text: str, sheets: Sequence[Sheet], place: Place | None) -> SourceFile:
        """Of a sentence that names a house rule. Raises RulesetError."""
        return self._file(key_of(text), place, lambda: self._read(text, sheets).yaml)

    def spell_out(self, sheet: Sheet, sheets: Sequence[Sheet]) -> list[Scalar]:
        """Puts ordinary rules in place of a sheet's sentences, and gives the files that those extend."""
        if self._is_checking and isinstance(sheet["phrases"], Entries):
            _book(sheets)
        self._remove_whole(sheet)
        needed: list[Scalar] = []
        for key, node in [*pairs(sheet["rules"])]:
            if _is_said(node) and node not in sheet.misshapen:
                try:
                    made = self._rules_for(key.text, node, sheets)
                except RulesetError as error:
                    self._problems.add(error.diagnostics)
                    made = Entries(node.place, {}, {})
                sheet.root = _spliced(sheet.root, key, made)
                self._parts[sheet, key.text] = [each.text for each, _ in pairs(part(made, "rules"))]
                needed += scalars(part(made, "extends"))
        return needed

    def _rules_for(self, name: str, node: Node, sheets: Sequence[Sheet]) -> Entries:
        spoken = part(node, "spoken")
        said = spoken or node
        assert isinstance(said, Scalar)
        fine = text_at(node, "fine", "1")

        def written() -> str:
            sentence = (
                spoken_rule(_book(sheets), said.text, int(fine)) if spoken else self._read(said.text, sheets)
            )
            return sentence.as_yaml(name, f"{re.sub(r'^[0-9]+|[^a-zA-Z0-9]', '_', name)}_", {})

        file = self._file(f"{name} says {fine if spoken else ''}: {key_of(said.text)}", said.place, written)
        self.files.append(file)
        try:
            root, misshapen = read_sheet(file, self._problems)
        except Spoiled:
            root, misshapen = None, frozenset()
        if root is None or misshapen or any(_is_said(each) for _, each in pairs(part(root, "rules"))):
            raise refusal(said.place, "The phrases of this sentence do not make a rule.", "bad-phrase")
        placed = _placed(root, said.place)
        assert isinstance(placed, Entries)
        return placed

    def _file(self, key: str, place: Place | None, written: Callable[[], str]) -> SourceFile:
        if key in self._shelf.files:
            return said_file(key, self._shelf.files[key])
        self._count += 1
        if self._count > _MOST_SENTENCES:
            raise refusal(place, f"There are too many sentences: the limit is {_MOST_SENTENCES}.", "limit")
        try:
            return said_file(key, written())
        except Unclear as unclear:
            raise RulesetError([unclear.at(place)]) if place else unclear from None

    def _read(self, text: str, sheets: Sequence[Sheet]) -> Sentence:
        sentence = read_sentence(_book(sheets), text)
        if self._is_checking and (name := sentence.target)[:1].islower():
            start = text.find(name)
            reason = f"No phrase of this game has the word {quote(name)}. If it is a name, give it a capital."
            raise Unclear(text, start, start + len(name), reason)
        return sentence

    def _remove_whole(self, sheet: Sheet) -> None:
        """A sentence may have become several rules, which go together."""
        names = scalars(sheet["remove"])
        more = [
            Scalar(name.place, each)
            for name in names
            for (home, said), made in self._parts.items()
            if said == name.text and sheet.sees(home)
            for each in made[1:]
        ]
        if more:
            values = sheet.root.values | {"remove": Items(names[0].place, (*names, *more))}
            sheet.root = replace(sheet.root, values=values)


def said_file(key: str, text: str) -> SourceFile:
    return SourceFile(key, quote(key), text)


def _book(sheets: Sequence[Sheet]) -> Phrasebook:
    vocabulary = Vocabulary(unfinished=False)
    vocabulary.gather(sheets, Problems())
    words = {family: each.values() for family, each in vocabulary.families.items()}
    return gathered((sheet.file for sheet in sheets), words, vocabulary.attributes)


def _is_said(rule: Node) -> bool:
    return isinstance(rule, Scalar) or part(rule, "spoken") is not None


def _placed(node: Node, place: Place) -> Node:
    """So that whatever is said of the rules points at the sentence."""
    if isinstance(node, Entries):
        keys = {name: Scalar(place, name) for name in node.keys}
        return Entries(place, {name: _placed(each, place) for name, each in node.values.items()}, keys)
    if isinstance(node, Items):
        return Items(place, tuple(_placed(each, place) for each in node.items))
    return replace(node, place=place)


def _spliced(root: Entries, key: Scalar, made: Entries) -> Entries:
    def rules() -> Iterator[tuple[Scalar, Node]]:
        for each in pairs(part(root, "rules")):
            yield from pairs(part(made, "rules")) if each[0] is key else [each]

    sections: list[tuple[Scalar, Node]] = [(root.keys["rules"], _entries(key.place, [*rules()]))]
    sections += (
        (name, _joined(part(root, name.text), node)) for name, node in pairs(made) if name.text in SECTIONS
    )
    return _entries(root.place, [*pairs(root), *sections])


def _joined(ours: Node | None, theirs: Node) -> Node:
    if isinstance(ours, Items) and isinstance(theirs, Items):
        return Items(ours.place, ours.items + theirs.items)
    if isinstance(ours, Entries):
        return _entries(
            ours.place, [*pairs(ours), *((k, _joined(part(ours, k.text), v)) for k, v in pairs(theirs))]
        )
    return theirs


def _entries(place: Place, named: Sequence[tuple[Scalar, Node]]) -> Entries:
    return Entries(place, {key.text: node for key, node in named}, {key.text: key for key, _ in named})
