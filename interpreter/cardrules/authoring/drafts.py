"""First drafts of a game or a house rule, filled in from rulesets/starters/.

Nothing here knows which template suits which game. Each is tried, and the first whose example passes is kept.
"""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Template
from typing import Any

import yaml

from cardrules.authoring.trial import try_rule
from cardrules.authoring.trial.subject import NAMES
from cardrules.checker.layering import is_said
from cardrules.checker.loader import build, games_for
from cardrules.examples.games import Games
from cardrules.examples.runner import run_example
from cardrules.examples.suites import read_suite
from cardrules.model.ruleset import Addition, Card, Recipe, Ruleset
from cardrules.sentences import Sentence
from cardrules.source.diagnostics import RulesetError, refusal
from cardrules.source.shelf import Shelf, data_folder, shipped_names
from cardrules.source.shell import command_line, path_from
from cardrules.source.text import quote

_RULE_TEMPLATES = ("card-rule", "table-rule")
_FOR = re.compile("^for: .*$", re.MULTILINE)
_PROBE = "<new>.yaml"
_CARDS_TRIED = 12
_CARDS_EACH = 3


def draft_game(path: Path) -> str:
    return _template("game").substitute(_naming(path))


def draft_rule(
    path: Path, needs: str, house_rules: Sequence[str], settings: Sequence[tuple[str, str]], seed: int | None
) -> str:
    """Raises RulesetError if `needs` cannot be played, or no template works on it."""
    recipe = Recipe(_smallest_game_with(needs), tuple(map(Addition, house_rules)), tuple(settings))
    ruleset = build(recipe)
    setting = [f"ruleset: {_beside(path, recipe.game)}"]
    if recipe.additions:
        setting.append(f"with: [{', '.join(_beside(path, each.name) for each in recipe.additions)}]")
    if settings:
        pairs = (f"{_scalar(name)}: {_scalar(value)}" for name, value in dict(settings).items())
        setting.append(f"options: {{{', '.join(pairs)}}}")
    if seed is not None:
        setting.append(f"seed: {seed}")
    size = next((size for size in ruleset.sizes if size > 2), ruleset.sizes[-1])
    players = NAMES.split()[:size]
    blanks = _naming(path) | {
        "needs": _beside(path, needs),
        "game": command_line(recipe.game),
        "bots": str(size - 1),
        "players": ", ".join(players),
        "setting": "\n    ".join(setting),
    }
    for name in _RULE_TEMPLATES:
        template = _template(name)
        for layout in _layouts(ruleset, players):
            if set(template.get_identifiers()) <= {*blanks, *layout}:
                text = template.substitute(blanks | layout)
                if _passes(path, text):
                    return text
    raise refusal(None, f"No first draft fits {quote(needs)}. Copy a shipped house rule.", "no-template")


def draft_from_sentence(path: Path, sentence: Sentence, recipe: Recipe, seed: int) -> str:
    """The rule that a sentence stands for, with moments from a trial of it as its examples."""
    name, others = Path(os.path.normpath(path)).as_posix(), [each.name for each in recipe.additions]
    game = _name_from(path, recipe.game)
    text = (
        sentence.yaml
        if recipe.game in shipped_names()
        else _FOR.sub(lambda _: f"for: {_scalar(game)}", sentence.yaml, 1)
    )
    shelf = Shelf({name: text})
    report = try_rule(name, recipe.game, shelf=shelf, house_rules=others, settings=recipe.settings, seed=seed)
    moments = {each["kind"]: each["example"] for each in reversed(report["moments"]) if each["example"]}
    players = NAMES.split()[: report["players"]]
    begins = {"name": "a game with it begins", "players": players, "steps": [{"expect": {"over": False}}]}
    setting = {
        "ruleset": game,
        "with": [_name_from(path, each) for each in others],
        "options": dict(recipe.settings),
    }
    examples = [
        {"name": each["name"]} | {key: part for key, part in setting.items() if part} | each
        for each in [moments[kind] for kind in sorted(moments, key="near miss".__eq__)] or [begins]
    ]
    comment = f"# Moments from bot games. `{command_line('cardrules', 'test', path)}` plays them again."
    return f"{text.rstrip()}\n\n{comment}\n{_as_yaml({'examples': examples})}"


