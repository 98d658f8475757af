"""The built-in steps, declared once for the checker, the schema and the reference."""

from dataclasses import dataclass, field

from cardrules.model.expressions import Constant, Expression, Read
from cardrules.model.functions import STATE
from cardrules.model.types import CARDS, PLAYER, PLAYERS, RULE, TEXT, YES_NO, ZONE, Type, list_of, word


@dataclass(frozen=True)
class Verb:
    """`takes` and the values of `keys` name what is written there.

    That is a `message`, `name`, `type`, `flag`, `steps` or `nothing`; an `expression` (a scalar, or a list);
    `names` (one, or a list); `assignments` (names with expressions); or a `loop` (`x in LIST where C`).

    `needs` lists the keys that cannot be left out. A `bare` verb may be written with nothing after it.
    Any step may also have an `if`, which is the verb only when the step has no other.
    A verb with a `subject` type needs no reader of its own: it becomes an Effect of its subject and then its
    keys, for which `defaults` stand in.
    """

    takes: str
    text: str
    keys: dict[str, str] = field(default_factory=dict)
    needs: tuple[str, ...] = ()
    bare: bool = False
    subject: Type | None = None
    defaults: dict[str, Expression] = field(default_factory=dict)


def _effect(subject: Type, text: str, defaults: dict[str, Expression]) -> Verb:
    keys = {key: "message" if each.type == TEXT else "expression" for key, each in defaults.items()}
    return Verb("message" if subject == TEXT else "expression", text, keys, (), False, subject, defaults)


EVERYONE = Read(PLAYERS, STATE["seats"], written="seats")
_SILENCE = Constant(TEXT, "")
_ROUND, _MATCH = (Constant(word("lasting"), each) for each in ("round", "match"))
_BRANCHES = {"then": "steps", "else": "steps"}

VERBS = {
    "let": Verb("assignments", "Names a value for the rest of these steps."),
    "set": Verb("assignments", "Changes a variable, a `let`, the dealer or the direction."),
    "add": Verb("assignments", "Adds to a number, or appends to a list."),
    "put": Verb(
        "expression",
        "Moves cards, or that many off the top of `from`, `on` or `under` a zone, maybe `face` up or down.",
        {"from": "expression", "on": "expression", "under": "expression", "face": "name"},
    ),
    "turn_over": Verb("expression", "Turns cards `face` up or down.", {"face": "name"}, ("face",)),
    "treat": Verb("expression", "Makes cards count and show `as` another.", {"as": "expression"}, ("as",)),
    "shuffle": _effect(ZONE, "Shuffles a zone.", {}),
    "rotate": _effect(
        list_of(ZONE), "Moves each zone's cards to the next zone, and the last one's to the first.", {}
    ),
    "pick": Verb("expression", "Names one item of a list, chosen by chance.", {"as": "name"}, ("as",)),
    "reveal": _effect(CARDS, "Shows cards to some players, or to all.", {"to": EVERYONE, "saying": _SILENCE}),
    "say": _effect(TEXT, "Tells some players, or all. Braces hold expressions.", {"to": EVERYONE}),
    "if": Verb("expression", "Chooses between `then`, or `do`, and `else`.", _BRANCHES | {"do": "steps"}),
    "for_each": Verb("loop", "Runs `do` for each item: `x in LIST where C`.", {"do": "steps"}, ("do",)),
    "repeat": Verb("expression", "Runs `do` that many times.", {"do": "steps"}, ("do",)),
    "while": Verb("expression", "Runs `do` for as long as a condition holds.", {"do": "steps"}, ("do",)),
    "stop": Verb("name", "Leaves these steps. `stop: move` abandons the rest of the move.", bare=True),
    "turn": _effect(PLAYER, "Gives a player the turn.", {}),
    "leave": _effect(PLAYER, "Takes a player out of the `match` or the `round`.", {"for": _MATCH}),
    "ask": Verb(
        "expression",
        "Asks a player, or several, and names the answer.",
        {
            "question": "message",
            "for": "type",
            "from": "expression",
            "where": "expression",
            "count": "expression",
            "or": "name",
            "as": "name",
            "default": "expression",
            "prefer": "expression",
            "prefer_together": "expression",
            "by": "name",
            "secret": "flag",
            "race": "flag",
            "do": "steps",
        },
    ),
    "vote": Verb(
        "message",
        "Puts a question to the vote, and runs `then` if it passes or `else` if it fails.",
        {"voters": "expression", "share": "expression", "consent": "expression", "bots": "expression"}
        | _BRANCHES,
    ),
    "pause": Verb(
        "message",
        "Waits for one of the reactions in `for`, and runs `then` after one or `else` after none.",
        {"for": "names"} | _BRANCHES,
        ("for",),
    ),
    "enact": _effect(
        RULE,
        "Lays a rule over the game when the move ends.",
        {
            "until": _ROUND,
            "proposer": Constant(PLAYER, None),
            "label": _SILENCE,
            "secret": Constant(YES_NO, False),
        },
    ),
    "repeal": _effect(RULE, "Takes an enacted rule off when the move ends.", {}),
    "check_rules": Verb("nothing", "Tries the `whenever` rules now.", bare=True),
    "record": Verb("assignments", "Notes numbers, for `simulate` to average and compare."),
    "mark": Verb("nothing", "Keeps one snapshot of the game.", bare=True),
    "rewind": Verb("nothing", "Restores the snapshot, and goes on.", bare=True),
    "end_round": Verb("name", "Starts the next round. `end_round: again` deals this one again.", bare=True),
    "end_match": _effect(PLAYERS, "Ends the match with these winners.", {"because": _SILENCE}),
}
