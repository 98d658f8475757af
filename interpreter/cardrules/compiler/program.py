"""A ruleset compiled for one table."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from threading import RLock
from types import TracebackType

from cardrules.compiler.hooks import Hooks
from cardrules.compiler.lowering import Lowering, Mode
from cardrules.compiler.moves import MoveTerms
from cardrules.compiler.python.routines import Routines
from cardrules.compiler.python.turns import write_turns
from cardrules.compiler.reach import reached, whenever_steps
from cardrules.compiler.runtime import Failure
from cardrules.compiler.statements import Origin
from cardrules.model.expressions import Call, Expression, Local
from cardrules.model.ruleset import CORE_ACTIONS, Ruleset, Value
from cardrules.model.types import NONE
from cardrules.source.trees import collector_paused

# The deepest values and actions that the checker allows take a few frames at each level.
_DEEPEST = 12_000
# That depth is the whole process's, so programs take turns.
_COMPILING = RLock()


class Program:
    """Generated code and the names of its entry points. It holds no game, so any number may share it."""

    def __init__(self, ruleset: Ruleset, names: tuple[str, ...], mode: Mode) -> None:
        self.ruleset = ruleset
        self.names = names
        self.mode = mode
        self._on_demand: dict[tuple[Expression, tuple[str, ...]], str] = {}
        core = {action.key: action for action in ruleset.actions if action.key in CORE_ACTIONS}
        core |= {"turn_ends": ruleset.turn_ends} if ruleset.turn_ends else {}
        values = {value.key: value for value in ruleset.values}
        moves = [move for move in ruleset.moves if not (mode.bots and move.conduct)]
        whenevers = [rule for rule in ruleset.rules if rule.trigger == "whenever"]
        reachable = reached(whenever_steps(ruleset), [*core.values(), *moves], conduct=not mode.bots)
        self._lowering = lowering = Lowering(ruleset, names, mode, reachable)
        self._code = Routines(lowering)
        self.layout, self.chunks = lowering.layout, self._code.source.chunks
        self.settings = {option.key: lowering.setting(option) for option in ruleset.options}
        with self._compiling():
            hooks = Hooks(lowering)
            self.actions = {key: hooks.action(action) for key, action in core.items()}
            whenever = hooks.whenever(whenevers)
            self.whenever = whenever.name
            lowered = [MoveTerms(lowering, move) for move in moves]
            self.moves = [each.code(hooks) for each in lowered]
            self.starts = {v.key: self._function(v.start, ()) for v in ruleset.variables if v.start}
            self.sees = _call_of(values["sees"]) if values["sees"].rules else None
            self.displays = {value: _call_of(value) for value in ruleset.values if value.shown}
            self.calls = {value: _call_of(value) for value in ruleset.table_values}
            self.standing = _call_of(values["standing"])
            self._code.write_wanted()
            self.reads_clock = self._code.reads_clock
            both = list(zip(lowered, self.moves, strict=True))
            self.turns = write_turns(self._code, both, whenever, values["standing"]) if mode.bots else ""

    def on_demand(self, expression: Expression, names: tuple[str, ...]) -> str:
        """A function for an expression that play itself never needs, such as a reason for a refusal."""
        if (expression, names) not in self._on_demand:
            with self._compiling():
                name = self._function(expression, names)
            self._on_demand[expression, names] = name
        return self._on_demand[expression, names]

    def origins(self, traceback: TracebackType | None) -> Iterator[Origin]:
        """The declaration and place of each generated line in a traceback, outermost first."""
        while traceback:
            code = traceback.tb_frame.f_code
            if code.co_filename.startswith("<ruleset "):
                yield self.chunks[int(code.co_filename[9:-1])].origins[traceback.tb_lineno - 1]
            traceback = traceback.tb_next

    def dump(self) -> str:
        """The generated source, with the place in the ruleset that each line comes from."""
        lines = (zip(chunk.source.splitlines(), chunk.origins, strict=False) for chunk in self.chunks)
        return "\n".join(
            f"{text}  # {place}" if place else text for part in lines for text, (_, place) in part
        )

    def _function(self, expression: Expression, names: Sequence[str]) -> str:
        scope = {name: self._lowering.fresh(NONE) for name in names}
        return self._lowering.function(self._lowering.term(expression, scope), scope.values(), None)

    @contextmanager
    def _compiling(self) -> Iterator[None]:
        with _COMPILING:
            usual = sys.getrecursionlimit()
            sys.setrecursionlimit(max(usual, _DEEPEST))
            try:
                yield
                self._code.write_wanted()
                self._code.source.flush()
            except (RecursionError, MemoryError):
                raise Failure("its values or actions are nested too deeply") from None
            finally:
                sys.setrecursionlimit(usual)


def _call_of(value: Value) -> Call:
    return Call(value.type, value, tuple(Local(each.type, each.name) for each in value.parameters))


@lru_cache(maxsize=48)
@collector_paused()
def compiled(ruleset: Ruleset, names: tuple[str, ...], mode: Mode) -> Program:
    """Raises Failure if the ruleset cannot be compiled for these players."""
    return Program(ruleset, names, mode)
