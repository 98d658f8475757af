"""A table as it is ordered on the page: what there is to choose from, and the plan that a choice makes."""

import re
from collections.abc import Iterable
from functools import cache

from cardrules.authoring.catalogue import Listing, catalogue
from cardrules.authoring.rulebook import setting_text
from cardrules.bots.kinds import LEVELS
from cardrules.checker.fields import part
from cardrules.checker.loader import build
from cardrules.model.ruleset import Addition, Option, Recipe, Ruleset
from cardrules.source.reader import read_nodes
from cardrules.source.shelf import Shelf
from cardrules.source.text import tidy
from cardrules.table.plan import Plan
from cardrules.table.rehearsals import rehearse_start
from cardrules.table.table import PEOPLES_PACE
from cardrules.web.faces import faces
from cardrules.web.shapes import Data

OWN_FILE = "my-rules.yaml"
_SAMPLE = 4

_listings = cache(catalogue)


def games() -> Data:
    """The largest family comes first."""
    found = [each for each in _listings() if each.kind == "game"]
    families = [each.family for each in found]
    found.sort(key=lambda each: (not each.family, -families.count(each.family), each.family))
    return {"games": [_titled(each) | {"family": each.family or "Other"} for each in found], "levels": LEVELS}


def has_yaml(order: Data) -> bool:
    return bool(order.get("own")) and order["own"]["kind"] == "yaml"


def own_rule(order: Data) -> tuple[str, Shelf]:
    """The name of what the guest wrote, and a shelf that has it and reaches no file."""
    text = order["own"]["text"] if order.get("own") else ""
    if has_yaml(order):
        return OWN_FILE, Shelf({OWN_FILE: tidy(text)}, disk=False)
    return " ".join(text.split()), Shelf(disk=False)


def is_whole_game(order: Data) -> bool:
    """Raises RulesetError."""
    if not has_yaml(order):
        return False
    name, shelf = own_rule(order)
    top = read_nodes(shelf.read(name))
    return not part(top, "for") and bool(part(top, "extends") or part(top, "players"))


def ruleset_of(order: Data) -> Ruleset:
    """Raises RulesetError."""
    own, shelf = own_rule(order)
    game, rules = order["game"], [*order.get("with", ())]
    if is_whole_game(order):
        game = own
    elif own:
        rules.append(own)
    return build(Recipe(game, tuple(map(Addition, rules)), tuple(order.get("set", {}).items())), shelf)


def plan_of(order: Data) -> Plan:
    return Plan(
        ruleset_of(order),
        bots=order.get("bots", 0),
        kinds=(order.get("level", "normal"),),
        pace=order.get("pace", PEOPLES_PACE),
        patience=order.get("seconds", 60) * 1000 or None,
        starts_when_full=False,
    )


def rehearse(order: Data) -> None:
    """Raises RulesetError."""
    plan = plan_of(order)
    if player := order.get("player", "").strip():
        rehearse_start(plan, [*plan.seating([player])])


def set_up(order: Data) -> Data:
    """Raises RulesetError, which explains a clash."""
    ruleset, ticked = ruleset_of(order), order.get("with", ())
    drawn = [*faces(ruleset).values()]
    owners = {layer.key: layer.name for layer in ruleset.layers}
    return {
        "title": ruleset.title,
        "how_to_play": how_to_play(ruleset),
        "sizes": ruleset.sizes,
        "usual_size": ruleset.usual_size,
        # An odd step, so that neither the ranks nor the suits repeat.
        "sample": drawn[:: -(len(drawn) // _SAMPLE | 1)][:_SAMPLE][::-1],
        "house_rules": house_rules(ruleset, ticked),
        "options": [_option(each, ruleset, owners[each.layer], ticked) for each in ruleset.options],
    }


def how_to_play(ruleset: Ruleset) -> list[tuple[str, str]]:
    """It is laid out for a terminal. A phone gets paragraphs, and terms with what they mean."""
    rows: list[tuple[str, str]] = []
    margin = None
    for line in (ruleset.how_to_play or ruleset.text).splitlines():
        cells, indent = re.split(r" {2,}", line.strip()), len(line) - len(line.lstrip())
        if not line.strip():
            margin = None
        elif (
            margin is not None and len(cells) == 1 and (indent > margin if rows[-1][0] else indent == margin)
        ):
            rows[-1] = rows[-1][0], f"{rows[-1][1]} {cells[0]}"
        else:
            cells = [""] * (len(cells) % 2) + cells
            rows += zip(cells[::2], cells[1::2], strict=True)
            margin = indent
    return rows


def house_rules(ruleset: Ruleset, ticked: Iterable[str] = ()) -> list[Data]:
    """The shipped ones that are for this game, and are not part of it already."""
    beneath = {layer.file.key for layer in ruleset.layers}
    part_of_it = {layer.name for layer in ruleset.layers} - {*ticked}
    return [
        _titled(each)
        for each in sorted(_listings(), key=lambda each: each.kind != "variant")
        if each.kind != "library" and beneath & {*each.needs} and each.name not in part_of_it
    ]


def _titled(listing: Listing) -> Data:
    return {"name": listing.name, "title": listing.title, "text": listing.text}


def _option(option: Option, ruleset: Ruleset, owner: str, ticked: Iterable[str]) -> Data:
    rule, kind = owner if owner in ticked else "", option.type
    words = [word.name for word in ruleset.words.get(kind.family, ())] if kind.kind == "word" else []
    return {
        "name": f"{rule}.{option.name}" if rule else option.name,
        "rule": rule,
        "text": option.text,
        "value": setting_text(option.value),
        "choices": ["yes", "no"] if kind.kind == "yes/no" else words,
        "number": kind.kind == "number",
        "lowest": option.lowest,
        "highest": option.highest,
    }
