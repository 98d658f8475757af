"""Statements and routines: what steps, rules and moves come to, over terms."""

from dataclasses import dataclass, field

from cardrules.compiler.terms import Local, Term
from cardrules.model.ruleset import Declaration, Rule
from cardrules.model.types import Step, Type
from cardrules.source.diagnostics import Place
from cardrules.source.trees import tree_node

Origin = tuple[Declaration | None, Place | None]


@tree_node
class Statement:
    origin: Origin


Block = list[Statement]


@dataclass(eq=False)
class Routine:
    """One function of the program. If `stoppable`, `stop: move` ends it and nothing more."""

    name: str
    parameters: tuple[Local, ...]
    owner: Declaration | None
    body: Block = field(default_factory=list)
    stoppable: bool = False

    @property
    def entry(self) -> str:
        """Its name, or "" if it does nothing."""
        return self.name if self.body else ""


@tree_node
class Let(Statement):
    """With several names the value is taken apart, and with none it is only worked out."""

    names: tuple[Local, ...]
    value: Term


@tree_node
class Store(Statement):
    slot: Term
    value: Term


@tree_node
class Put(Statement):
    """`what` is cards, or a number off the top of `source`. If `quick`, the machine need not see it."""

    what: Term
    counted: bool
    source: Term | None
    destination: Term
    under: bool
    quick: bool


@tree_node
class If(Statement):
    test: Term
    then: Block
    otherwise: Block


@tree_node
class For(Statement):
    """It pays for its own rounds, unless they are known to be at `most` a few."""

    names: tuple[Local, ...]
    items: Term
    body: Block
    most: int = 0


@tree_node
class While(Statement):
    test: Term
    body: Block


@tree_node
class Return(Statement):
    value: Term | None = None


@tree_node
class Run(Statement):
    """If `near`, a short routine may be written out in place of the call."""

    routine: Routine
    args: tuple[Term, ...]
    near: bool = False


@tree_node
class Busy(Statement):
    """While the body runs, the service `idle` says no of the rule."""

    rule: Rule
    body: Block


@dataclass(frozen=True, eq=False)
class Site:
    """What the engine needs to know about one `ask` or `vote`.

    `prefer` and `prefer_together` name routines, which take the same further arguments.
    """

    step: Step = field(repr=False)
    type: Type
    prefer: str = ""
    none_word: str = ""
    has_default: bool = False
    several: bool = False
    secret: bool = False
    race: bool = False
    new_rule: bool = False
    by_position: bool = False
    prefer_together: str = ""
    ballot: bool = False
