"""A test for a number that leaves out the word 0, since `number` is 0 for every word that is none."""

import re

from cardrules.checker.lints.flow import expressions_of, tests_of
from cardrules.checker.problems import Problems
from cardrules.checker.sheets import Sheet
from cardrules.model.expressions import Builtin, Constant, within
from cardrules.model.ruleset import Move, Rule, Ruleset
from cardrules.model.steps import every_step

_OF_NUMBERS = re.compile(r"\bnumber(ed)? cards?\b|\ba number\b(?! of)|\bnumbers\b", re.IGNORECASE)
_OF_ZERO = re.compile(r"\b(0s?|zero\w*|1 to)\b", re.IGNORECASE)
_IS_A_NUMBER = ((">", 0), ("!=", 0), ("==", 0), (">=", 1))


def warn_of_zeros(ruleset: Ruleset, sheets: list[Sheet], problems: Problems) -> None:
    layers = {sheet.key for sheet in sheets if sheet["for"]}
    parts: list[Rule | Move] = [*ruleset.rules, *ruleset.moves]
    for part in parts:
        if part.layer not in layers or not _OF_NUMBERS.search(part.text) or _OF_ZERO.search(part.text):
            continue
        written = [
            *tests_of(part),
            *(each for step in every_step(part.steps) for each in expressions_of(step)),
        ]
        tests = [each for test in written for each in within(test)]
        if any(isinstance(each, Constant) and each.value == "0" for each in tests):
            continue
        for test in tests:
            match test:
                case Builtin(arguments=(Builtin(name="number", arguments=(word,)), Constant() as bound)):
                    family = [each.name for each in ruleset.words.get(word.type.family, ())]
                    if (test.name, bound.value) in _IS_A_NUMBER and "0" in family:
                        numbers = ", ".join(filter(str.isdecimal, family))
                        told = (
                            f"This takes the {word.type.family} 0 for no number. For every number, write "
                            f'"{word.written} in [{numbers}]". If it is meant, let the text speak of the 0.'
                        )
                        problems.warn(test.place, told, "leaves-out")
