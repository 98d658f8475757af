"""A simulation's findings as text and bar charts, 80 columns wide."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from cardrules.simulation.findings import Bar, Command, Section
from cardrules.source.text import plain

_WIDTH = 80
_BAR = 24
_LABEL = 32


def as_text(sections: Sequence[Section], block: str = "#") -> str:
    """Bars are drawn with `block`."""
    return "\n\n".join("\n".join(_lines(section, block)) for section in sections)


def _lines(section: Section, block: str) -> Iterator[str]:
    yield from _wrapped(section.heading, "")
    for line in section.lines:
        if isinstance(line, Command):
            yield f"    {plain(line.text)}"
        else:
            yield from _wrapped(line, "  " if section.heading else "")
    if section.bars:
        yield from _bars(section.bars, block)
    widths = [max(map(len, column)) for column in zip(*section.table, strict=True)]
    for name, *figures in section.table:
        yield "  ".join(["", plain(name).ljust(widths[0]), *map(str.rjust, figures, widths[1:])])


def _bars(bars: Sequence[Bar], block: str) -> Iterator[str]:
    width = min(max(len(bar.label) for bar in bars), _LABEL)
    most = max(bar.size for bar in bars) or 1
    for bar in bars:
        *above, last = wrap(plain(bar.label), width) or [""]
        yield from (f"  {line}" for line in above)
        yield f"  {last:{width}}  {block * round(_BAR * bar.size / most):{_BAR}}  {bar.figures}"


def _wrapped(text: str, indent: str) -> list[str]:
    return wrap(
        plain(text),
        _WIDTH,
        initial_indent=indent,
        subsequent_indent=f"{indent}  ",
        break_on_hyphens=False,
        break_long_words=False,
    )
