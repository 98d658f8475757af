"""A ruleset written out again, with the house rules and options that it has come to have."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

import yaml

from cardrules.checker.fields import listed, pairs, part, scalars
from cardrules.model.ruleset import Addition, Layer, Ruleset
from cardrules.source.diagnostics import RulesetError, SourceFile
from cardrules.source.nodes import Node, Scalar
from cardrules.source.reader import place_within, read_nodes
from cardrules.source.shelf import Shelf, shipped_names
from cardrules.source.text import fold

# Names are written into files that may not quote them.
_NEEDS_QUOTES = re.compile(r"[^\w\u0300-\u036f\u0900-\u0dff+ -]")


def written_out(ruleset: Ruleset, name: str) -> dict[str, str]:
    """Texts by path: a game called `name`, such as `ours.yaml`, and beside it the players' own files.

    Those are copied into the folder `ours-parts`, so that the game outlasts the originals.
    """
    shelf = Shelf(ruleset.files, disk=False)
    folder = f"{name.rpartition('.')[0] or name}-parts"
    own = {layer.file.key: layer for layer in ruleset.layers if layer.file.key not in shipped_names()}
    stems = _stems(own)

    def path_to(asked_for: str) -> str:
        key = shelf.read(asked_for).key
        return f"./{folder}/{stems[key]}.yaml" if key in own else key.removeprefix("house/")

    def laid_over(addition: Addition) -> object:
        key = shelf.read(addition.name).key
        aim = next(layer.player_option for layer in ruleset.layers if layer.file.key == key)
        settings = {option or (aim.name if aim else ""): value for option, value in addition.settings}
        return {path_to(addition.name): settings} if settings else path_to(addition.name)

    layers = {layer.key: layer for layer in ruleset.layers}
    settings = {}
    for full_name, value in ruleset.settings:
        key, _, option = full_name.rpartition(".")
        file = layers[key].file.key
        if file in own:
            key = stems[file] + key.removeprefix(file if key.startswith(file) else layers[key].name)
        alone = sum(fold(each.name) == fold(option) for each in ruleset.options) == 1
        settings[option if alone else f"{key}.{option}"] = value
    game = {
        "name": f"{ruleset.title.removesuffix(', as amended')}, as amended",
        "text": ruleset.text.replace("{", "{{").replace("}", "}}"),
        "extends": path_to(ruleset.recipe.game),
        "with": [laid_over(addition) for addition in ruleset.recipe.additions],
        "set": settings,
    }
    text = yaml.safe_dump(
        {k: v for k, v in game.items() if v}, allow_unicode=True, sort_keys=False, width=100
    )
    return {name: text} | {f"{folder}/{stems[key]}.yaml": _copy(own[key].file, shelf, stems) for key in own}


def _stems(own: Mapping[str, Layer]) -> dict[str, str]:
    """A name for each file, which differs from the others on any kind of disk."""
    stems: dict[str, str] = {}
    for key, layer in own.items():
        stem = wanted = _NEEDS_QUOTES.sub("-", layer.name).strip()[:60] or "rule"
        while fold(stem) in map(fold, stems.values()):
            stem = f"{wanted if stem == wanted else stem}-{len(stems) + 1}"
        stems[key] = stem
    return stems


def _copy(file: SourceFile, shelf: Shelf, stems: Mapping[str, str]) -> str:
    """The file's text, naming the copies of the files that it named."""
    root = read_nodes(file)
    lines = root.place.file.text.split("\n")
    for name in sorted(
        _files_named(root), key=lambda each: (each.place.line, each.place.column), reverse=True
    ):
        with suppress(RulesetError):
            key = shelf.read(name.text, file).key
            path = f"./{stems[key]}.yaml" if key in stems else key
            if key in stems or name.text not in (key, key.removeprefix("house/")):
                place = place_within(name, 0, len(name.text))
                line, start = lines[place.line - 1], place.column - 1
                lines[place.line - 1] = line[:start] + path + line[start + place.length :]
    return "\n".join(lines)


def _files_named(root: Node) -> Iterator[Scalar]:
    for key in ("extends", "for", "with", "clashes_with"):
        yield from scalars(part(root, key))
    for item in listed(part(root, "with")):
        yield from (name for name, _ in pairs(item))
