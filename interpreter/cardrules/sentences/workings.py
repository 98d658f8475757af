"""What a rule from a file really does, whatever its `text` says."""

from cardrules.model.ruleset import Ruleset
from cardrules.sentences.words import is_sentence
from cardrules.sentences.writing import on_one_line, without_texts
from cardrules.source.reader import read_leniently
from cardrules.syntax.schema import as_data

# What a file says about itself, which has no part in play.
_ABOUT = ("format", "name", "text", "for", "clashes_with", "examples", "how_to_play")


def workings(before: Ruleset, after: Ruleset) -> tuple[str, ...]:
    """A line for each thing that the new files declare. A sentence has none, as its reading is exact."""
    if is_sentence(after.layers[-1].file.key):
        return ()
    known = {layer.key for layer in before.layers}
    lines: list[str] = []
    for layer in (each for each in after.layers if each.key not in known):
        values = {option.name: option.value for option in after.options if option.layer == layer.key}
        for section, part in as_data(read_leniently(layer.file).root).items():
            if section == "options":
                lines += (f"option {name} is {value}" for name, value in values.items())
            elif section not in _ABOUT and isinstance(part, dict):
                noun = section.removesuffix("s")
                lines += (f"{noun} {name}: {_shown(each)}" for name, each in part.items())
            elif section not in _ABOUT:
                lines.append(f"{section}: {on_one_line(part)}")
    return tuple(lines)


def _shown(declaration: object) -> str:
    """Only its own `text` is left out: deeper down, that may be the name of something that it uses."""
    if isinstance(declaration, dict):
        kept = without_texts(dict.fromkeys(declaration))
        return on_one_line({key: declaration[key] for key in kept})[1:-1]
    return on_one_line(declaration)
