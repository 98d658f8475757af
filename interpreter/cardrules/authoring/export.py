"""A ruleset written out again, with the house rules and options that it has come to have."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

import yaml

from cardrules.checker.fields import listed, pairs, part, scalars
from cardrules.model.ruleset import Addition, Ruleset
from cardrules.sentences import is_sentence, phrasebook, read_sentence
from cardrules.sentences.words import name_of
from cardrules.source.diagnostics import RulesetError, SourceFile
from cardrules.source.nodes import Node, Scalar
from cardrules.source.reader import place_within, read_nodes
from cardrules.source.shelf import Shelf, shipped_names, short_name
from cardrules.source.text import fold

# Names are written into files that may not quote them.
_NEEDS_QUOTES = re.compile(r"[^\w\u0300-\u036f\u0900-\u0dff+ -]")


class Copies:
    """The players' own `files`, as they are copied beside one called `name`, such as `ours.yaml`.

    They go in the folder `ours-parts` under plain names, whatever they were called. Only those that have
    been asked for by `path_to` are copied, with those that they name in turn.
    """

    def __init__(self, files: Mapping[str, str], name: str) -> None:
        self.shelf = Shelf(files, disk=False)
        self.stems: dict[str, str] = {}
        self.texts: dict[str, str] = {}
        self._folder = f"{name.rpartition('.')[0] or name}-parts"

    def path_to(self, asked_for: str) -> str:
        """What to write for it in the file beside the folder. Raises RulesetError."""
        file = self.shelf.read(asked_for)
        stem = self._copy(file)
        return f"./{self._folder}/{stem}.yaml" if stem else file.key.removeprefix("house/")

    def _copy(self, file: SourceFile) -> str | None:
        """Gives the copy's name, which differs from the others on any kind of disk."""
        if file.key not in self.stems and file.key not in shipped_names():
            name = name_of(file.key) if is_sentence(file.key) else short_name(file.key)
            stem = wanted = _NEEDS_QUOTES.sub("-", name).strip()[:60] or "rule"
            while fold(stem) in map(fold, self.stems.values()):
                stem = f"{wanted if stem == wanted else stem}-{len(self.stems) + 1}"
            self.stems[file.key] = stem
            self.texts[f"{self._folder}/{stem}.yaml"] = self._naming_copies(file)
        return self.stems.get(file.key)

    def _naming_copies(self, file: SourceFile) -> str:
        root = read_nodes(file)
        lines = root.place.file.text.split("\n")
        for name in sorted(_files_named(root), key=lambda each: (-each.place.line, -each.place.column)):
            with suppress(RulesetError):
                named = self.shelf.read(name.text, file)
                stem = self._copy(named)
                if stem or name.text not in (named.key, named.key.removeprefix("house/")):
                    place = place_within(name, 0, len(name.text))
                    line, start = lines[place.line - 1], place.column - 1
                    path = f"./{stem}.yaml" if stem else named.key
                    lines[place.line - 1] = line[:start] + path + line[start + place.length :]
        return "\n".join(lines)


def written_out(ruleset: Ruleset, name: str) -> dict[str, str]:
    """Texts by path: a game called `name`, and copies of the players' own files, which it then outlasts."""
    copies = Copies(ruleset.files, name)

    def laid_over(addition: Addition) -> object:
        key = copies.shelf.read(addition.name).key
        aim = next(layer.player_option for layer in ruleset.layers if layer.file.key == key)
        settings = {option or (aim.name if aim else ""): value for option, value in addition.settings}
        path = key if _still_says(ruleset, key) else copies.path_to(addition.name)
        return {path: settings} if settings else path

    extends, additions = copies.path_to(ruleset.recipe.game), [*map(laid_over, ruleset.recipe.additions)]
    layers = {layer.key: layer for layer in ruleset.layers}
    settings = {}
    for full_name, value in ruleset.settings:
        key, _, option = full_name.rpartition(".")
        file = layers[key].file.key
        if file in copies.stems:
            key = copies.stems[file] + key.removeprefix(file if key.startswith(file) else layers[key].name)
        alone = sum(fold(each.name) == fold(option) for each in ruleset.options) == 1
        settings[option if alone else f"{key}.{option}"] = value
    game = {
        "name": f"{ruleset.title.removesuffix(', as amended')}, as amended",
        "text": ruleset.text.replace("{", "{{").replace("}", "}}"),
        "extends": extends,
        "with": additions,
        "set": settings,
    }
    text = yaml.safe_dump(
        {k: v for k, v in game.items() if v}, allow_unicode=True, sort_keys=False, width=100
    )
    return {name: text} | copies.texts


def _still_says(ruleset: Ruleset, key: str) -> bool:
    """Whether a file is a sentence that would be read now as it was then. If not, its YAML is copied."""
    try:
        return is_sentence(key) and read_sentence(phrasebook(ruleset), key).yaml == ruleset.files[key]
    except RulesetError:
        return False


def _files_named(root: Node) -> Iterator[Scalar]:
    for key in ("extends", "for", "with", "clashes_with"):
        yield from scalars(part(root, key))
    for item in listed(part(root, "with")):
        yield from (name for name, _ in pairs(item))
