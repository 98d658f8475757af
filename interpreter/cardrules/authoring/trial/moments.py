"""One stretch of play as a player would tell it, and as an example that passes."""

import json
from collections.abc import Iterator
from typing import Any

from cardrules.authoring.trial.differences import Difference
from cardrules.authoring.trial.games import Stretch
from cardrules.authoring.trial.subject import Subject
from cardrules.engine.narration import Tried
from cardrules.engine.probe import Probe, Slot
from cardrules.engine.records import CLOCKWISE
from cardrules.examples.expectations import called, row_of
from cardrules.examples.games import Games
from cardrules.examples.runner import run_example
from cardrules.examples.suites import read_suite
from cardrules.model.expressions import Constant, Setting
from cardrules.model.ruleset import Card, Move, Option, Rule, Variable, Zone
from cardrules.model.types import NUMBER
from cardrules.source.text import counted, joined

Data = dict[str, Any]
_LONGEST_HAND = 12
_LONGEST_LOG = 8
# Of a stack such as the deck, an example lists this many cards.
_TOP_OF_A_STACK = 6
_AS_USUAL = f"play goes {CLOCKWISE}"
_PROBE = "<moment>.json"


def fired(subject: Subject, part: Rule | Move, stretch: Stretch, found: Difference) -> Data:
    before, player = stretch.before, found.player
    told = _moment(subject, part, "fired", stretch)
    if found.kind == "play" or not before:
        twin, refusal = stretch.without({part.key}) if isinstance(part, Rule) else (None, "")
        if twin:
            otherwise = [f"It is refused: {refusal}"] if refusal and not twin.game.inputs else _log(twin)
            told["without"] = [each for each in otherwise if each not in told["play"]]
            told["without"] += [] if refusal else _changes(subject, stretch.after, twin)
        return told | {"example": _example(subject, part, stretch, _steps(stretch))}
    steps: list[Data] = []
    if found.kind == "refused":
        play = [f"{player} may not `{found.line}`: {before.game.why(player, found.line)}"]
        otherwise, steps = [f"{player} may."], [{player: found.line, "refused": True}]
    elif found.kind == "allowed":
        reason = Probe(before.game, {part.key}).game.why(player, found.line)
        play, otherwise = [f"{player} may `{found.line}`."], [f"It is refused: {reason}"]
        steps = [{player: found.line}]
    elif zone := found.zone:
        real = before.zone(zone.name, zone.owner)
        play = [f"{player} sees {row_of(zone.cards)} in {called(zone.name, zone.owner)}."]
        otherwise, unseen = [], [card for card in real if card not in zone.cards]
        claim = {"sees": {player: row_of(zone.cards)}} if zone.cards else {"hidden": {player: row_of(unseen)}}
        steps = [{"expect": claim}]
    else:
        play, otherwise = ["It changes only what is shown, or what bots prefer."], []
    example = _example(subject, part, stretch, steps) if steps else None
    kind = "refused" if found.kind == "refused" else "fired"
    return told | {"kind": kind, "play": play, "after": [], "without": otherwise, "example": example}


def near_miss(subject: Subject, stretch: Stretch, tried: Tried) -> Data:
    trace = stretch.after.why_not(tried)
    test = " ".join(trace.condition.split())
    values = ", ".join(f"{part} is {it or 'empty'}" for part, it in trace.values)
    why = f"On {trace.on}, " * bool(trace.on) + f"`{test}` was false" + (f": {values}." if values else ".")
    example = _example(subject, tried.rule, stretch, _steps(stretch), fires=False)
    return _moment(subject, tried.rule, "near miss", stretch) | {"why": why, "example": example}


def _moment(subject: Subject, part: Rule | Move, kind: str, stretch: Stretch) -> Data:
    before, after = stretch.before, stretch.after
    return {
        "rule": part.name,
        "kind": kind,
        "before": [each for each in _facts(subject, before).values() if each != _AS_USUAL] if before else [],
        "play": _log(after),
        "after": _changes(subject, before, after),
        "without": [],
        "why": "",
    }


def _log(probe: Probe) -> list[str]:
    lines = [event.text for event in probe.game.view().log()]
    return lines if len(lines) <= _LONGEST_LOG else [*lines[: _LONGEST_LOG - 1], "..."]


def _changes(subject: Subject, before: Probe | None, after: Probe) -> list[str]:
    old, new = _facts(subject, before) if before else {"direction": _AS_USUAL}, _facts(subject, after)
    held = _held(subject, before) if before else {}
    changes = {key: fact for key, fact in new.items() if old.get(key) != fact}
    changes |= {
        key: _at_start(key, held.get(key)) or _lack_of(key, old[key]) for key in old if key not in new
    }
    if before and before.game.round != after.game.round:
        # A new deal changes all the rest, and the moment is in what outlives it.
        lasting = {
            key for key, slot in (held | _held(subject, after)).items() if slot.variable.reset == "match"
        }
        kept = [fact for key, fact in changes.items() if key in lasting]
        return [f"round {after.game.round}", *([new["scores"]] if "scores" in new else []), *kept]
    return [*changes.values()]


def _at_start(key: str, slot: Slot | None) -> str:
    """In words, that a number is back where it began."""
    if not slot or slot.variable.type != NUMBER:
        return ""
    match slot.variable.start:
        case None:
            return f"{key} is 0" if slot.variable.per != "table" else ""
        case Constant(value=start) | Setting(option=Option(value=start)):
            return f"{key} is {start}"
    return f"{key} is as it began"


def _lack_of(key: str, fact: str) -> str:
    """In words, that one of the facts below no longer holds."""
    if fact.startswith(f"{key} is "):
        return f"{key} is not set" if "'s " in key else f"no {key}"
    return f"{key} is empty" if fact.startswith(f"{key} has ") or fact.endswith(f" of {key}") else f"no {key}"


