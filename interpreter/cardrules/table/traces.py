"""How `--trace` shows a rule that was tried."""

from cardrules.engine.records import Trace
from cardrules.source.text import plain


def describe(trace: Trace) -> str:
    """One line: whether the rule fired, on what, and the values that decided it."""
    line = f"{'fired' if trace.fired else 'not fired'}: {trace.rule}"
    if trace.on:
        line += f", on {trace.on}"
    if trace.condition:
        line += f", as `{' '.join(trace.condition.split())}` is {'true' if trace.fired else 'false'}"
    if trace.values:
        line += ": " + ", ".join(f"{part} is {value or 'empty'}" for part, value in trace.values)
    return plain(f"{line} ({trace.place})")
