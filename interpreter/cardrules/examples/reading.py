"""An example as it is written: its table, its layout and its steps. See docs/examples.md."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardrules.bots.kinds import KINDS
from cardrules.checker.fields import listed
from cardrules.examples import fields
from cardrules.source import limits
from cardrules.source.diagnostics import Place
from cardrules.source.nodes import Entries, Items, Node, Scalar

KEYS = (
    "name",
    "covers",
    "ruleset",
    "with",
    "options",
    "seed",
    "players",
    "people",
    "given",
    "stack",
    "steps",
)
_STEP_WORDS = ("expect", "wait", "finish")


@dataclass(frozen=True)
class Submit:
    """`refused` is the text that the reason must hold, or None if the line must be accepted."""

    place: Place
    player: str
    text: str
    refused: str | None


@dataclass(frozen=True)
class Expect:
    place: Place
    claims: Entries


@dataclass(frozen=True)
class Wait:
    place: Place
    milliseconds: int


@dataclass(frozen=True)
class Finish:
    place: Place
    kind: str


Step = Submit | Expect | Wait | Finish


@dataclass(frozen=True)
class Example:
    """`given` and `stack` stay as written, since only a ruleset can tell what they mean."""

    place: Place
    ruleset: Scalar | None
    house_rules: tuple[tuple[Scalar, dict[str, str]], ...]
    options: dict[str, str]
    seed: int | None
    players: tuple[str, ...]
    people: tuple[str, ...]
    given: Entries | None
    stack: Node | None
    steps: tuple[Step, ...]


def name_of(node: Node, number: int) -> str:
    name = node.values.get("name") if isinstance(node, Entries) else None
    return name.text if isinstance(name, Scalar) and name.text else f"example {number}"


def read_example(node: Node) -> Example:
    example = fields.entries(node, "an example, with a name, players and steps", KEYS)
    part = example.values.get
    for key in ("players", "steps"):
        if not listed(part(key)):
            raise fields.malformed(example.keys.get(key, example), f"An example needs `{key}`.")
    if part("given") and part("stack"):
        raise fields.malformed(example.keys["stack"], "An example may have `given` or `stack`, but not both.")
    players = tuple(each.text for each in fields.names(part("players"), "a player's name"))
    people = fields.names(part("people"), "a player's name")
    ruleset, seed, given = part("ruleset"), part("seed"), part("given")
    return Example(
        place=example.place,
        ruleset=fields.scalar(ruleset, "the name of a game") if ruleset else None,
        house_rules=tuple(rule for each in listed(part("with")) for rule in _house_rules(each)),
        options=fields.settings(part("options")),
        seed=fields.whole_number(seed) if seed else None,
        players=players,
        people=tuple(fields.one_of(each, "player", players) for each in people),
        given=fields.entries(given, "a layout, like {turn: Ann, hand: ...}") if given else None,
        stack=part("stack"),
        steps=tuple(_step(each, players) for each in _steps(example.values["steps"])),
    )


def _house_rules(node: Node) -> list[tuple[Scalar, dict[str, str]]]:
    if isinstance(node, Entries):
        return [(node.keys[name], fields.settings(options)) for name, options in node.values.items()]
    return [(fields.scalar(node, "the name of a house rule"), {})]


def _steps(node: Node) -> Sequence[Node]:
    if not isinstance(node, Items):
        raise fields.malformed(node, "This should be a list of steps. Start each with a dash.")
    return node.items


def _step(node: Node, players: Sequence[str]) -> Step:
    step = fields.entries(node, "a step, like `Ann: draw` or `expect: {turn: Bo}`")
    keys = [key for key in step.keys.values() if key.text != "refused"]
    if not keys:
        raise fields.malformed(step, "This step does nothing. `refused` goes with a player's line.")
    if len(keys) > 1:
        fields.one_of(keys[1], "player or step", [*players, *_STEP_WORDS, "refused"])
        raise fields.malformed(keys[1], "A step does one thing. Start another with a dash.")
    key, value, refused = keys[0], step.values[keys[0].text], step.values.get("refused")
    verb = key.text
    if verb not in (*_STEP_WORDS, *players):
        verb = fields.one_of(key, "player or step", [*players, *_STEP_WORDS])
    if verb not in _STEP_WORDS:
        text = fields.scalar(value, f"what {verb} types").text
        return Submit(step.place, verb, text, _refusal(refused) if refused else None)
    if refused:
        raise fields.malformed(step.keys["refused"], "Only a player's line can be refused.")
    if verb == "wait":
        return Wait(step.place, _milliseconds(value))
    if verb == "finish":
        return Finish(step.place, fields.one_of(value, "kind of bot", KINDS))
    claims = fields.entries(value, "what must hold, like {turn: Bo}")
    if not claims.values:
        raise fields.malformed(claims, "This `expect` expects nothing.")
    return Expect(step.place, claims)


def _refusal(node: Node) -> str | None:
    answer = fields.yes_or_no(node)
    if answer is None:
        return fields.scalar(node, "true, or words that the reason must hold").text
    return "" if answer else None


def _milliseconds(node: Node) -> int:
    try:
        milliseconds = round(float(fields.scalar(node, "a number of seconds").text) * 1000)
    except (ValueError, OverflowError):
        raise fields.malformed(node, "This should be a number of seconds.") from None
    if not 0 <= milliseconds <= limits.NUMBER:
        raise fields.malformed(node, f"A wait is from 0 to {limits.NUMBER // 1000:,} seconds.")
    return milliseconds
