"""Making trees cheaply: those of YAML, of syntax, and of typed expressions and steps."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

_Class = TypeVar("_Class")


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
def tree_node(cls: type[_Class]) -> type[_Class]:
    """A dataclass that compares by identity, and that only the type checker holds to be frozen.

    Every command defines some forty of these as it starts. A frozen dataclass takes three times as long to
    define, and twice as long to make.
    """
    for name, value in (("__doc__", cls.__doc__ or cls.__name__), ("__repr__", _shown)):
        setattr(cls, name, value)
    return dataclass(eq=False, repr=False)(cls)


@contextmanager
def collector_paused() -> Iterator[None]:
    """The collector would walk a growing tree over and over, and make a large file slower by the line."""
    # Only whoever finds it running stops it, or two threads could leave it stopped.
    if running := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


def _shown(node: Any) -> str:
    parts = (repr(getattr(node, each.name)) for each in fields(node) if each.repr)
    return f"{type(node).__name__}({', '.join(parts)})"
