"""One file of a ruleset, read and ready to be laid over others."""

from dataclasses import dataclass, field

from cardrules.checker.fields import pairs, part, scalar_at, scalars, text_at
from cardrules.checker.problems import Problems, Spoiled
from cardrules.model.ruleset import CORE
from cardrules.source.diagnostics import Place, RulesetError, SourceFile
from cardrules.source.nodes import Entries, Items, Node, Scalar
from cardrules.source.reader import read_leniently
from cardrules.source.text import closest, fold, quote
from cardrules.syntax.schema import as_data, check_shape, is_well_shaped, read_schema

_DECLARING = ("options", "zones", "variables", "values", "actions", "moves", "rules")
# A slip in one of these would make much of the rest look wrong.
_FOUNDATIONS = ("extends", "for", "with", "words", "cards", "players", *_DECLARING[:-1])


@dataclass(frozen=True)
class Choice:
    """A setting for an option, as written. `value` is a tuple when it was written as a list."""

    name: str
    value: str | tuple[str, ...]
    name_place: Place | None = None
    place: Place | None = None


def choices_in(node: Node | None) -> list[Choice]:
    return [Choice(key.text, written_value(value), key.place, value.place) for key, value in pairs(node)]


def written_value(node: Node) -> str | tuple[str, ...]:
    return node.text if isinstance(node, Scalar) else tuple(each.text for each in scalars(node))


@dataclass(eq=False)
class Sheet:
    """A layer before it is checked. `sight` has the `bit` of each sheet whose names it sees."""

    key: str
    name: str
    file: SourceFile
    root: Entries
    # Declarations whose shape is wrong. Their names exist, and nothing more is said about them.
    misshapen: frozenset[Node]
    bit: int
    sight: int
    choices: list[Choice] = field(default_factory=list)
    is_house_rule: bool = False
    is_extended: bool = False

    def __getitem__(self, section: str) -> Node | None:
        return self.root.values.get(section)

    @property
    def title(self) -> str:
        return text_at(self.root, "name") or self.name

    def key_for(self, name: str) -> str:
        return name if self.key == CORE else f"{self.key}:{name}"

    def sees(self, other: "Sheet") -> bool:
        return bool(self.sight & other.bit)


def player_option(root: Entries) -> str | None:
    """The name of the one option that aims a file at a player."""
    options = pairs(part(root, "options"))
    names = [key.text for key, node in options if fold(text_at(node, "type")) == "player"]
    return names[0] if len(names) == 1 and names != ["dealer"] else None


def read_sheet(file: SourceFile, problems: Problems) -> tuple[Entries, frozenset[Node]]:
    """The part of a file that can be checked further, and its misshapen declarations. Raises Spoiled."""
    try:
        root, slips, spoilt = read_leniently(file)
    except RulesetError as error:
        raise problems.add(error.diagnostics) from None
    problems.add(slips)
    version = scalar_at(root, "format")
    if version and version.text.isdecimal() and version.text.lstrip("0") != "1":
        message = f"This file is in format {quote(version.text)}, and this cardrules reads only format 1."
        raise problems.error(version.place, message, "format")
    misfits = check_shape(root)
    told = {each.place.line for each in slips if each.place}
    problems.add(each for each in misfits if not (each.place and each.place.line in told))
    if not isinstance(root, Entries):
        raise Spoiled
    return _sound_part(root, spoilt) if misfits or spoilt else (root, frozenset())


def _sound_part(root: Entries, spoilt: frozenset[Node]) -> tuple[Entries, frozenset[Node]]:
    schema = read_schema("ruleset")
    kept: dict[str, Node] = {}
    misshapen: set[Node] = set()
    for key, node in root.values.items():
        if key in _DECLARING and isinstance(node, Entries):
            named = node.values.items()
            misshapen |= {each for name, each in named if not is_well_shaped({key: {name: as_data(each)}})}
            misshapen |= spoilt.intersection(node.values.values())
        elif node in spoilt or not is_well_shaped({key: as_data(node)}):
            meant = key if key in schema["properties"] else closest(key, schema["properties"])
            if meant in _FOUNDATIONS or (meant is None and isinstance(node, Entries | Items)):
                raise Spoiled
            continue
        kept[key] = node
    return Entries(root.place, kept, {key: root.keys[key] for key in kept}), frozenset(misshapen)