def examples_file(path: Path, recipe: Recipe, examples: Sequence[dict[str, Any]]) -> str:
    """The text of a file at `path`, with examples that are played by this recipe."""
    house_rules = [_name_from(path, each.name) for each in recipe.additions]
    file = {
        "ruleset": _name_from(path, recipe.game),
        "options": dict(recipe.settings),
        "examples": [
            {"name": each["name"]} | ({"with": [*house_rules]} if house_rules else {}) | each
            for each in examples
        ],
    }
    return _as_yaml({key: part for key, part in file.items() if part})


def _as_yaml(data: object) -> str:
    """Through JSON, so that no part is shared, for YAML would write that as a shortcut."""
    plain = json.loads(json.dumps(data))
    return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, default_flow_style=None, width=200)


def _smallest_game_with(needs: str) -> str:
    key = Shelf().read(needs).key
    games = games_for(_PROBE, Shelf({_PROBE: json.dumps({"for": key})}))
    return min(games, key=lambda game: len(build(Recipe(game)).files), default=key)


def _template(name: str) -> Template:
    path = data_folder("rulesets") / "starters" / f"{name}.template"
    return Template(path.read_text(encoding="utf-8"))


def _naming(path: Path) -> dict[str, str]:
    words = re.findall(r"[^\W_]+", path.stem)
    title = " ".join(words)
    return {
        "file": command_line(path),
        "title": _scalar(title[:1].upper() + title[1:]),
        "rule": _scalar("-".join(words).lower()),
    }


def _scalar(text: str) -> str:
    bare = re.fullmatch(r"[\w./]([\w./+ -]*[\w+])?", text) and text != "null"
    return text if bare else json.dumps(text, ensure_ascii=False)


def _beside(path: Path, name: str) -> str:
    return _scalar(_name_from(path, name))


def _name_from(path: Path, name: str) -> str:
    """What a file at `path` calls the file that the command line calls `name`."""
    if is_said(name, Shelf()):
        return name
    key = Shelf().read(name).key
    if key in shipped_names():
        return key.removeprefix("house/")
    relative = path_from(path.parent, os.path.expanduser(key))
    return relative if "." in relative or os.path.isabs(relative) else f"./{relative}"


def _layouts(ruleset: Ruleset, players: Sequence[str]) -> Iterator[dict[str, str]]:
    """Hands in which the first player holds each card in turn, and a pile with the card most like it."""
    faces = [*dict.fromkeys(ruleset.cards)]
    for card in faces[:_CARDS_TRIED]:
        others = [face for face in faces if face != card]
        pile = max(others, key=lambda face: len({*face.attributes} & {*card.attributes}), default=card)
        spare = [*ruleset.cards]
        for used in {card, pile}:
            spare.remove(used)
        # Unusual cards tend to stand at the ends of a pack.
        dealt = [card, *spare[len(spare) // 3 :], *spare[: len(spare) // 3]]
        each = min(_CARDS_EACH, len(dealt) // len(players)) or 1
        hands = (
            f"{player}: {_cards(dealt[seat * each : (seat + 1) * each])}"
            for seat, player in enumerate(players)
        )
        layout = {"card": card.typed, "pile": _cards([pile]), "hands": ", ".join(hands)}
        yield layout | {f"card_{attribute}": word for attribute, word in card.attributes}


def _cards(cards: Sequence[Card]) -> str:
    return _scalar(" ".join(card.typed for card in cards))


def _passes(path: Path, text: str) -> bool:
    name = Path(os.path.normpath(path)).as_posix()
    shelf = Shelf({name: text})
    try:
        suite = read_suite(name, shelf)
    except RulesetError:
        return False
    games = Games(shelf=shelf)
    return not any(run_example(suite, node, games).problems for node in suite.examples)
