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


@click.command()
@click.option("--with", "--set", multiple=True, hidden=True, expose_value=False)
@idle_seed_option
def command() -> None:
    """List the shipped games and house rules."""
    listings = catalogue()
    sections = [
        Section(heading, text, [_entry(each) for each in listings if each.kind == kind])
        for kind, (heading, text) in _HEADINGS.items()
    ]
    echo("\n".join(written(sections, page_width())))


def _entry(listing: Listing) -> Entry:
    opening = re.split(r"(?<=\.) ", listing.text, maxsplit=1)[0]
    games = [name for name in listing.needs if not name.startswith("lib/")]
    only = f" For {joined(games)}." if games and listing.kind == "house rule" else ""
    return Entry(listing.name, opening + only)
