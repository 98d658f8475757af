"""The JSON Schemas of rulesets and examples files. schema/ holds them written out.

An editor reads `7` as a number where the checker still has text, so every scalar shape allows both. A
`title` finishes the sentence "This should be ...", and the checker's messages are made from it. There
is no `oneOf`: it is vague when it fails, and exponential over nested steps.
"""

from typing import Any

from cardrules.model.verbs import VERBS

Schema = dict[str, Any]

DRAFT = "http://json-schema.org/draft-07/schema#"
# An editor offers true and false wherever they are allowed, and completes a key to suit its first type.
_WORDS = ["string", "number"]
_SCALAR = [*_WORDS, "boolean"]


def ref(name: str, description: str = "") -> Schema:
    pointer = {"$ref": f"#/definitions/{name}"}
    # A validator ignores what stands beside a $ref, and an editor shows it. In allOf, the type is lost.
    return pointer | ({"description": description} if description else {})


def scalar(title: str) -> Schema:
    return {"title": title, "type": _WORDS}


def _choice(description: str, *words: str) -> Schema:
    return {"description": description, "enum": [*words]}


def list_of(title: str, item: Schema, *, also: tuple[str, ...] = ()) -> Schema:
    if also[:1] == ("string",):
        # An editor that saw `items` would begin a list, where one thing is the usual.
        return {"title": title, "type": [*also, "array"], "allOf": [{"items": item}]}
    return {"title": title, "type": ["array", *also], "items": item}


def named(title: str, each: Schema, *, also: tuple[str, ...] = ("null",)) -> Schema:
    return {"title": title, "type": ["object", *also], "additionalProperties": each}


def record(title: str, keys: Schema, *, also: tuple[str, ...] = ()) -> Schema:
    return {"title": title, "type": ["object", *also], "properties": keys, "additionalProperties": False}


def _declaration(title: str, keys: Schema, *, also: tuple[str, ...] = ()) -> Schema:
    about = {
        "text": ref("text", "What players are told."),
        "clause": ref("names", "Its place in a rulebook."),
    }
    return record(title, about | keys, also=also)


def basics() -> Schema:
    setting = list_of("a value, or a list of them", ref("setting"), also=(*_SCALAR,))
    settings = named("options and their values, like {hand_size: 5}", setting)
    house_rule = named("a house rule's name", ref("settings"), also=(*_WORDS,))
    return {
        "text": scalar("text"),
        "name": scalar("a name"),
        "names": list_of("a name, or a list of names", ref("name"), also=(*_WORDS,)),
        "setting": {"title": "a value", "type": _SCALAR},
        "default": setting,
        "number": {"title": "a whole number", "type": ["integer", "string"], "pattern": "^[-+]?[0-9]{1,18}$"},
        "flag": {
            "title": "yes or no",
            "type": ["boolean", "string"],
            "pattern": "^([Yy][Ee][Ss]|[Nn][Oo]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$",
        },
        "settings": settings,
        "with": house_rule | list_of("a list of house rules", house_rule, also=("object", "null", *_WORDS)),
    }


def _examples() -> Schema:
    anything: Schema = {}
    claims = "turn direction round dealer hand count top asked sees hidden score over winners in_force that"
    layout = "dealer turn direction hand pile deck rest set"
    step = {
        "expect": {
            "title": "what must hold, like {turn: Bo}",
            "type": "object",
            "properties": dict.fromkeys(claims.split(), anything),
        },
        "refused": ref("setting", "`true`, or words that the reason must hold."),
        "wait": scalar("a number of seconds"),
        "finish": ref("name", "The kind of bot that plays on to the end."),
    }
    line = {"title": "what the player types", "type": _SCALAR}
    example = {
        "name": ref("text"),
        "covers": ref("names", "Free labels, such as rulebook clauses."),
        "ruleset": ref("name", "The game to play it on."),
        "with": ref("with"),
        "options": ref("settings"),
        "seed": ref("number"),
        "players": ref("names", "Clockwise."),
        "people": ref("names", "The players for whom `is_person` is yes."),
        "given": {
            "title": "a layout, like {turn: Ann, pile: 9H}",
            "type": "object",
            "properties": dict.fromkeys(layout.split(), anything),
        },
        "stack": ref("names", "The cards on top of the deck after the first shuffle."),
        "steps": list_of(
            "a list of steps",
            named('a step, like "Ann: draw" or "expect: {turn: Bo}"', line, also=()) | {"properties": step},
        ),
    }
    return {
        "example": record("an example, with a name, players and steps", example)
        | {"required": ["players", "steps"]},
        "examples": list_of("a list of examples", ref("example"), also=("null",)),
    }