def _facts(subject: Subject, probe: Probe) -> dict[str, str]:
    """The table from above, by what each fact is about."""
    game, without = probe.game, subject.ruleset.without
    facts = {"turn": f"{game.turn} to play"} if "turn" not in without and not game.over else {}
    facts["direction"] = f"play goes {game.direction}"
    for zone, owner, cards in _zones(probe):
        name = called(zone.name, owner)
        if zone.name == "hand" and "hand" not in without:
            held = row_of(cards) if 0 < len(cards) <= _LONGEST_HAND else counted(len(cards), "card")
            facts[name] = f"{owner} holds {held}"
        elif cards and zone.name != "deck":
            whole = len(cards) <= _LONGEST_HAND and (zone.laid_out in ("row", "fan") or owner)
            facts[name] = (
                f"{name} has {' '.join(probe.as_given(zone.name, owner))}"
                if whole
                else f"{cards[0]} on top of {name}"
            )
    for slot, value in probe.changed(subject.worth_telling).items():
        name = _name(probe, slot)
        facts[name] = f"{name} is {' '.join(probe.items(slot, value))}"
    if any(game.scores.values()):
        facts["scores"] = "scores " + " ".join(f"{name} {score}" for name, score in game.scores.items())
    if out := [each for each in game.players if each not in game.in_play]:
        facts["players out"] = f"{joined(out, 'and')} out"
    return facts


def _held(subject: Subject, probe: Probe) -> dict[str, Slot]:
    return {_name(probe, slot): slot for slot in probe.changed(subject.worth_telling)}


def _name(probe: Probe, slot: Slot) -> str:
    return f"{probe.owner(slot)}'s " * (slot.variable.per != "table") + slot.variable.name


def _zones(probe: Probe) -> Iterator[tuple[Zone, str | None, tuple[Card, ...]]]:
    for zone in probe.game.ruleset.zones:
        for owner in probe.game.players if zone.per_player else (None,):
            yield zone, owner, probe.zone(zone.name, owner)


# As an example


def _steps(stretch: Stretch) -> list[Data]:
    before, after = stretch.before, stretch.after
    game = after.game
    steps: list[Data] = [{each.player: each.line} for each in game.inputs if each.kind == "line"]
    claims: Data = {"over": True, "winners": [*game.winners]} if game.over else {}
    if before and before.game.round != game.round:
        claims["round"] = 2
    elif not game.over:
        claims |= {"turn": game.turn} if game.turn and "turn" not in game.ruleset.without else {}
        claims["count"] = {name: len(after.zone("hand", name)) for name in game.players}
        claims |= {"direction": game.direction} if before and before.game.direction != game.direction else {}
    if any(game.scores.values()) and (not before or before.game.scores != game.scores):
        claims["score"] = game.scores
    return [*steps, {"expect": claims}]


def _example(
    subject: Subject, part: Rule | Move, stretch: Stretch, steps: list[Data], fires: bool = True
) -> Data | None:
    """With as few variables given as will do. None where a layout cannot bring the moment back."""
    before, game = stretch.before, stretch.after.game
    outcome = "does not apply" if not fires else "is made" if isinstance(part, Move) else "applies"
    example: Data = {"name": f"{part.name} {outcome}", "players": [*game.players]}
    example |= {"people": [*game.people]} if game.people else {}
    if before:
        known = [each for each in subject.ruleset.variables if each.layer]
        kinds = (subject.worth_telling, known)
        layouts: list[Data] = [
            {"given": _given(before, each, "score" in steps[-1].get("expect", ()))} for each in kinds
        ]
    else:
        layouts = [] if stretch.steered else [{"seed": stretch.seed}]
    tries = (example | layout | {"steps": steps} for layout in layouts)
    return next((each for each in tries if _passes(subject, part, each, fires)), None)


def _given(probe: Probe, variables: list[Variable], scores: bool) -> Data:
    game = probe.game
    given: Data = {"dealer": game.dealer} if game.dealer != game.players[0] else {}
    given |= {"turn": game.turn} if game.turn else {}
    given |= {"direction": game.direction} if game.direction != CLOCKWISE else {}
    for zone, owner, _ in _zones(probe):
        cards = probe.as_given(zone.name, owner)
        if cards and owner:
            given.setdefault(zone.name, {})[owner] = " ".join(cards)
        elif cards:
            whole = zone.family or zone.laid_out in ("row", "fan")
            given[zone.name] = " ".join(cards if whole else cards[:_TOP_OF_A_STACK])
    values: Data = {"score": game.scores} if scores and any(game.scores.values()) else {}
    for slot, value in probe.changed(variables).items():
        variable, items = slot.variable, probe.items(slot, value)
        items = [json.dumps(each) if variable.type.kind == "text" else each for each in items]
        holder = values.setdefault(variable.name, {}) if variable.per != "table" else values
        holder[probe.owner(slot) or variable.name] = items if variable.type.item else items[0]
    return given | ({"set": values} if values else {})


def _passes(subject: Subject, part: Rule | Move, example: Data, fires: bool) -> bool:
    recipe = subject.ruleset.recipe
    setting = {"with": [each.name for each in recipe.additions], "options": dict(recipe.settings)}
    text = json.dumps({"ruleset": recipe.game, "examples": [example | setting]})
    shelf = subject.shelf.keeping({**subject.ruleset.files, _PROBE: text})
    suite = read_suite(_PROBE, shelf)
    result = run_example(suite, suite.examples[0], Games(shelf=shelf), coverage=True)
    as_it_was = isinstance(part, Move) or not fires or part.key in (each.key for each in result.fired)
    return as_it_was and not result.problems
