"""A checked ruleset: everything that its files declare, laid over one another.

Declarations compare by identity. `key` is `LAYER:NAME`, which stays the same when other files join or
leave; what `lib/core` and the language declare has its bare name for a key.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from cardrules.model.types import GROUPS, RULE, Expression, Steps, Type
from cardrules.source.diagnostics import Diagnostic, Place, SourceFile

# The file beneath every game, and the actions in it that the engine runs.
CORE = "lib/core"
CORE_ACTIONS = ("set_up", "start_play", "between_rounds", "stalled")


@dataclass(frozen=True, slots=True)
class Word:
    """One of a family of words. `typed` and `shown` are its part in the name of a card."""

    name: str
    typed: str
    shown: str
    called: tuple[str, ...] = ()
    ink: str = ""


@dataclass(frozen=True, slots=True)
class Card:
    """A card's face. `attributes` are its printed words, those that make up its name first."""

    typed: str
    shown: str
    ink: str
    attributes: tuple[tuple[str, str], ...]
    # Its other face, in a pack that has two.
    back: "Card | None" = None

    def __str__(self) -> str:
        return self.typed


@dataclass(eq=False)
class Declaration:
    name: str
    key: str
    place: Place | None = field(default=None, kw_only=True, repr=False)
    layer: str = field(default="", kw_only=True)
    text: str = field(default="", kw_only=True, repr=False)
    clauses: tuple[str, ...] = field(default=(), kw_only=True, repr=False)


@dataclass(eq=False)
class Option(Declaration):
    """`value` is as in a Constant; a player is text, either a name or a seat number from 1."""

    type: Type
    value: object
    default: object = None
    lowest: int | None = None
    highest: int | None = None


@dataclass(eq=False)
class Zone(Declaration):
    """A lone zone, or one pile of a `family`, which is named as in "column 3" for the `label` 3.

    The first of `typed` is one word. Piles that are there `as_needed` are not drawn while they are empty.
    """

    per_player: bool = False
    seen_by: Literal["everyone", "owner", "nobody", "top"] = "nobody"
    family: str = ""
    label: str = ""
    typed: tuple[str, ...] = ()
    shown: str = ""
    laid_out: Literal["", "stack", "row", "fan"] = ""
    per_row: int = 0
    as_needed: bool = False


@dataclass(eq=False)
class Variable(Declaration):
    """`start` uses only constants and options. Without one, it starts as 0, no, none or empty."""

    type: Type
    per: Literal["table", "player", "card"] = "table"
    reset: Literal["turn", "round", "match"] = "round"
    start: Expression | None = None
    shown: str = ""
    private: bool = False
    survives_rewind: bool = False


@dataclass(frozen=True, eq=False)
class Parameter:
    name: str
    type: Type
    default: Expression | None = None


Trigger = Literal["before", "after", "instead_of", "prevent", "allow", "forbid", "adjust", "whenever"]


@dataclass(eq=False)
class Rule(Declaration):
    """Listed in the `rules` of each thing that it names. It sees their parameters by name.

    On a move it also sees `player` and `move`; on a value, `value`. A `whenever` is its `condition`,
    with any `if` joined to it, and sees `player` when `per_player`.
    """

    trigger: Trigger
    targets: tuple[str, ...] = ()
    condition: Expression | None = None
    steps: Steps = ()
    to: Expression | None = None
    per_player: bool = False


@dataclass(eq=False)
class Hook(Declaration):
    """What a rule can name. Its rules see `also` as well as its parameters.

    `already_changed` holds advice for a rule that reads what is, by then, no longer what it seems.
    """

    rules: list[Rule] = field(default_factory=list, kw_only=True, repr=False)
    also: dict[str, Expression] = field(default_factory=dict, kw_only=True, repr=False)
    already_changed: dict[Declaration, str] = field(default_factory=dict, kw_only=True, repr=False)


@dataclass(eq=False)
class Value(Hook):
    """`body` never leads back to this value, though its rules may. `refusal` sees the parameters."""

    parameters: tuple[Parameter, ...]
    type: Type
    body: Expression
    refusal: Expression | None = None
    shown: str = ""
    private: bool = False


@dataclass(eq=False)
class Action(Hook):
    """`resets` go back to their start as it begins. `never_returns` is advice for a rule after it."""

    parameters: tuple[Parameter, ...]
    steps: Steps = field(default=(), repr=False)
    resets: list[Variable] = field(default_factory=list, repr=False)
    never_returns: str = field(default="", repr=False)


@dataclass(frozen=True, eq=False)
class Argument:
    """Something typed after a move's name. Its expressions see `player` and the earlier arguments.

    `source` lists what may be typed, and is None for text and rules. For one thing, `where` sees the
    argument by its name. For a list, `where` judges the first item and `joins` each later one, as
    `choice`; `joins` also sees the list so far by the argument's name. Both are None when anything goes.
    A number may be anything from `lowest` to `highest`, and its `source` is then those worth offering.
    """

    name: str
    type: Type
    source: Expression | None = None
    where: Expression | None = None
    joins: Expression | None = None
    new_rule: bool = False
    by_position: bool = False
    lowest: Expression | None = None
    highest: Expression | None = None
    # Why something that is not in `source` is refused. It sees what `where` does.
    refusal: Expression | None = None

    @property
    def whole(self) -> bool:
        """Whether it is one of the groups of cards in its `source`."""
        return self.source is not None and self.source.type == GROUPS