def _steps() -> Schema:
    """An action may hide any verb, so what follows a verb may have the shape of any call."""
    nested = {key: ref("steps") for verb in VERBS.values() for key in verb.keys if verb.keys[key] == "steps"}
    verbs = {name: ref("call", verb.text) for name, verb in VERBS.items()}
    condition = {"if": ref("expression", "The step runs only when this holds.")}
    others = {
        name: {key: ref(holds) for key, holds in verb.keys.items() if holds != "steps"}
        for name, verb in VERBS.items()
    }
    step = {
        "title": 'a step, like "shuffle: deck"',
        "type": ["object", "string"],
        "examples": [name for name, verb in VERBS.items() if verb.bare],
        "properties": verbs | condition | nested,
        "additionalProperties": ref("call"),
        "dependencies": {name: {"properties": keys} for name, keys in others.items() if keys},
    }
    call = list_of("an expression", ref("expression"), also=(*_SCALAR, "object", "null"))
    return {
        "expression": list_of("an expression", ref("expression"), also=(*_SCALAR,)),
        "message": scalar("a message"),
        "call": call | {"additionalProperties": ref("expression")},
        "step": step,
        "steps": list_of("a list of steps", ref("step"), also=("null",)),
    }


def _hook() -> Schema:
    also = named("names with expressions, like {card: last(cards)}", ref("expression"))
    changed = named("names with advice, like {top: Write covered.}", ref("text"))
    return {
        "also": also | {"description": "More names for the rules on it."},
        "already_changed": changed | {"description": "What a rule on it is warned against reading."},
    }


def _types() -> Schema:
    names = [
        "number",
        "yes/no",
        "text",
        "card",
        "player",
        "zone",
        "rule",
        "cards",
        "players",
        "numbers",
        "groups",
    ]
    typed = {"type": ref("type"), "one_of": ref("names", "The words that it may be, in place of a type.")}
    parameter = _declaration("a type, or {type: ..., default: ...}", typed | {"default": ref("expression")})
    argument = _declaration(
        "a type, or {type: ..., where: ...}",
        typed
        | {
            "from": ref("expression", "What may be typed."),
            "where": ref("expression", "Narrows that. In a list, it judges the first item, as `choice`."),
            "joins": ref("expression", "Judges each further item of a list, as `choice`."),
            "refusal": ref("message", "The reason given for something that is not in `from`."),
            "by": _choice("The player points at a card by its place in a zone.", "position"),
            "min": ref("expression", "The least number that may be typed."),
            "max": ref("expression", "The greatest."),
            "usual": ref("expression", "Numbers in that range that are worth offering."),
        },
    )
    definitions = {"type": scalar("a type, like number or card") | {"examples": names}}
    for name, each in (("parameters", parameter), ("arguments", argument)):
        definitions[name] = named(
            "a list like [player, card], or names with their types",
            each | {"type": ["object", "string"]},
            also=("array", "string", "null"),
        ) | {"items": ref("name")}
    option = {"default": ref("default"), "min": ref("number"), "max": ref("number")}
    variable = {
        "per": _choice("One for each player or card, or one for the table.", "player", "card", "table"),
        "start": ref("expression", "A constant, or an expression of options."),
        "reset": _choice("When it goes back to its start.", "turn", "round", "match"),
        "shown": ref("text", "A label under which players see it."),
        "private": ref("flag", "Only its owner is shown it."),
        "lasts": ref("text", "For how many more turns it keeps what it is set to, as in `1 turn`."),
        "until": ref("names", "Actions or moves, at the start of which it goes back to its start."),
        "survives_rewind": ref("flag", "`rewind` leaves it alone."),
    }
    value = {
        "takes": ref("parameters"),
        "is": ref("expression", "What it comes to."),
        "refusal": ref("message", "The reason given when its being no refuses a move."),
        "shown": ref("text", "A label under which players see it."),
        "private": ref("flag", "Only the player that it is about is shown it."),
        **_hook(),
    }
    return definitions | {
        "option": _declaration("an option, like {type: number, default: 7}", typed | option),
        "variable": _declaration("a variable, like {type: number}", typed | variable, also=("string",)),
        "value": _declaration("a value", typed | value, also=("array", *_SCALAR))
        | {"items": ref("expression"), "required": ["is"]},
    }


