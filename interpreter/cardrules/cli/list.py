"""`cardrules list`."""

import re

import click

from cardrules.authoring.catalogue import Listing, catalogue
from cardrules.authoring.rulebook import Entry, Section, written
from cardrules.cli.common import echo, idle_seed_option, page_width
from cardrules.source.text import joined

_HEADINGS = {
    "game": ("Games", "Play one with `cardrules play GAME`, or read it with `cardrules rules GAME`."),
    "variant": ("Variants", "Add one to its game with `--with NAME`."),
    "house rule": ("House rules", "Add any of them with `--with NAME`."),
    "library": ("Libraries", "Build a game on them with `extends`."),
}
_BY_FAMILY = ("game", "house rule")


@click.command()
@click.option("--with", "--set", multiple=True, hidden=True, expose_value=False)
@idle_seed_option
def command() -> None:
    """List the shipped games and house rules."""
    listings = catalogue()
    sections = []
    for kind, (heading, text) in _HEADINGS.items():
        families: dict[str, list[Entry]] = {}
        for each in listings:
            if each.kind == kind:
                families.setdefault(each.family if kind in _BY_FAMILY else "", []).append(_entry(each))
        for number, family in enumerate(sorted(families, key=lambda name: (not name, name))):
            title = f"{heading}: {family or 'other'}" if len(families) > 1 else heading
            sections.append(Section(title, "" if number else text, families[family]))
    echo("\n".join(written(sections, page_width())))


def _entry(listing: Listing) -> Entry:
    opening = re.split(r"(?<=\.) ", listing.text, maxsplit=1)[0]
    games = [name for name in listing.needs if not name.startswith("lib/")]
    only = f" For {joined(games)}." if games and listing.kind == "house rule" else ""
    return Entry(listing.name, opening + only)
