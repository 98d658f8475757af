"""A ruleset compiled for one table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from threading import Lock
from types import TracebackType

from cardrules.compiler.hooks import Hooks
from cardrules.compiler.layout import Layout
from cardrules.compiler.lowering import Lowering, Mode
from cardrules.compiler.moves import MoveWriter
from cardrules.compiler.reach import reached
from cardrules.compiler.rendering import Rendering
from cardrules.compiler.runtime import Failure
from cardrules.compiler.statements import Context
from cardrules.compiler.turns import write_turns
from cardrules.compiler.writer import Origin, Writer
from cardrules.model.expressions import Call, Expression, Local
from cardrules.model.ruleset import CORE_ACTIONS, Ruleset, Value


class Program:
    """Generated code and the names of its entry points. It holds no game, so any number may share it."""

    def __init__(self, ruleset: Ruleset, names: tuple[str, ...], mode: Mode) -> None:
        self.ruleset = ruleset
        self.names = names
        self.mode = mode
        self.layout = layout = Layout(ruleset, len(names))
        self._lock = Lock()
        self._writer = writer = Writer()
        self._lowering = Lowering(ruleset, layout, names, mode)
        self._rendering = Rendering(writer, layout, mode)
        self._on_demand: dict[tuple[Expression, tuple[str, ...]], str] = {}
        self.chunks = writer.chunks
        self.settings = {option.key: self._lowering.setting(option) for option in ruleset.options}
        core = {action.key: action for action in ruleset.actions if action.key in CORE_ACTIONS}
        values = {value.key: value for value in ruleset.values}
        moves = [move for move in ruleset.moves if not (mode.bots and move.conduct)]
        whenevers = [rule for rule in ruleset.rules if rule.trigger == "whenever"]
        steps = tuple(step for rule in whenevers for step in rule.steps)
        reachable = reached(steps, [*core.values(), *moves], conduct=not mode.bots)
        context = Context(layout, mode, writer, self._lowering, self._rendering, set(reachable))
        with self._compiling():
            hooks = Hooks(context)
            self.actions = {key: hooks.action(action) for key, action in core.items()}
            whenever = hooks.whenever(whenevers)
            self.whenever = whenever.name
            writers = [MoveWriter(context, move) for move in moves]
            self.moves = [each.write(hooks) for each in writers]
            self.starts = {v.key: self._function(v.start, ()) for v in ruleset.variables if v.start}
            self.sees = _call_of(values["sees"]) if values["sees"].rules else None
            self.displays = {value: _call_of(value) for value in ruleset.values if value.shown}
            self.standing = _call_of(values["standing"])
            self.reads_clock = self._rendering.reads_clock
            written = list(zip(writers, self.moves, strict=True))
            self.turns = write_turns(context, written, whenever, values["standing"]) if mode.bots else ""

    def on_demand(self, expression: Expression, names: tuple[str, ...]) -> str:
        """A function for an expression that play itself never needs, such as a reason for a refusal."""
        with self._lock:
            if (expression, names) not in self._on_demand:
                with self._compiling():
                    self._on_demand[expression, names] = self._function(expression, names)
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
        scope = {name: self._lowering.fresh() for name in names}
        term = self._lowering.term(expression, scope)
        return self._rendering.function(term, [name.data for name in scope.values()], None)[0]

    @contextmanager
    def _compiling(self) -> Iterator[None]:
        try:
            yield
            self._writer.flush()
        except (RecursionError, MemoryError):
            raise Failure("its values or actions are nested too deeply") from None


def _call_of(value: Value) -> Call:
    return Call(value.type, value, tuple(Local(each.type, each.name) for each in value.parameters))


@lru_cache(maxsize=48)
def compiled(ruleset: Ruleset, names: tuple[str, ...], mode: Mode) -> Program:
    """Raises Failure if the ruleset cannot be compiled for these players."""
    return Program(ruleset, names, mode)