def _cards() -> Schema:
    looks = {
        "typed": ref("name", "Its part in what players type for a card."),
        "shown": ref("text", "Its part in how a card is shown."),
        "called": ref("names", "Other names that players may type."),
        "ink": _choice("Its colour on screen.", "red", "yellow", "green", "blue", "magenta", "cyan", "white"),
        "implies": named("words that go with it, like {colour: red}", ref("name")),
    }
    word = named("a word", _declaration("a word's details", looks, also=("null",)), also=(*_SCALAR,))
    about = {"copies": ref("expression", "How many of each."), "text": ref("text"), "clause": ref("names")}
    seen_by = _choice("Who sees its cards.", "everyone", "owner", "nobody", "top")
    zone = {
        "per": scalar("player, table, or a family of words") | {"examples": ["player", "table", "suit"]},
        "count": ref("expression", "Makes it a family of that many piles, or of `any` number."),
        "seen_by": seen_by,
        "typed": ref("name", "What a player types for it, before a pile's number or word."),
        "shown": ref("text", "The label under which it is drawn."),
        "laid_out": _choice("How its cards are drawn.", "stack", "row", "fan"),
        "per_row": ref("number", "How many of its piles are drawn side by side."),
        "bypassed": ref("text", "Advice for a house rule's own move that puts a card from a hand on it."),
    }
    return {
        "words": list_of("a list of words", word, also=(*_SCALAR,)),
        "group": named("a group of cards, like {rank: [2, 3], suit: hearts}", ref("words"), also=())
        | {"properties": about},
        "zone": _declaration("a zone", zone, also=("null",)),
    }


def _play() -> Schema:
    move = {
        "who": _choice("Who may make it.", "on turn", "anyone", "reaction"),
        "typed": ref("names", "What a player types; by default its name."),
        "takes": ref("arguments"),
        "if": ref("expression", "When it is legal."),
        "refusal": ref("message", "The reason given when it is not."),
        "useful": ref("expression", "When it is worth offering."),
        "conduct": ref("flag", "Table talk or a motion, which bots never start."),
        "secret": ref("flag", "The others are not told its arguments."),
        "seen_as": ref("message", "What the others are told was typed. Empty text tells them nothing."),
        "prefer": ref("expression", "The sensible bot makes the move with the highest number."),
        "obvious": ref("expression", "When Enter alone makes it."),
        "interrupts": ref("expression", "When it may be made while a question is open. It sees `asked`."),
        "counts_as": named(
            "a move and its arguments, like {play: {cards: card}}", ref("call"), also=("string",)
        )
        | {"description": "A move whose tests and rules apply to this one too, or `none`."},
        **_hook(),
        "eager": ref("number", "How often in 100 a bot gets it in out of turn."),
        "do": ref("steps"),
    }
    rule = {
        "before": ref("names", "Runs `do` before a move or action."),
        "after": ref("names", "Runs `do` after a move or action."),
        "instead_of": ref("names", "A move or action still happens, but by `do`."),
        "prevent": ref("names", "An action does not happen."),
        "allow": ref("names", "Makes a yes/no value yes."),
        "forbid": ref("names", "Makes a yes/no value no, or refuses a move."),
        "adjust": ref("names", "Changes a value or a card attribute `to` something else."),
        "whenever": ref("expression", "Runs `do` when this holds, after any move."),
        "if": ref("expression", "When the rule applies."),
        "to": ref("expression", "The new value. `value` is the one so far."),
        "do": ref("steps"),
        "wins_over": ref("names", "Rules that this one is meant to override."),
    }
    spoken = {
        "spoken": ref("text", "A rule that only people can judge."),
        "fine": ref("number", "What a breach of a spoken rule costs."),
    }
    action = {
        "takes": ref("parameters"),
        "do": ref("steps"),
        "never_returns": ref("text", "Advice for a rule that waits `after` it in vain."),
        **_hook(),
    }
    return {
        "action": _declaration("an action", action, also=("null",)),
        "move": _declaration("a move", move, also=("null",)),
        "rule": _declaration("a rule, or a sentence", rule | spoken, also=("string",))
        | {"pattern": r"\S\s+\S"},
    }


