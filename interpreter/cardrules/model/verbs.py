"""The built-in steps, declared once for the checker, the schema and the reference."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Verb:
    """`takes` and the values of `keys` name what is written there.

    That is a `message`, `name`, `type`, `flag`, `steps` or `nothing`; an `expression` (a scalar, or a list);
    `names` (one, or a list); `assignments` (names with expressions); or a `loop` (`x in LIST where C`).

    `needs` lists the keys that cannot be left out. A `bare` verb may be written with nothing after it.
    Any step may also have an `if`, which is the verb only when the step has no other.
    """

    takes: str
    text: str
    keys: dict[str, str] = field(default_factory=dict)
    needs: tuple[str, ...] = ()
    bare: bool = False


_BRANCHES = {"then": "steps", "else": "steps"}

VERBS = {
    "let": Verb("assignments", "Names a value for the rest of these steps."),
    "set": Verb("assignments", "Changes a variable, a `let`, the dealer or the direction."),
    "add": Verb("assignments", "Adds to a number, or appends to a list."),
    "put": Verb(
        "expression",
        "Moves cards, or that many off the top of `from`, `on` or `under` a zone.",
        {"from": "expression", "on": "expression", "under": "expression"},
    ),
    "shuffle": Verb("expression", "Shuffles a zone."),
    "rotate": Verb(
        "expression", "Moves each zone's cards to the next zone, and the last one's to the first."
    ),
    "pick": Verb("expression", "Names one item of a list, chosen by chance.", {"as": "name"}, ("as",)),
    "reveal": Verb(
        "expression", "Shows cards to some players, or to all.", {"to": "expression", "saying": "message"}
    ),
    "say": Verb("message", "Tells some players, or all. Braces hold expressions.", {"to": "expression"}),
    "if": Verb("expression", "Chooses between `then`, or `do`, and `else`.", _BRANCHES | {"do": "steps"}),
    "for_each": Verb("loop", "Runs `do` for each item: `x in LIST where C`.", {"do": "steps"}, ("do",)),
    "repeat": Verb("expression", "Runs `do` that many times.", {"do": "steps"}, ("do",)),
    "while": Verb("expression", "Runs `do` for as long as a condition holds.", {"do": "steps"}, ("do",)),
    "stop": Verb("name", "Leaves these steps. `stop: move` abandons the rest of the move.", bare=True),
    "turn": Verb("expression", "Gives a player the turn."),
    "leave": Verb("expression", "Takes a player out of the `match` or the `round`.", {"for": "expression"}),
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
    "enact": Verb(
        "expression",
        "Lays a rule over the game when the move ends.",
        {"until": "expression", "proposer": "expression", "label": "message"},
    ),
    "repeal": Verb("expression", "Takes an enacted rule off when the move ends."),
    "mark": Verb("nothing", "Keeps one snapshot of the game.", bare=True),
    "rewind": Verb("nothing", "Restores the snapshot, and goes on.", bare=True),
    "end_round": Verb("name", "Starts the next round. `end_round: again` deals this one again.", bare=True),
    "end_match": Verb("expression", "Ends the match with these winners.", {"because": "message"}),
}
