"""Collects generated Python: its functions, its table of constants, and where each line came from."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from types import CodeType
from typing import Any

from cardrules.compiler.statements import Origin

# Work below this is not charged where it happens, but added to what its caller is charged.
LIGHT = 500
_HEAVY_BRANCH = 300
_SHORT = 30


@dataclass(frozen=True)
class Chunk:
    """Compiled source, with the constants that it brings in and the origin of each line."""

    source: str
    code: CodeType
    constants: dict[str, Any]
    origins: tuple[Origin, ...]


class Function:
    """One function being written. `weight` is the most work that it does without charging for it."""

    def __init__(self, name: str, parameters: Iterable[str], origin: Origin) -> None:
        self.name = name
        self.parameters = tuple(parameters)
        self.origin = self.home = origin
        # It has no loop and no return.
        self.flat = True
        self.weight = 1
        self.globals: set[str] = set()
        self.lines: list[tuple[str, Origin]] = []
        self._indent = 1

    def line(self, text: str) -> None:
        self.lines.append(("    " * self._indent + text, self.origin))

    def forget(self, names: Sequence[str]) -> None:
        """Marks what is kept under these names as not worked out yet."""
        if names:
            self.line(f"{' = '.join(names)} = ...")

    @property
    def is_short(self) -> bool:
        """Whether its lines could stand in place of a call."""
        return self.flat and len(self.lines) <= _SHORT

    def write_out(self, callee: "Function", arguments: Sequence[str]) -> None:
        """No two functions share the name of a parameter or a `let`, so none needs renaming."""
        for parameter, argument in zip(callee.parameters, arguments, strict=True):
            self.line(f"{parameter} = {argument}")
        self.lines += [("    " * (self._indent - 1) + text, origin) for text, origin in callee.lines]
        self.globals |= callee.globals

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        """The lines written meanwhile go under a header, if there is one."""
        if not header:
            yield
            return
        self.line(f"{header}:")
        self._indent += 1
        written = len(self.lines)
        yield
        if len(self.lines) == written:
            self.line("pass")
        self._indent -= 1

    @contextmanager
    def loop(self, header: str, times: str, least: int = 0) -> Iterator[None]:
        """A loop that pays for its own work: `times` rounds in advance, or else each as it starts."""
        outside, self.weight = self.weight, least
        position, origin = len(self.lines), self.origin
        with self.block(header):
            yield
        if times:
            self.charge(f"{times} * {self.weight + 1}", position, self._indent, origin)
        else:
            self.charge(str(self.weight + 1), position + 1, self._indent + 1, origin)
        self.weight = outside + 1

    @contextmanager
    def paying_if_heavy(self) -> Iterator[None]:
        """A heavy branch pays for itself, so that the way round it may need no charge at all."""
        outside, position, origin = self.weight, len(self.lines), self.origin
        yield
        if self.weight - outside > _HEAVY_BRANCH:
            self.charge(str(self.weight - outside), position, self._indent, origin)
            self.weight = outside

    def charge(self, amount: str, position: int, indent: int, origin: Origin) -> None:
        self.globals.add("fuel")
        line = f"{'    ' * indent}if (fuel := fuel - {amount}) < 0: overworked()"
        self.lines.insert(position, (line, origin))


class Source:
    def __init__(self) -> None:
        self._serial = count(1)
        self._names: dict[object, str] = {}
        self._kept: list[object] = []
        self._constants: dict[str, Any] = {}
        self._lines: list[tuple[str, Origin]] = []
        self.chunks: list[Chunk] = []

    def name(self, prefix: str) -> str:
        return f"{prefix}{next(self._serial)}"

    def constant(self, value: object, prefix: str = "k") -> str:
        """Code for a value. Only numbers and the like are written out: text never enters the source."""
        if value is None or isinstance(value, int):
            return f"({value})" if value and value < 0 else str(value)
        if id(value) not in self._names:
            self._kept.append(value)
            # Equal tables share a name. Their types count too, since True equals 1.
            equal = (value, *map(type, value)) if isinstance(value, tuple | frozenset) else id(value)
            self._names[id(value)] = name = self._names.setdefault(equal, self.name(prefix))
            self._constants.setdefault(name, value)
        return self._names[id(value)]

    def finish(self, function: Function, *, always_charge: bool = False) -> int:
        """Adds a function to the source, and gives the work that a call of it leaves uncharged."""
        origin = function.home
        if always_charge or function.weight > LIGHT:
            function.charge(str(function.weight), 0, 1, origin)
            function.weight = 1
        self.statement(f"def {function.name}({', '.join(function.parameters)}):", origin)
        if function.globals:
            self.statement(f"    global {', '.join(sorted(function.globals))}", origin)
        self._lines += function.lines or [("    pass", origin)]
        self.statement("")
        return function.weight

    def statement(self, text: str, origin: Origin = (None, None)) -> None:
        self._lines.append((text, origin))

    def flush(self) -> None:
        """Compiles what was written since the last time."""
        source = "\n".join(text for text, _ in self._lines)
        code = compile(source, f"<ruleset {len(self.chunks)}>", "exec")
        self.chunks.append(Chunk(source, code, self._constants, tuple(origin for _, origin in self._lines)))
        self._constants, self._lines = {}, []
