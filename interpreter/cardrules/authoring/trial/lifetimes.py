"""How long the file's variables keep their values, and where that cannot be what was meant."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from cardrules.authoring.trial.evidence import warning_at
from cardrules.authoring.trial.games import Stretch
from cardrules.authoring.trial.subject import Subject
from cardrules.authoring.trial.turns import TURNS_RUNNING
from cardrules.checker.lints.flow import Part, reads, tests_of
from cardrules.engine.probe import Probe, Slot
from cardrules.model.expressions import Constant
from cardrules.model.ruleset import Move, Rule, Variable
from cardrules.model.steps import Assign
from cardrules.model.types import NUMBER, PLAYER, YES_NO
from cardrules.source.diagnostics import Diagnostic
from cardrules.source.text import quote

_ONE_TURN = re.compile(rf"\b(next player|(next|previous|last) turn)\b|{TURNS_RUNNING.pattern}", re.IGNORECASE)
# A variable of the table that lasts until one player's next turn sees a whole lap of turns.
_A_LAP = re.compile(
    r"\b(until|till|before) (your|their|his|her|(its|that|the same) player's)( own)? next turn\b",
    re.IGNORECASE,
)
_EARLIER_TURN = re.compile(r"\b(previous|last) turn\b", re.IGNORECASE)
_FOR_LONGER = re.compile(r"\b(until|turns|players|after that)\b", re.IGNORECASE)
_LASTS = 'Give it "lasts: 1 turn", or "until" and the action that ends it.'
# What is set in one turn for the next one has seen two turns end by the time that it is cleared.
_TURNS_OF_GRACE = 2


@dataclass
class _Spell:
    """One value, since which `turns` have ended. For a player's variable, `own` of those were theirs.

    It had been the same for `earlier` turns when it was last set.
    """

    value: object
    earlier: int = 0
    turns: int = 0
    own: int = 0
    left_the_deck: bool = False


class Lifetimes:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        actors: list[Rule | Move] = [*subject.rules, *subject.moves]
        behind = {part: subject.own_behind(part) for part in actors}
        self._readers: dict[Variable, list[Rule | Move]] = {}
        self._setters: dict[Variable, list[Rule | Move]] = {}
        for variable in subject.variables:
            for users, changed in ((self._readers, False), (self._setters, True)):
                users[variable] = [
                    p for p in actors if variable in subject.named_by(behind[p], changed=changed)
                ]
        uses = (use for part in subject.flow.phases for use in subject.flow.uses(part))
        self._assignments = Counter(use.thing for use in uses if use.changed)
        self._spells: dict[Slot, _Spell] = {}
        self._set: set[Variable] = set()
        self._read = {each for each in subject.variables if not self._can_be_followed(each)}
        self._looked_at: set[Variable] = set()
        self._found: dict[Variable, Diagnostic] = {}
        self.longest: dict[Variable, int] = {}

    def _can_be_followed(self, variable: Variable) -> bool:
        """A trace shows it as a rule begins, so one that sets it and then reads it may well see more."""
        uses = [use for part in self._readers[variable] for use in self._subject.flow.uses(part)]
        scratch = any(
            isinstance(use.where, Assign)
            and variable not in (each.thing for each in reads([use.where.value]))
            for use in uses
            if use.thing is variable and use.changed
        )
        tested = {use.thing for part in self._readers[variable] for use in reads(tests_of(part))}
        shown = self._subject.named_by(self._subject.on_show, changed=False)
        return bool(self._readers[variable]) and (variable in tested or not scratch) and variable not in shown

    def add(self, stretch: Stretch) -> None:
        if not self._subject.variables or stretch.failure:
            return
        if stretch.before is None:
            self._spells = {}
        fired = {each.rule.key for each in stretch.after.played if each.fired}

        def acted(part: Rule | Move) -> bool:
            return stretch.made(part) if isinstance(part, Move) else part.key in fired

        for slot, spell in self._spells.items():
            self._judge(slot, spell, stretch, [*filter(acted, self._readers[slot.variable])])
        now = stretch.after.changed(self._subject.variables)
        renewed = {each for each, setters in self._setters.items() if any(map(acted, setters))}
        self._set |= {slot.variable for slot in now}
        self._note_reads(stretch, renewed)
        self._age(stretch, now, renewed)

    def _note_reads(self, stretch: Stretch, renewed: set[Variable]) -> None:
        unseen = (each for each in renewed - self._subject.voted_on if self._may_be_gone(each, stretch))
        self._set |= {each for each in unseen if self._surely_changes(each)}
        for variable in {*self._subject.variables} - self._read:
            readers = self._readers[variable]
            keys = {each.key for each in readers if isinstance(each, Rule)}
            tries = [each for each in stretch.after.asked if each.rule.key in keys][-4:]
            by_a_move = len(keys) < len(readers)
            self._looked_at |= {variable} if tries or by_a_move else set()
            if any(stretch.after.changed([variable], at) for at in (*tries, *[None] * by_a_move)):
                self._read.add(variable)

    def _may_be_gone(self, variable: Variable, stretch: Stretch) -> bool:
        """Whether it could be set and wiped within the stretch. If not, what it was set to still shows."""
        game = stretch.after.game
        same_round = stretch.before and stretch.before.game.round == game.round and not game.over
        return variable.reset == "turn" or not same_round or self._assignments[variable] > 1

    def _surely_changes(self, variable: Variable) -> bool:
        """Setting it to the result of a test may leave it as it was. Any other setting is taken not to."""
        uses = (use for part in self._subject.parts for use in self._subject.flow.uses(part))
        values = (use.where.value for use in uses if use.thing is variable and isinstance(use.where, Assign))
        return variable.type != YES_NO or all(isinstance(each, Constant) for each in values)

    def _age(self, stretch: Stretch, now: dict[Slot, object], renewed: set[Variable]) -> None:
        game, mover = stretch.after.game, stretch.before and stretch.before.game.turn
        spells = {}
        for slot, value in now.items():
            spell = self._spells.get(slot)
            if not spell or spell.value != value:
                spell = _Spell(value)
            elif slot.variable in renewed and slot.variable.per != "card":
                # Who a rule set it for cannot be told, so it counts as set afresh for all.
                spell = _Spell(value, spell.earlier + spell.turns)
            spells[slot] = spell
            if mover and mover != game.turn:
                spell.turns += 1
                spell.own += slot.variable.per == "table" or stretch.after.owner(slot) == mover
            self.longest[slot.variable] = max(self.longest.get(slot.variable, 0), spell.earlier + spell.turns)
        self._spells = spells

    def _judge(self, slot: Slot, spell: _Spell, stretch: Stretch, acting: list[Rule | Move]) -> None:
        """`acting` are the readers of the variable that have just fired, or been made."""
        variable, probe = slot.variable, stretch.before
        if variable in self._found or not probe:
            return
        name, told = quote(variable.name), ""
        movers = {each.player for each in stretch.after.game.inputs[:1]}
        late = [each for each in acting if each in self._opened_by(variable)]
        if variable.per == "card":
            in_deck = probe.is_in_deck(slot.owner)
            if in_deck and spell.left_the_deck and any(map(self._changes_a_card, self._readers[variable])):
                told = (
                    f"{probe.owner(slot)} went back into the deck with {name} still set, so it is still not "
                    'itself. The step "treat: CARD" with "as" ends at a shuffle.'
                )
            spell.left_the_deck |= not in_deck
        elif variable.type == NUMBER or variable.type.item:
            return
        elif self._is_stale(variable, spell, acting) and (said := self._says(variable, _ONE_TURN)):
            told = f'The text speaks of the "{said}", but {name} was still set {spell.turns} turns later.'
            remember = f'Give it "reset: turn", and read "last_turn({_read_as(variable)})".'
            told += f" {_LASTS if said.startswith('next') else remember}"
        elif self._opens_a_move(variable, probe, spell, late if probe.owner(slot) in ("", *movers) else []):
            told = (
                f"{name} still allowed a move out of turn {spell.turns} turns after it was set, so the "
                f"chance never lapses. {_LASTS}"
            )
        if told:
            self._found[variable] = warning_at(variable.place, told, "outlasts")

    def _is_stale(self, variable: Variable, spell: _Spell, acting: list[Rule | Move]) -> bool:
        """The grace is for clearing up. One of the table's that binds a player even then is stale."""
        if "this round" in variable.text or (variable.per == "table" and self._says(variable, _A_LAP)):
            return False
        binds = any(isinstance(each, Rule) and not each.steps for each in acting)
        on_the_table = variable.per == "table" and variable.type != PLAYER
        early = (
            binds and on_the_table and spell.own == _TURNS_OF_GRACE and not self._says(variable, _FOR_LONGER)
        )
        return early or spell.own > _TURNS_OF_GRACE

    def _opened_by(self, variable: Variable) -> list[Move]:
        """The moves out of turn whose own condition names it."""
        moves = (each for each in self._subject.moves if each.who == "anyone" and not each.conduct)
        return [m for m in moves if m.condition and variable in (use.thing for use in reads([m.condition]))]

    def _opens_a_move(self, variable: Variable, probe: Probe, spell: _Spell, made: Sequence[Part]) -> bool:
        """A right that is on show, or is given in the deal, is meant to last."""
        laps, phases = spell.turns / len(probe.game.players), self._subject.flow.phases
        dealt = any(phases.get(each) == {"opening"} for each in self._setters[variable])
        if variable.shown or laps <= 1 or dealt:
            return False
        asks = bool(self._opened_by(variable))
        return bool(made) or (asks and laps > 2 and variable.type == PLAYER and variable.per == "player")

    def _changes_a_card(self, part: Part) -> bool:
        return any(part in each.rules for each in self._subject.ruleset.attributes.values())

    def _says(self, variable: Variable, pattern: re.Pattern[str]) -> str:
        texts = (each.text for each in (variable, *self._setters[variable], *self._readers[variable]))
        # The file's own text may be about any of its variables.
        whole = [each.text for each in self._subject.layers] if len(self._subject.variables) == 1 else []
        found = pattern.search(" ".join([*texts, *whole]))
        return found[0].lower() if found else ""

    def unseen(self) -> list[Part]:
        """Whether a changed card is itself again shows only in a game that is long enough for a shuffle."""
        marks = [each for each in self._subject.variables if each.per == "card" and each not in self._found]
        doubts = self._wiped() + [
            each for each in marks if any(map(self._changes_a_card, self._readers[each]))
        ]
        return [part for variable in doubts for part in self._setters[variable] + self._readers[variable]]

    def _wiped(self) -> list[Variable]:
        return [each for each in self._subject.variables if each in self._set & self._looked_at - self._read]

    def warnings(self, excused: Container[Part]) -> Iterator[Diagnostic]:
        """`excused` are the rules that did nothing for a good reason."""
        yield from self._found.values()
        for variable in self._subject.variables:
            name = quote(variable.name)
            advice = {
                "turn": (
                    f'Each turn resets it. To read what it was, write "last_turn({_read_as(variable)})". To '
                    'keep it through the next turn, write "lasts: 1 turn" in place of "reset".'
                ),
                "round": 'Each round resets it, unless it has "reset: match". Or a rule clears it too soon.',
            }.get(variable.reset, "A rule may clear it too soon.")
            alone = len(self._subject.variables) == 1 and variable.reset == "turn"
            alone = alone and variable not in self._subject.remembered
            if variable in self._wiped() and not all(each in excused for each in self._readers[variable]):
                told = f"The variable {name} was set, but was always back at its start when a rule read it."
                yield warning_at(variable.place, f"{told} {advice}", "wiped")
            elif alone and (said := self._says(variable, _EARLIER_TURN)):
                told = f'The text speaks of the "{said}", but {name} never outlives the turn.'
                yield warning_at(variable.place, f"{told} {advice}", "wiped")


def _read_as(variable: Variable) -> str:
    return variable.name if variable.per == "table" else f"{variable.per}.{variable.name}"