def ruleset_schema() -> Schema:
    sizes = {
        "min": ref("number"),
        "max": ref("number"),
        "only": list_of("a list of numbers", ref("number")),
    }
    players = _declaration("a number, or {min: 2, max: 6}", sizes, also=("integer", "string"))
    groups = list_of("a list of groups of cards", ref("group"), also=("null",))
    backs = {"when": ref("name", "The yes/no variable that says when they show."), "cards": groups}
    need = {
        "that": ref("expression", "What must hold."),
        "refusal": ref("message", "Why not, if it does not."),
    }
    idle = _choice(
        "Something that plays no part.", "turn", "dealer", "direction", "hand", "deck", "score", "rounds"
    )
    sections = {
        "$schema": ref("text"),
        "format": ref("number", "The version of the language: 1."),
        "name": ref("text", "What it is called."),
        "extends": ref("names", "Files pulled in beneath this one."),
        "for": ref("names", "What this house rule needs beneath it. Any one of a list will do."),
        "with": ref("with", "House rules laid over `extends`."),
        "set": ref("settings", "New defaults for inherited options."),
        "clashes_with": ref("names", "Files whose text contradicts this one's."),
        "players": players | {"pattern": "^[0-9]{1,18}$"},
        "options": named("options, each under its name", ref("option")),
        "words": named("families of words, each under its name", ref("words")),
        "cards": groups,
        "backs": record("the backs of the cards, with when and cards", backs) | {"required": [*backs]},
        "family": ref("text", "The family of games that it is listed under."),
        "how_to_play": ref("text", "One screen for a newcomer."),
        "without": list_of("a list like [dealer, direction]", idle),
        "needs": list_of(
            "a list of what a table needs", record("{that: ..., refusal: ...}", need) | {"required": [*need]}
        ),
        "sort_by": ref("expression", "What a hand is sorted by, as in [card.suit, card.rank]."),
        "sides": ref("expression", "The players who win together with `player`."),
        "timed": ref("expression", "Whether a hosted table's clock runs for `player`."),
        "mistakes": named("names that people try, with what to write", ref("text")),
        "phrases": {"title": "phrases, or the names of files of them", "type": ["object", "array", "string"]},
        **{
            f"{kind}s": named(f"{kind}s, each under its name", ref(kind))
            for kind in ("zone", "variable", "value", "action", "move", "rule")
        },
        "remove": ref("names", "Inherited rules or moves to take out."),
        "examples": ref("examples"),
    }
    definitions = basics() | _steps() | _types() | _cards() | _play() | _examples()
    return {"$schema": DRAFT, **_declaration("a ruleset", sections), "definitions": definitions}


def examples_schema() -> Schema:
    sections = {
        "$schema": ref("text"),
        "format": ref("number", "The version of the language: 1."),
        "ruleset": ref("name", "A shipped name, or a path relative to this file."),
        "options": ref("settings", "Defaults for every example."),
        "examples": ref("examples"),
    }
    definitions = basics() | _examples()
    return {"$schema": DRAFT, **record("an examples file", sections), "definitions": definitions}
