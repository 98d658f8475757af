"""Finding the files that hold examples."""

from dataclasses import dataclass
from pathlib import Path

from cardrules.checker.fields import is_blank, listed
from cardrules.examples import fields
from cardrules.source.diagnostics import SourceFile
from cardrules.source.nodes import Items, Node, Scalar
from cardrules.source.reader import EXAMPLES_FILE_KEYS, is_examples_file, read_nodes
from cardrules.source.shelf import ENDINGS, Shelf, own_file, shipped_names


@dataclass(frozen=True)
class Suite:
    """The examples of one file. `own` is true when that file is itself a ruleset; `needs` is its `for`."""

    file: SourceFile
    examples: tuple[Node, ...]
    own: bool = False
    needs: tuple[Scalar, ...] = ()
    ruleset: Scalar | None = None
    options: tuple[tuple[str, str], ...] = ()


def files_under(name: str) -> list[str]:
    """A folder, on disk or shipped, stands for every file in it."""
    folder = Path(name)
    if folder.is_dir():
        found = [
            str(path)
            for path in sorted(folder.rglob("*"))
            if path.suffix.lower() in ENDINGS
            and path.is_file()
            and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        ]
        if found:
            return found
    if own := own_file(name):
        return [own]
    return [each for each in shipped_names() if f"{each}/".startswith(f"{name.rstrip('/')}/")] or [name]


def read_suite(name: str, shelf: Shelf | None = None) -> Suite:
    file = (shelf or Shelf()).read(name)
    top = fields.entries(read_nodes(file), "a ruleset, or `ruleset:` and a list of `examples:`")
    written = top.values.get("examples")
    if written and not isinstance(written, Items) and not is_blank(written):
        raise fields.malformed(written, "This should be a list of examples. Start each with a dash.")
    examples = tuple(listed(written))
    if not is_examples_file(top):
        needs = (fields.scalar(each, "the name of a game") for each in listed(top.values.get("for")))
        return Suite(file, examples, own=True, needs=tuple(needs))
    fields.entries(top, "a file of examples", EXAMPLES_FILE_KEYS)
    ruleset = top.values.get("ruleset")
    return Suite(
        file,
        examples,
        ruleset=fields.scalar(ruleset, "the name of a game") if ruleset else None,
        options=tuple(fields.settings(top.values.get("options")).items()),
    )
