"""Rules that are brought to a running game, and the ruleset that they make."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from cardrules.checker.loader import with_addition
from cardrules.compiler.program import Program, compiled
from cardrules.compiler.runtime import NOBODY, Failure
from cardrules.engine.records import Illegal
from cardrules.model.ruleset import Addition, Ruleset
from cardrules.source.diagnostics import RulesetError
from cardrules.source.shelf import Shelf

Texts = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class VotedRule:
    """A value of type `rule`. `wording` is what players are shown; `files` is all that loading it takes."""

    name: str
    layer: str
    addition: Addition
    target: int
    amends: bool
    wording: tuple[str, ...] = field(compare=False)
    files: Texts = field(compare=False, repr=False)
    proposer: int = NOBODY
    since: int = 0
    until: str | None = None
    label: str = ""


def proposal(first: Ruleset, program: Program, shelf: Shelf, asked_for: Addition) -> VotedRule:
    """A rule that has been checked against those in force. Raises Illegal with the checker's message."""
    before = program.ruleset
    try:
        file = shelf.read(asked_for.name)
        addition = Addition(file.key, asked_for.settings)
        found = with_addition(before, addition, shelf.keeping({file.key: file.text, **before.files}))
        files = tuple((key, text) for key, text in found.files.items() if key not in first.files)
        after = _laid_over(before, addition, files)
    except RulesetError as error:
        problems = [str(each) if each.place else each.message for each in error.diagnostics]
        raise Illegal("\n".join(problems)) from None
    known = {layer.key for layer in before.layers}
    layers = [layer for layer in after.layers if layer.key not in known]
    if not layers:
        raise Illegal(f"{asked_for.name} is already in force.")
    own = layers[-1]
    if any(layer.reshapes for layer in layers):
        raise Illegal(
            f"{own.name} changes the cards, zones or players, so it cannot join in mid-round."
            f" Start a game with --with {own.name}."
        )
    aim = own.player_option
    if aim and not any(name in ("", aim.name) for name, _ in addition.settings):
        raise Illegal(f"{own.name} is aimed at one player. Type their name after it.")
    try:
        settings = compiled(after, program.names, program.mode).settings
    except Failure as failure:
        raise Illegal(f"{failure.place or own.name}: it cannot be played here: {failure.reason}.") from None
    target = settings[aim.key] if aim else NOBODY
    amends = any(layer.amends for layer in layers)
    return VotedRule(own.name, own.key, addition, target, amends, _wording(before, after), files)


def in_force(first: Ruleset, rules: Sequence[VotedRule]) -> tuple[Ruleset, tuple[VotedRule, ...]]:
    """The ruleset that they make, and those that stand: one that needed a rule that has gone falls too."""
    ruleset, standing = first, []
    for rule in rules:
        try:
            ruleset = _laid_over(ruleset, rule.addition, rule.files)
        except RulesetError:
            continue
        standing.append(rule)
    return ruleset, tuple(standing)


@lru_cache(maxsize=48)
def _laid_over(ruleset: Ruleset, addition: Addition, files: Texts) -> Ruleset:
    return with_addition(ruleset, addition, Shelf(dict(files) | ruleset.files, shipped=False, disk=False))


def _wording(before: Ruleset, after: Ruleset) -> tuple[str, ...]:
    """What the file says of itself, then each rule and move that it adds or takes away."""
    old, new = ({each.key: each for each in (*rules.rules, *rules.moves)} for rules in (before, after))
    lines = [after.layers[-1].text, *(each.text for key, each in new.items() if key not in old)]
    lines += [f"It removes {each.name}: {each.text}" for key, each in old.items() if key not in new]
    return tuple(dict.fromkeys(filter(None, lines)))
