"""A small game of the tests' own, and ways to check things against it."""

from cardrules.checker.loader import build
from cardrules.model.ruleset import Addition, Recipe
from cardrules.source.diagnostics import RulesetError
from cardrules.source.shelf import Shelf

LIBRARY = """\
options:
  hand_size: {type: number, default: 2, min: 1, max: 9}
  jokers: {type: number, default: 1}
words:
  reason: [deal, pot, fine]
  rank: [2, 3, +2, {Q: {called: [queen]}}]
  suit:
    - hearts: {typed: H, shown: ♥, ink: red, implies: {colour: red}}
    - spades: {typed: S, implies: {colour: black}}
cards:
  - {rank: [2, 3, +2, Q], suit: [hearts, spades]}
  - {rank: joker, copies: jokers}
zones:
  pile: {seen_by: everyone}
variables:
  pot: number
  level: {type: number, per: player}
  marked: {type: yes/no, per: card}
values:
  top: first(pile)
  wild: {takes: [card], is: no}
  worth: {takes: [card], is: 0}
actions:
  take:
    takes: {count: number, player: player, reason: {type: reason, default: fine}}
    do: [{put: count, from: deck, on: player.hand}]
  effect: {takes: [player, card]}
  spare: {}
moves:
  play:
    takes: [card]
    do: [{put: card, on: pile}, effect, {turn: next_after(player)}]
  draw:
    do: [{take: 1}]
rules:
  deal:
    after: set_up
    do: [{for_each: player in players, do: [{take: hand_size}]}]
"""
FILES = {"base.yaml": LIBRARY, "tiny.yaml": "name: Tiny\nextends: base.yaml\nplayers: {min: 2, max: 4}\n"}


def shelf_of(**texts):
    return Shelf(FILES | {f"{name}.yaml": text for name, text in texts.items()}, disk=False)


def tiny(*house_rules, settings=(), **files):
    """The game with these house rules, called a, b and c. Each is for it unless it says otherwise."""
    texts = {
        name: text if text.startswith("for:") else f"for: tiny.yaml\n{text}\n"
        for name, text in zip("abc", house_rules, strict=False)
    }
    additions = tuple(Addition(f"{name}.yaml") for name in texts)
    return build(Recipe("tiny.yaml", additions, tuple(dict(settings).items())), shelf_of(**texts, **files))


def problems(*house_rules, **more):
    try:
        return tiny(*house_rules, **more).warnings
    except RulesetError as error:
        return error.diagnostics


def codes(*house_rules, **more):
    return [each.code for each in problems(*house_rules, **more)]


def after_effect(*steps, condition="yes"):
    lines = "".join(f"      - {step}\n" for step in steps or ["{take: 1}"])
    return f"rules:\n  it:\n    after: effect\n    if: >-\n      {condition}\n    do:\n{lines}"


def underlined(diagnostic):
    place = diagnostic.place
    return place.file.text.split("\n")[place.line - 1][place.column - 1 :][: place.length]


def named(declarations, name):
    return [each for each in declarations if each.name == name][-1]
