"""A game small enough to read, which each test extends with the rules that it is about."""

from textwrap import dedent

from cardrules import Game
from cardrules.checker.loader import build
from cardrules.engine.records import Given
from cardrules.engine.referee import Referee
from cardrules.model.ruleset import Recipe
from cardrules.source.shelf import Shelf

BASE = """
name: Tiny
extends: lib/standard-pack
players: {min: 2, max: 6}
zones:
  pile: {seen_by: everyone}
variables:
  tally: {type: number, shown: Tally}
values:
  fits: {takes: [card], is: yes}
actions:
  effect: {takes: [player, card]}
moves:
  play:
    text: Lay cards of one rank.
    takes:
      cards: {type: cards, where: fits(choice), joins: choice.rank == first(cards).rank}
    do:
      - {put: cards, from: player.hand, on: pile}
      - effect: {card: last(cards)}
      - {if: count(player.hand) == 0, end_match: player, because: went out}
      - turn: next_after(player)
rules:
  deal:
    text: Five cards each.
    after: set_up
    do:
      - for_each: player in players
        do: [{put: 5, from: deck, on: player.hand}]
"""
HANDS = {"Ann": "5H 5S QH 10C", "Bo": "6H 7H 8C", "Cy": "9D 2S 3S"}


def shelf_of(rules="", **files):
    texts = {"base.yaml": BASE, "mine.yaml": "name: Mine\nextends: base.yaml\n" + dedent(rules)}
    return Shelf(texts | {f"{name}.yaml": dedent(text) for name, text in files.items()}, disk=False)


def ruleset_of(rules=""):
    return build(Recipe("mine.yaml"), shelf_of(rules))


def tiny(rules="", *, hands=HANDS, trace=False, **files):
    """Ann is on turn. Each keyword is a file that a player may propose."""
    given = Given({("hand", name): cards.split() for name, cards in hands.items()}, turn="Ann")
    return Game(ruleset_of(rules), [*hands], given=given, shelf=shelf_of(rules, **files), trace=trace)


def after_a_play(steps, more=""):
    return tiny(f"rules:\n  mine:\n    text: Mine.\n    after: effect\n    do: {steps}\n{dedent(more)}")


def held(game, zone="hand", owner=None):
    return " ".join(card.typed for card in Referee(game).zone(zone, owner))


def heard(game, player=None):
    return [event.text for event in game.view(player).log()]


def holds(game, expression):
    return Referee(game).holds(expression)
