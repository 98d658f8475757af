"""A simulation's findings as one page with charts. It has no script, and loads nothing."""

from collections.abc import Iterator, Sequence
from html import escape

from cardrules.simulation.findings import Bar, Command, Section
from cardrules.source.text import plain

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 48rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; line-height: 1.25; }
h2 { font-size: 1.1rem; margin: 0 0 .4rem; }
section { margin: 1.6rem 0; }
p { margin: .25rem 0; }
pre { overflow-x: auto; }
table { width: 100%; margin-top: .6rem; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th { font-weight: normal; text-align: left; }
td { text-align: right; white-space: pre-wrap; }
th, td { padding: .1rem .6rem .1rem 0; font-size: .9rem; }
.bar { width: 45%; }
svg { display: block; width: 100%; height: 1.1rem; }
rect { fill: #2f8f6b; }
.pairs tr:nth-child(odd) rect { fill: #9aa5ad; }
.pairs tr:nth-child(even) > * { padding-bottom: .6rem; }
line { stroke: currentColor; stroke-width: 2; }
</style>
"""


def as_page(sections: Sequence[Section]) -> str:
    (title, *about), rest = sections[0].lines, sections[1:]
    parts = [_tag("title", str(title)), "<main>", _tag("h1", str(title)), *map(_line, about)]
    for section in rest:
        parts += ["<section>", *_section(section), "</section>"]
    return _HEAD + "\n".join([*parts, "</main>\n"])


def _section(section: Section) -> Iterator[str]:
    if section.heading:
        yield _tag("h2", section.heading)
    yield from map(_line, section.lines)
    if bars := section.bars or section.sketch:
        most = max(bar.span[1] if bar.span else bar.size for bar in bars) or 1
        yield '<table class="pairs">' if section.sketch else "<table>"
        yield from (f"<tr>{_tag('th', b.label)}{_drawn(b, most)}{_tag('td', b.figures)}</tr>" for b in bars)
        yield "</table>"
    if section.table:
        rows = (
            _tag("th", name) + "".join(_tag("td", each) for each in rest) for name, *rest in section.table
        )
        yield from ("<table>", *(f"<tr>{row}</tr>" for row in rows), "</table>")


def _drawn(bar: Bar, most: float) -> str:
    shapes = f'<rect width="{max(bar.size, 0) / most:.2%}" height="100%" rx="2"/>'
    if bar.span:
        shapes += f'<line x1="{bar.span[0] / most:.2%}" x2="{bar.span[1] / most:.2%}" y1="50%" y2="50%"/>'
    return f'<td class="bar"><svg aria-hidden="true">{shapes}</svg></td>'


def _line(line: str | Command) -> str:
    return _tag("pre", line.text) if isinstance(line, Command) else _tag("p", line)


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(plain(text))}</{name}>"
