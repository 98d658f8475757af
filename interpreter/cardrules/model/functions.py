"""The built-in names, functions and operators: one row each, for the checker, the compiler and the manual."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations
from math import comb
from typing import Any, Literal, NamedTuple

from cardrules.model.ruleset import Variable
from cardrules.model.types import NUMBER, PLAYER, PLAYERS, RULE, Type, list_of, word
from cardrules.source import limits
from cardrules.source.diagnostics import Place

NOBODY = -1
# What one pass over a list is charged: it runs in C, but the list may be long.
LINEAR = 60
# As many numbers of two digits as fit in limits.NUMBER.
_RANKED = 6
_RANK_WEIGHTS = [100**power for power in reversed(range(_RANKED))]


class Failure(Exception):
    """A rule did something impossible. Without a place, the generated line that raised it gives one."""

    def __init__(self, reason: str, place: Place | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.place = place


@dataclass(frozen=True)
class Function:
    """In `takes` and `gives`, `list` is a list of anything, `item` one of its items, `word` any word.

    `run` works a call out, both before play and in it. Cards and players are numbers, and a list is a
    tuple or, for cards, may be bytes. After the arguments it is given what it `needs`: the call's `place`,
    the `nothing` of its result's type, the cards' `faces`, or the `order` of its first argument's family.
    One that `reads` the seating is first given a Seating. One that reads the game has no `run`: it is the
    machine's method of the same name.
    """

    takes: tuple[str, ...]
    gives: str
    text: str
    run: Any = None
    needs: tuple[Literal["place", "nothing", "faces", "order"], ...] = ()
    reads: Literal["nothing", "seating", "game"] = "nothing"
    cost: int = 1
    # It passes over its lists, and so costs LINEAR unless they are short constants.
    walks: bool = False
    may_fail: bool = False
    # It gives groups, and is also charged for their cards.
    multiplies: bool = False
    # What it gives comes out of its first argument.
    selects: bool = False


class Seating(NamedTuple):
    """`step` is 1 when play goes clockwise, and otherwise -1."""

    seats: int
    players: tuple[int, ...]
    step: int

    def others(self, seat: int, step: int = 0) -> tuple[int, ...]:
        passed = ((seat + (step or self.step) * distance) % self.seats for distance in range(1, self.seats))
        return self.players if seat == NOBODY else tuple(other for other in passed if other in self.players)

    def nearest(self, seat: int, step: int) -> int:
        return seat if seat == NOBODY else (*self.others(seat, step), seat)[0]

    def around(self, seat: int) -> tuple[int, ...]:
        return () if seat == NOBODY else (seat,) * (seat in self.players) + self.others(seat)


def bounded(number: int, place: Place | None = None) -> int:
    if not -limits.NUMBER <= number <= limits.NUMBER:
        raise Failure(f"a number grew past the limit of {limits.NUMBER:,}", place)
    return number


def divisor(number: int, place: Place | None) -> int:
    if not number:
        raise Failure("it divides by zero", place)
    return number


def _fitting(items: Any, place: Place | None = None) -> Any:
    if len(items) > limits.LIST_LENGTH:
        raise Failure(f"a list grew past the limit of {limits.LIST_LENGTH:,} items", place)
    return items


def without(items: Any, unwanted: Any) -> Any:
    dropped = set(unwanted)
    return type(items)([item for item in items if item not in dropped])


def distinct(items: Any) -> Any:
    return type(items)(dict.fromkeys(items))


def one_of_each(cards: Any, faces: Sequence[int]) -> Any:
    return type(cards)({faces[card]: card for card in cards}.values())


def _groups(cards: Any, least: int, most: int, place: Place | None) -> tuple[Any, ...]:
    sizes, count = range(max(least, 1), min(most, len(cards)) + 1), 0
    for size in sizes:
        if (count := count + comb(len(cards), size)) > limits.LIST_LENGTH:
            reason = f"`groups` of {len(cards):,} cards are more than the limit of {limits.LIST_LENGTH:,}"
            raise Failure(reason, place)
    return tuple([type(cards)(group) for size in sizes for group in combinations(cards, size)])


def _together(groups: Sequence[Any], nothing: Any, place: Place | None) -> Any:
    _fitting(range(sum(map(len, groups))), place)
    return type(nothing)([card for group in groups for card in group])


def _ranking(numbers: Sequence[int], place: Place | None) -> int:
    if len(numbers) > _RANKED or not all(0 <= number < 100 for number in numbers):
        raise Failure(f"`ranking` takes up to {_RANKED} numbers, each from 0 to 99", place)
    return sum(map(operator.mul, numbers, _RANK_WEIGHTS))


@cache
def _number(name: str | None) -> int:
    return int(name) if name and name.isdecimal() and len(name) < len(str(limits.NUMBER)) else 0


def _rule_part(part: str) -> Callable[[Any, Any], Any]:
    return lambda rule, nothing: getattr(rule, part) if rule else nothing


_of_seats = partial(Function, ("player",), reads="seating")
_of_game = partial(Function, reads="game", cost=10)
_of_list = partial(Function, walks=True, selects=True)
_one_item = partial(Function, needs=("nothing",), selects=True)

# fmt: off
FUNCTIONS = {
    "count": Function(("list",), "number", "How many there are.", len),
    "sum": Function(("numbers",), "number", "Their total.", sum, walks=True),
    "first": _one_item(("list",), "item", "The first one, which in a zone is the top card.",
        lambda items, nothing: items[0] if items else nothing),
    "last": _one_item(("list",), "item", "The last one.",
        lambda items, nothing: items[-1] if items else nothing),
    "item": _one_item(("list", "number"), "item", "The one at that place, counting from 1.",
        lambda items, place, nothing: items[place - 1] if 1 <= place <= len(items) else nothing),
    "place_in": Function(("list", "item"), "number", "Its place from 1, or 0.",
        lambda items, item: items.index(item) + 1 if item in items else 0, walks=True),
    "first_few": _of_list(("list", "number"), "list", "That many from the start.",
        lambda items, count: items[: max(count, 0)]),
    "all_but_first": _of_list(("list",), "list", "The list without its first.", lambda items: items[1:]),
    "reversed": _of_list(("list",), "list", "The list backwards.", lambda items: items[::-1]),
    "distinct": Function(("list",), "list", "The list without repeats.", distinct, walks=True),
    "range": Function(("number", "number"), "numbers", "From one number to the other.",
        lambda low, high: tuple(_fitting(range(low, high + 1))), cost=LINEAR, may_fail=True),
    "groups": Function(("cards", "number", "number"), "groups",
        "Every choice of cards, from the one size to the other. One size, or none, will do.",
        _groups, needs=("place",), may_fail=True, multiplies=True),
    "together": Function(("groups",), "cards", "Their cards, in one list.",
        _together, needs=("nothing", "place"), walks=True, may_fail=True),
    "ranking": Function(("numbers",), "number",
        "One number that orders such lists as a dictionary does. Up to six numbers, from 0 to 99.",
        _ranking, needs=("place",), cost=20, may_fail=True),
    "min": Function(("number", "number"), "number", "The smaller.", min),
    "max": Function(("number", "number"), "number", "The larger.", max),
    "abs": Function(("number",), "number", "The number without its sign.", abs),
    "plural": Function(("number", "text"), "text", "`1 card` or `2 cards`.",
        lambda count, noun: f"{count} {noun[: limits.TEXT_LENGTH]}{'' if count == 1 else 's'}"),
    "number": Function(("word",), "number", "7 for the rank 7; 0 for a word that is no number.", _number),
    "order": Function(("word",), "number", "A word's place in its family, from 1; 0 for none.",
        lambda name, order: order.get(name, 0), needs=("order",)),
    "twins": Function(("card", "card"), "yes/no", "Whether two cards are printed alike.",
        lambda one, other, faces: faces[one] == faces[other] != -1, needs=("faces",)),
    "seat": Function(("player",), "number", "The seat number, from 1.", lambda player: player + 1),
    "left_of": _of_seats("player", "The next player clockwise.", partial(Seating.nearest, step=1)),
    "right_of": _of_seats("player", "The next player counterclockwise.", partial(Seating.nearest, step=-1)),
    "next_after": _of_seats("player", "The next player in the direction of play.",
        lambda seating, player: seating.nearest(player, seating.step)),
    "last_before": _of_seats("player", "The next player against it.",
        lambda seating, player: seating.nearest(player, -seating.step)),
    "around": _of_seats("players", "The players from this one on, in play order.", Seating.around),
    "others": _of_seats("players", "The same, without this one.", Seating.others),
    "holder": _of_game(("card",), "player", "Whose zone the card is in."),
    "zone_of": _of_game(("card",), "zone", "Where the card lies."),
    "name_of": _of_game(("zone",), "text", "What it is called, as in `column 3`."),
    "cards_named": _of_game(("text",), "cards", "The kinds of card that a text names.", cost=LINEAR),
    "face_up": _of_game(("player", "card"), "yes/no", "Whether `seen_by` shows it to them."),
    "is_person": _of_game(("player",), "yes/no", "No for a bot, and in an example without `people`."),
}
# fmt: on

# Operators are typed by the grammar's own rules, so they have no signature here.
_sign = partial(Function, (), "", "")
_fallible = partial(_sign, needs=("place",), may_fail=True)
_RULE_PARTS = ("target", "proposer", "since", "until", "label", "amends")

OPERATIONS = FUNCTIONS | {
    "and": _sign(lambda *tests: all(tests)),
    "or": _sign(lambda *tests: any(tests)),
    "not": _sign(operator.not_),
    "if": _sign(lambda test, then, otherwise: then if test else otherwise),
    "==": _sign(operator.eq, walks=True),
    "!=": _sign(operator.ne, walks=True),
    "<": _sign(operator.lt),
    "<=": _sign(operator.le),
    ">": _sign(operator.gt),
    ">=": _sign(operator.ge),
    "in": _sign(lambda item, items: item in items, walks=True),
    "+": _sign(operator.add),
    "-": _sign(operator.sub),
    "negate": _sign(operator.neg),
    "*": _fallible(lambda one, other, place: bounded(one * other, place)),
    "/": _fallible(lambda one, other, place: one // divisor(other, place)),
    "%": _fallible(lambda one, other, place: one % divisor(other, place)),
    "join": _fallible(lambda items, more, place: _fitting(items + more, place), walks=True),
    "without": _sign(without, walks=True, selects=True),
    "list": _sign(lambda *items: tuple(item for item in items if item is not None)),
    **{f"rule.{part}": _sign(_rule_part(part), needs=("nothing",)) for part in _RULE_PARTS},
    # Only the compiler uses the rest.
    "times": _sign(operator.mul),
    "bounded": _sign(bounded, may_fail=True),
    "at": _sign(operator.getitem),
    "one": _sign(lambda card, singles: singles[card]),
    "present": _sign(lambda items, nothing: tuple([item for item in items if item != nothing])),
    "bytes": _sign(bytes),
    "one_of_each": _sign(one_of_each, needs=("faces",)),
}


def _state(name: str, kind: Type, text: str) -> Variable:
    return Variable(name, name, kind, reset="match", text=text)


STATE = {
    variable.name: variable
    for variable in (
        _state("turn", PLAYER, "The player on turn."),
        _state("dealer", PLAYER, "The dealer."),
        _state("direction", word("direction"), "`clockwise` or `counterclockwise`."),
        _state("round", NUMBER, "The round, from 1."),
        _state("now", NUMBER, "Milliseconds since the match began."),
        _state("players", PLAYERS, "Those still in the round, clockwise."),
        _state("in_match", PLAYERS, "Those still in the match."),
        _state("seats", PLAYERS, "Everyone who sat down."),
        _state("voted_in", list_of(RULE), "The rules enacted in play that still stand."),
        Variable("score", "score", NUMBER, per="player", reset="match", text="A player's match total."),
    )
}
SETTABLE_STATE = ("dealer", "direction", "score")
