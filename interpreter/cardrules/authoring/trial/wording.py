"""A trial's report in a player's words."""

from typing import Any

from cardrules.authoring.rulebook import Entry, Section, written
from cardrules.source.text import counted


def in_words(report: dict[str, Any], width: int = 80) -> list[str]:
    """All but the warnings, which are shown as those of `check` are."""
    return written(sections(report), width)


def sections(report: dict[str, Any]) -> list[Section]:
    opening = [Section("The rule", report["text"])] if report["text"] else []
    return [*opening, *map(_moment, report["moments"]), _how_often(report)]


def _moment(moment: dict[str, Any]) -> Section:
    heading = {"near miss": "A near miss for {}", "refused": "{} refuses a move"}.get(
        moment["kind"], "{} at work"
    )
    entries = [
        Entry("Before", _sentence(moment["before"])),
        *(Entry("" if number else "Play", line) for number, line in enumerate(moment["play"])),
        Entry("After", _sentence(moment["after"])),
        Entry("Without it", " ".join(_sentence([each]) for each in moment["without"])),
        Entry("Why not", moment["why"]),
    ]
    return Section(heading.format(moment["rule"]), "", [each for each in entries if each.text])


def _sentence(facts: list[str]) -> str:
    text = "; ".join(facts)
    text = text[:1].upper() + text[1:] if text.startswith(("the ", "no ", "play ", "round ")) else text
    return text if text.endswith((".", "?", "!", ")")) or not text else f"{text}."


def _how_often(report: dict[str, Any]) -> Section:
    steered = f", {report['steered_moves']:,} of them steered towards the rule" * bool(
        report["steered_moves"]
    )
    text = (
        f"Bots made {counted(report['moves'], 'move')} at {report['game']} for {report['players']}{steered}."
    )
    if length := report["length"]:
        verdict = length["verdict"] if " " in length["verdict"] else f"much {length['verdict']}"
        text += f" Matches are {verdict}: {length['with']:,} moves, against {length['without']:,} without it."
        text += f" {length['unfinished']} had to be cut off." * bool(length["unfinished"])
    entries = [Entry(each["name"], _rate(each)) for each in report["rules"]]
    entries += (
        Entry(each["name"], f"Kept one value for up to {counted(each['most_turns'], 'turn')}.")
        for each in report["variables"]
    )
    return Section("How often", text, entries)


def _rate(rule: dict[str, Any]) -> str:
    done, rate = "Was made" if rule["kind"] == "move" else "Made a difference", rule["per_100_moves"]
    if rule["note"]:
        return str(rule["note"])
    if not rule["fired"]:
        return "Was never made." if rule["kind"] == "move" else "Never fired."
    if rule["steered"] or (rule["mattered"] and not rate):
        return "Is rare: it took steering, or many more games, to come up."
    if not rate:
        return "Fired, but made no difference that was seen."
    return (
        f"{done} in about {rate:.0f} of 100 moves."
        if rate >= 10
        else f"{done} once in {100 / rate:,.0f} moves."
    )
