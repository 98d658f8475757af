"""The ruleset schema with one game's names in it, for an editor to complete from.

The names are offered and not demanded, since a house rule may declare more of its own. Only in a file
that can have no actions but the game's is an unknown step marked.
"""

from collections.abc import Iterable

from cardrules.authoring.catalogue import catalogue
from cardrules.authoring.json_schemas import Schema, ref, ruleset_schema
from cardrules.model.ruleset import Action, Ruleset
from cardrules.model.verbs import VERBS


def schema_for(ruleset: Ruleset) -> Schema:
    schema = ruleset_schema()
    definitions = schema["definitions"]
    step = definitions["step"]
    for action in ruleset.actions:
        step["properties"].setdefault(action.name, _call(action))
    step["examples"] += [action.name for action in ruleset.actions]

    actions = [action.name for action in ruleset.actions]
    moves = [*(f"move {move.name}" for move in ruleset.moves), "any move"]
    tests = [value.name for value in ruleset.values if value.type.kind == "yes/no"]
    rules = [rule.name for rule in ruleset.rules]
    targets = {
        **dict.fromkeys(("before", "after", "instead_of"), actions + moves),
        "prevent": actions,
        "allow": tests,
        "forbid": tests + moves,
        "adjust": [*(value.name for value in ruleset.values), *ruleset.attributes],
        "wins_over": rules,
    }
    for key, names in targets.items():
        definitions["rule"]["properties"][key] |= _offering(names)
    schema["properties"]["remove"] |= _offering(rules + moves[:-1])
    definitions["settings"]["properties"] = {
        option.name: ref("names", option.text or f"A {option.type}.") for option in ruleset.options
    }
    games = [each.name for each in catalogue() if each.kind in ("game", "library")]
    for key in ("for", "extends"):
        schema["properties"][key] = schema["properties"][key] | _offering(games)
    return schema | _known_steps(definitions, actions)


def _known_steps(definitions: Schema, actions: list[str]) -> Schema:
    words = [*dict.fromkeys([*VERBS, *actions, *(key for verb in VERBS.values() for key in verb.keys)])]
    blocks = dict.fromkeys(("do", "then", "else"), ref("known_steps"))
    known = {"enum": words, "errorMessage": "This is no step or action of this game.", "doNotSuggest": True}
    step = {"propertyNames": known, "properties": blocks, "if": {"type": "string"}, "then": known}
    definitions["known_steps"] = {"items": step}
    each = {"type": ["object", "null"], "additionalProperties": {"properties": {"do": ref("known_steps")}}}
    return {
        "if": {"properties": dict.fromkeys(("actions", "extends", "with"), False)},
        "then": {"properties": {"rules": each, "moves": each}},
    }


def _call(action: Action) -> Schema:
    parameters = {each.name: ref("expression", f"A {each.type}.") for each in action.parameters}
    return ref("call", action.text or "An action.") | {"properties": parameters}


def _offering(names: Iterable[str]) -> Schema:
    """For one name, or for each in a list."""
    examples = [*dict.fromkeys(names)]
    return {"examples": examples, "then": {"items": {"examples": examples}}, "if": {"type": "array"}}
