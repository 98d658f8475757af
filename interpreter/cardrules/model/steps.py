"""Typed steps, as the checker hands them to the compiler. Defaults are already filled in."""

from collections.abc import Iterator
from typing import Literal

from cardrules.model.expressions import Expression, Local, Read
from cardrules.model.ruleset import Action, Move
from cardrules.model.types import Step as Step
from cardrules.model.types import Steps as Steps
from cardrules.source.trees import tree_node


@tree_node
class Let(Step):
    """Names a value for the rest of its list of steps."""

    name: str
    value: Expression


@tree_node
class Assign(Step):
    """Both `set` and `add`. A Local target was made by `let`, `ask` or `pick`."""

    target: Read | Local
    value: Expression


@tree_node
class Put(Step):
    """`what` is a list of cards, or a number of cards off the top of `source`."""

    what: Expression
    source: Expression | None
    destination: Expression
    under: bool


@tree_node
class Effect(Step):
    """A verb that only hands its arguments to the engine: its subject, then its keys, as `VERBS` has them.

    `end_round` has one argument, which says whether the round is dealt again. `record` has a name
    and a number.
    """

    verb: str
    arguments: tuple[Expression, ...]


@tree_node
class Perform(Step):
    """One argument for each of the action's parameters, in their order."""

    action: Action
    arguments: tuple[Expression, ...]


@tree_node
class If(Step):
    condition: Expression
    then: Steps
    otherwise: Steps = ()


@tree_node
class ForEach(Step):
    """Also `repeat`, over a `range`. A `where` is already part of `source`."""

    variable: str
    source: Expression
    body: Steps


@tree_node
class While(Step):
    condition: Expression
    body: Steps


@tree_node
class Stop(Step):
    scope: Literal["steps", "move"]


@tree_node
class Pick(Step):
    name: str
    source: Expression


@tree_node
class Ask(Step):
    """`who` is a player, or a list of players for whom `body` then runs one by one.

    All expressions but `who` see `asked`; `prefer` also sees `choice`; `body` sees `asked`, `place` and
    `name`. A `where` is already part of `options`. With `count`, the answer is a list. For a new rule,
    `options` is an empty list of rules. `prefer_together` sees `choices`, a whole answer of several.
    """

    who: Expression
    question: Expression
    options: Expression
    name: str
    count: Expression | None = None
    none_word: str = ""
    default: Expression | None = None
    prefer: Expression | None = None
    secret: bool = False
    race: bool = False
    new_rule: bool = False
    body: Steps = ()
    by_position: bool = False
    prefer_together: Expression | None = None


@tree_node
class Vote(Step):
    """`bots` sees `voter`; `then` and `otherwise` see `ayes` and `noes`."""

    question: Expression
    voters: Expression
    share: Expression
    consent: Expression
    bots: Expression | None
    then: Steps
    otherwise: Steps


@tree_node
class Pause(Step):
    message: Expression
    reactions: tuple[Move, ...]
    then: Steps
    otherwise: Steps


def every_step(steps: Steps) -> Iterator[Step]:
    """These steps and those nested in them."""
    for step in steps:
        yield step
        for name in ("then", "otherwise", "body"):
            if block := getattr(step, name, ()):
                yield from every_step(block)
