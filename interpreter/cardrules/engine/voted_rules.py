"""Rules that are brought to a running game, and the ruleset that they make."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from cardrules.checker.loader import house_rule_file, with_addition
from cardrules.compiler.lowering import Lowering
from cardrules.compiler.program import Program
from cardrules.compiler.runtime import NOBODY, Failure
from cardrules.engine.records import Illegal, Input
from cardrules.model.ruleset import Addition, Ruleset
from cardrules.sentences import is_sentence, workings
from cardrules.source.diagnostics import RulesetError
from cardrules.source.shelf import Shelf, shipped_names
from cardrules.source.text import plain

Texts = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class VotedRule:
    """A value of type `rule`. `wording` is what players are shown; `files` is all that loading it takes.

    A sentence has its exact `reading`, and a file that is not shipped its `workings`.
    """

    name: str
    layer: str
    addition: Addition
    target: int
    amends: bool
    wording: tuple[str, ...] = field(compare=False)
    files: Texts = field(compare=False, repr=False)
    reading: str = ""
    workings: tuple[str, ...] = field(default=(), compare=False, repr=False)
    proposer: int = NOBODY
    since: int = 0
    until: str | None = None
    label: str = ""
    secret: bool = False

    def typed(self, names: Sequence[str]) -> str:
        if self.reading:
            return self.name if self.since else plain(self.addition.name)
        return self.name if self.target == NOBODY else f"{self.name} {names[self.target]}"

    def title(self, names: Sequence[str]) -> str:
        """What the whole table calls it."""
        if self.secret:
            return "a secret rule" + ("" if self.proposer == NOBODY else f" of {names[self.proposer]}'s")
        if self.reading:
            return f'"{self.reading.removesuffix(".")}"'
        return self.name if self.target == NOBODY else f"{self.name} for {names[self.target]}"


def proposal(
    first: Ruleset, program: Program, shelf: Shelf, asked_for: Addition
) -> tuple[VotedRule, Ruleset]:
    """A rule that is checked against those in force, and what they make. Raises Illegal with the problems."""
    before = program.ruleset
    try:
        file = house_rule_file(before, asked_for.name, shelf, program.names)
        addition = Addition(file.key, asked_for.settings)
        files = _beyond(first, {file.key: file.text, **before.files})
        try:
            after = _laid_over(before, addition, files)
        except RulesetError:
            # It may need further files, which only the shelf can find.
            files = _beyond(
                first, with_addition(before, addition, shelf.keeping(dict(files) | before.files)).files
            )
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
    named = aim and isinstance(aim.value, str) and not aim.value.isdecimal()
    if aim and not named and not any(name in ("", aim.name) for name, _ in addition.settings):
        raise Illegal(f"{own.name} is aimed at one player. Type their name after it.")
    try:
        target = Lowering(after, program.names, program.mode, set()).setting(aim) if aim else NOBODY
    except Failure as failure:
        raise Illegal(f"{failure.place or own.name}: it cannot be played here: {failure.reason}.") from None
    amends, said = any(layer.amends for layer in layers), is_sentence(file.key)
    wording = (own.text,) if said else _wording(before, after)
    # What somebody's own file says of itself may be untrue.
    does = () if file.key in shipped_names() else workings(before, after)
    rule = VotedRule(
        own.name, own.key, addition, target, amends, wording, files, own.title if said else "", does
    )
    return rule, after


def summary(rule: VotedRule) -> dict[str, Any]:
    """All of a proposal but its files, as what JSON can hold."""
    names = {"name": rule.name, "layer": rule.layer, "file": rule.addition.name, "reading": rule.reading}
    texts = {
        "set": [*map(list, rule.addition.settings)],
        "wording": [*rule.wording],
        "workings": [*rule.workings],
    }
    return {**names, **texts, "target": rule.target, "amends": rule.amends}


def from_summary(recorded: Input, seats: int) -> VotedRule | None:
    """None if a save has no summary that fits. The files are checked if the rule is voted in."""
    kept = recorded.rule
    if not kept or not NOBODY <= kept["target"] < seats:
        return None
    addition = Addition(kept["file"], tuple((name, value) for name, value in kept["set"]))
    wording, does = (tuple(map(plain, kept[key])) for key in ("wording", "workings"))
    about = plain(kept["name"]), kept["layer"], addition, int(kept["target"]), kept["amends"]
    return VotedRule(*about, wording, tuple(recorded.files.items()), plain(kept["reading"]), does)


def _beyond(first: Ruleset, files: Mapping[str, str]) -> Texts:
    return tuple((key, text) for key, text in files.items() if key not in first.files)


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