@dataclass(eq=False)
class Move(Hook):
    """Its expressions and steps see `player`, `move` and the arguments.

    `interrupts` sees only `player`, and `asked`, which is whether they owe an answer. The tests and rules of
    the move that it `counts_as` are already part of its condition and steps.
    """

    typed: tuple[str, ...]
    who: Literal["on turn", "anyone", "reaction"] = "on turn"
    arguments: tuple[Argument, ...] = ()
    condition: Expression | None = None
    refusal: Expression | None = None
    useful: Expression | None = None
    prefer: Expression | None = None
    eager: int = 50
    conduct: bool = False
    secret: bool = False
    seen_as: Expression | None = None
    steps: Steps = field(default=(), repr=False)
    resets: list[Variable] = field(default_factory=list, repr=False)
    obvious: Expression | None = None
    interrupts: Expression | None = None
    counts_as: "Move | None" = None


@dataclass(frozen=True, eq=False)
class Layer:
    """One file in force. `name` is its short name, such as `open-hand`; `key` tells instances apart.

    `amends` is true when it removes an inherited rule or move, or has an `instead_of` with no `if`.
    `reshapes` is true when it changes cards, zones or players.
    """

    key: str
    name: str
    title: str
    text: str
    file: SourceFile
    player_option: Option | None = None
    amends: bool = False
    reshapes: bool = False


@dataclass(frozen=True)
class Addition:
    """A file laid over a game by name or path, with settings for its own options, as typed."""

    name: str
    settings: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Recipe:
    """What was asked for. With `Ruleset.files`, it builds the same ruleset again anywhere."""

    game: str
    additions: tuple[Addition, ...] = ()
    settings: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Looks:
    """How cards may look other than as their zone and their print say. What is not used is None or empty.

    `up` and `down` hold the cards that were turned so. `claim` is the specimen that a card is treated as.
    A specimen is a kind of card, and lies in no zone. While `flipped` is yes, every card shows its back.
    """

    specimens: tuple[Card, ...] = ()
    up: Variable | None = None
    down: Variable | None = None
    claim: Variable | None = None
    flipped: Variable | None = None

    @property
    def marked(self) -> bool:
        """Whether moving or shuffling a card may change how it looks."""
        return bool(self.up or self.down or self.claim)


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """A game with its house rules and options, ready to play. Its fields are not public API."""

    recipe: Recipe
    files: dict[str, str]
    title: str
    text: str
    layers: tuple[Layer, ...]
    # Each table size that is allowed, and why the others are not.
    sizes: tuple[int, ...]
    sizes_reason: str
    words: dict[str, tuple[Word, ...]]
    # One entry for each copy, in the ruleset's own order.
    cards: tuple[Card, ...]
    attributes: dict[str, Value]
    options: tuple[Option, ...]
    zones: tuple[Zone, ...]
    # Without the built-in ones, which are `functions.STATE`.
    variables: tuple[Variable, ...]
    values: tuple[Value, ...]
    actions: tuple[Action, ...]
    moves: tuple[Move, ...]
    rules: tuple[Rule, ...]
    # The recipe's settings, under names that no later file can make unclear.
    settings: tuple[tuple[str, str], ...]
    # Checks an expression that comes later, as in an example: its text, its type if known, and the players.
    read_expression: Callable[[str, Type | None, Sequence[str]], Expression]
    warnings: tuple[Diagnostic, ...] = ()
    looks: Looks = Looks()
    # Runs at each `turn` step, before the turn passes.
    turn_ends: Action | None = None
    measures: tuple[str, ...] = ()
    family: str = ""
    how_to_play: str = ""
    # Which of turn, dealer, direction, hand, deck, score and rounds play no part.
    without: frozenset[str] = frozenset()
    # These are not among `values`. A need takes nothing, a sort key a card, and the others a player.
    needs: tuple[Value, ...] = ()
    sort_by: tuple[Value, ...] = ()
    side: Value | None = None
    timed: Value | None = None

    @property
    def table_values(self) -> tuple[Value, ...]:
        """Those that the engine asks, and no rule can name."""
        return (*self.needs, *self.sort_by, *filter(None, (self.side, self.timed)))

    @property
    def usual_size(self) -> int:
        """The table that bots play at when none is asked for: the one nearest to four."""
        return min(self.sizes, key=lambda size: abs(size - 4))


def usage(move: Move) -> str:
    return " ".join([move.typed[0], *map(_placeholder, move.arguments)])


def _placeholder(argument: Argument) -> str:
    if argument.type == RULE:
        return "RULE [PLAYER]"
    kind = argument.type.item or argument.type
    own = kind.kind == "zone" or argument.lowest or (kind.kind == "word" and not kind.family.isalpha())
    name = "position" if argument.by_position else argument.name if own else str(kind)
    return name.upper() + ("..." if argument.type.item else "")
