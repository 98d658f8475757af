"""Names that nothing uses."""

import re

from cardrules.checker.fields import every_scalar, part
from cardrules.checker.names import Entry, Names, Space
from cardrules.checker.problems import Problems
from cardrules.checker.sheets import Sheet
from cardrules.source.text import quote

_WORD = re.compile(r"\w+")
_REMEDIES = {
    "options": 'To give that one a new default, use "set".',
    "variables": "To share that one, leave this out.",
    "values": 'To change that one, write a rule with "adjust", "allow" or "forbid".',
    "actions": 'To change that one, write a rule with "instead_of" or "after".',
}


def warn_of_unused(names: Names, sheets: list[Sheet], problems: Problems) -> None:
    """A file that another extends is a library, whose names are there for others to use."""
    own = {
        sheet.key: sheet
        for sheet in sheets
        if not sheet.is_extended and not sheet.file.key.startswith("lib/")
    }
    removed = [e.node for section in ("rules", "moves") for e in names.section(section) if e.removed]
    unchecked = [*removed, *(sheet["examples"] for sheet in own.values())]
    mentioned = {
        word for node in unchecked for each in every_scalar(node) for word in _WORD.findall(each.text)
    }
    for section in _REMEDIES:
        for entry in names.section(section):
            in_use = entry.used or part(entry.node, "shown") or (section, entry.name) == ("options", "dealer")
            if (
                entry.sheet.key in own
                and not in_use
                and (entry.name not in mentioned or _hidden(names, entry))
            ):
                told = f"Nothing uses the {entry.noun} {quote(entry.name)}."
                if hidden := _hidden(names, entry):
                    told += (
                        f" It does not replace the one in {hidden.sheet.name}. {_REMEDIES[hidden.section]}"
                    )
                problems.warn(entry.key.place, told, "unused")
    for zone in names.zones.values():
        if zone.layer in own and zone.name not in names.used_zones and zone.name not in mentioned:
            problems.warn(zone.place, f"Nothing uses the zone {quote(zone.name)}.", "unused")
    for name, binding in names.lets:
        if not binding.used:
            problems.warn(name.place, f"No later step uses {quote(name.text)}.", "unused")


def _hidden(names: Names, entry: Entry) -> Entry | None:
    space: Space = "action" if entry.section == "actions" else "term"
    return names.nearest(space, entry.name, entry.sheet.sight & ~entry.sheet.bit)
