"""The built-in names and functions, declared once for the checker, the compiler and the reference."""

from dataclasses import dataclass

from cardrules.model.ruleset import Variable
from cardrules.model.types import NUMBER, PLAYER, PLAYERS, RULE, Type, list_of, word


@dataclass(frozen=True)
class Function:
    """In `takes` and `gives`, `list` is a list of anything, `item` one of its items, `word` any word.

    `python` is the code for a call, with `{0}`, `{1}` for the arguments; the names in it are the
    compiler's. Without it, the compiler writes the call itself. `fixed` functions read no game state.
    """

    takes: tuple[str, ...]
    gives: str
    text: str
    python: str = ""
    fixed: bool = True


FUNCTIONS = {
    "count": Function(("list",), "number", "How many there are.", "len({0})"),
    "sum": Function(("numbers",), "number", "Their total.", "sum({0})"),
    "first": Function(("list",), "item", "The first one, which in a zone is the top card."),
    "last": Function(("list",), "item", "The last one."),
    "item": Function(("list", "number"), "item", "The one at that place, counting from 1."),
    "place_in": Function(("list", "item"), "number", "Its place from 1, or 0.", "place_in({0}, {1})"),
    "first_few": Function(("list", "number"), "list", "That many from the start.", "{0}[:max({1}, 0)]"),
    "all_but_first": Function(("list",), "list", "The list without its first.", "{0}[1:]"),
    "reversed": Function(("list",), "list", "The list backwards.", "{0}[::-1]"),
    "distinct": Function(("list",), "list", "The list without repeats.", "distinct({0})"),
    "range": Function(("number", "number"), "numbers", "From one number to the other.", "span({0}, {1})"),
    "min": Function(("number", "number"), "number", "The smaller.", "min({0}, {1})"),
    "max": Function(("number", "number"), "number", "The larger.", "max({0}, {1})"),
    "abs": Function(("number",), "number", "The number without its sign.", "abs({0})"),
    "plural": Function(("number", "text"), "text", "`1 card` or `2 cards`.", "plural({0}, {1})"),
    "number": Function(("word",), "number", "7 for the rank 7; 0 for a word that is no number."),
    "order": Function(("word",), "number", "A word's place in its family, from 1; 0 for none."),
    "twins": Function(("card", "card"), "yes/no", "Whether two cards are printed alike."),
    "seat": Function(("player",), "number", "The seat number, from 1.", "({0} + 1)"),
    "left_of": Function(("player",), "player", "The next player clockwise.", fixed=False),
    "right_of": Function(("player",), "player", "The next player counterclockwise.", fixed=False),
    "next_after": Function(("player",), "player", "The next player in the direction of play.", fixed=False),
    "last_before": Function(("player",), "player", "The next player against it.", fixed=False),
    "around": Function(("player",), "players", "The players from this one on, in play order.", fixed=False),
    "others": Function(("player",), "players", "The same, without this one.", fixed=False),
    "holder": Function(("card",), "player", "Whose zone the card is in.", "holder({0})", fixed=False),
    "face_up": Function(
        ("player", "card"), "yes/no", "Whether `seen_by` shows it to them.", "face_up({0}, {1})", fixed=False
    ),
    "is_person": Function(
        ("player",),
        "yes/no",
        "No for a bot, and in an example without `people`.",
        "is_person({0})",
        fixed=False,
    ),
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
