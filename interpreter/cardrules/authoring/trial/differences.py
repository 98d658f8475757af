"""What difference a rule made to one stretch of play, found by playing that again without it."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from cardrules.authoring.trial.games import Stretch, finished
from cardrules.authoring.trial.subject import Subject
from cardrules.engine.probe import Probe
from cardrules.engine.records import ZoneView
from cardrules.engine.view import View
from cardrules.model.ruleset import Move, Rule

_ON_VALUES = ("allow", "forbid", "adjust")
_BEGINNINGS_FOLLOWED = 5


class Difference(NamedTuple):
    """In what happened, in the moves that `player` may make, in what they see, or in what bots make of it.

    `line` is the move that is allowed or refused. `zone` is the one that looks different.
    """

    kind: Literal["play", "allowed", "refused", "sight", "liking"]
    player: str = ""
    line: str = ""
    zone: ZoneView | None = None


def difference(subject: Subject, rule: Rule, stretch: Stretch) -> Difference | None:
    # What a rule forbids tells more than whatever was played instead.
    if rule.trigger == "forbid" and (found := _on_offer(subject, rule, stretch)) and found.kind != "liking":
        return found
    if any(each.fired and each.rule.key == rule.key for each in stretch.after.played):
        twin, refusal = stretch.without({rule.key})
        told = subject.speaks(rule) and twin.events != stretch.after.events
        # Changing a value may do no more than have a library note something for later.
        telling = [*subject.telling, *(subject.ruleset.variables if rule.trigger in _ON_VALUES else ())]
        if refusal or told or twin.state(telling) != stretch.after.state(telling):
            return Difference("play")
        if rule.trigger not in _ON_VALUES:
            return Difference("play") if _choices(stretch.after) != _choices(twin) else None
    return _on_offer(subject, rule, stretch)


def _on_offer(subject: Subject, rule: Rule, stretch: Stretch) -> Difference | None:
    if rule.trigger not in _ON_VALUES or not stretch.before:
        return None
    ours, theirs = Probe(stretch.before.game), Probe(stretch.before.game, {rule.key})
    seen = _in_sight(ours, theirs) if rule in subject.on_show else None
    return seen or _in_offers(ours, theirs, subject.moves_asking(rule))


def look_round(subject: Subject, stretch: Stretch, rules: Sequence[Rule], number: int) -> None:
    """Has these rules asked what a person would ask of them, and a bot does not. `number` varies who asks."""
    rules = [rule for rule in rules if rule.trigger in _ON_VALUES]
    if stretch.before and rules:
        probe = Probe(stretch.before.game)
        game = probe.game
        anyone = game.view(game.players[number % len(game.players)])
        moves = [move for rule in rules for move in subject.moves_asking(rule)]
        for move in moves[number % len(moves) :][:1] if moves else ():
            (game.view(game.turn) if move.who == "on turn" else anyone).next(move.typed[:1])
        if subject.on_show.intersection(rules):
            _ = anyone.zones, anyone.shown, probe.leader()
        stretch.after.asked += probe.asked


def _in_sight(ours: Probe, theirs: Probe) -> Difference | None:
    for player in ours.game.players:
        view, other = ours.game.view(player), theirs.game.view(player)
        zone = next((one for one, two in zip(view.zones, other.zones, strict=False) if one != two), None)
        if zone or view.shown != other.shown:
            return Difference("sight", player, zone=zone)
    return Difference("liking") if ours.leader() != theirs.leader() else None


def _in_offers(ours: Probe, theirs: Probe, moves: Sequence[Move]) -> Difference | None:
    game = ours.game
    for player in sorted(game.in_play, key=lambda each: each != game.turn):
        view, other = game.view(player), theirs.game.view(player)
        theirs_to_make = [move for move in moves if player == game.turn or move.who != "on turn"]
        here, there = _beginnings(view, theirs_to_make), _beginnings(other, theirs_to_make)
        if begun := min(here ^ there, key=lambda each: (len(each), each), default=None):
            line = finished(view if begun in here else other, begun, Random(0))
            return Difference("allowed" if begun in here else "refused", player, line or " ".join(begun))
    return Difference("liking") if _choices(ours) != _choices(theirs) else None


def _choices(probe: Probe) -> object:
    return [probe.game.view(player).candidates(Random(0)) for player in probe.game.in_play]


def _beginnings(view: View, moves: Sequence[Move]) -> set[tuple[str, ...]]:
    """The shortest ways to begin these moves."""
    found: set[tuple[str, ...]] = set()
    waiting = deque(dict.fromkeys(move.typed[:1] for move in moves))
    for _ in range(len(waiting) + _BEGINNINGS_FOLLOWED):
        if waiting:
            ahead = view.next(begun := waiting.popleft())
            longer = [(*begun, each.text) for each in ahead.items]
            found.update([begun] * bool(ahead.done or ahead.words), longer)
            waiting += longer
    return found
