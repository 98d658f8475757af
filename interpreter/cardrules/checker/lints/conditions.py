"""Whether conditions can hold together. The answer is no only when that is certain."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from cardrules.checker.expressions.folding import operate
from cardrules.checker.names import Names
from cardrules.model.expressions import (
    Builtin,
    Call,
    Constant,
    Expression,
    Printed,
    Search,
    Setting,
    parts,
)
from cardrules.model.ruleset import Card
from cardrules.model.types import NUMBER, YES_NO

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
# Past this much work, everything is taken to be possible.
_MOST_WORK = 500_000

# Something of the game, a sign, and the constant that it is compared with. `out` is `not in`.
_Fact = tuple[Expression, str, Any]


class Conditions:
    def __init__(self, names: Names, faces: Iterable[Card]) -> None:
        self._names = names
        # The last one is `none`.
        self._faces = [*(dict(face.attributes) for face in faces), {}]
        self._as_printed = {value for value in names.attributes.values() if not value.rules}
        self._work = 0

    def possible(self, conditions: Sequence[Expression | None], as_set: bool = False) -> bool:
        """With `as_set`, options have their present values. Otherwise they may have any."""
        return self._possible([(each, True) for each in conditions if each], as_set)

    def possible_with_any_card(self, condition: Expression) -> bool:
        return Conditions(self._names, ()).possible([condition])

    def _possible(self, claims: Sequence[tuple[Expression, bool]], as_set: bool) -> bool:
        if self._work > _MOST_WORK:
            return True
        facts: list[_Fact] = []
        choices = []
        for test, truth in (each for claim in claims for each in _conjuncts(*claim)):
            self._work += 1
            match test:
                case Constant() if test.value != truth:
                    return False
                case Builtin(name="and" | "or"):
                    choices.append([(each, truth) for each in test.arguments])
                case Search(kind="any") if truth and not self.possible([test.where], as_set):
                    return False
                case _:
                    facts.append(_fact(test, truth, as_set))
        if not self._agree(facts):
            return False
        plain = [each for claim in claims for each in _conjuncts(*claim) if not _is_choice(each[0])]
        return all(any(self._possible([*plain, way], as_set) for way in ways) for ways in choices)

    def _agree(self, facts: Sequence[_Fact]) -> bool:
        by_subject: dict[Hashable, list[_Fact]] = {}
        for fact in facts:
            by_subject.setdefault(_signature(fact[0]), []).append(fact)
        by_card: dict[Hashable, dict[str, set[Any]]] = {}
        for alike in by_subject.values():
            subject = alike[0][0]
            candidates = self._candidates(subject, alike)
            self._work += len(candidates) * len(alike)
            if self._work > _MOST_WORK:
                return True
            left = {each for each in candidates if all(_holds(each, sign, other) for _, sign, other in alike)}
            if not left:
                return False
            if isinstance(subject, Printed):
                by_card.setdefault(_signature(subject.card), {})[subject.attribute] = left
            elif isinstance(subject, Call) and subject.value in self._as_printed:
                by_card.setdefault(_signature(subject.arguments[0]), {})[subject.value.name] = left
        return all(self._some_card_has(wanted) for wanted in by_card.values() if len(wanted) > 1)

    def _some_card_has(self, wanted: dict[str, set[Any]]) -> bool:
        self._work += len(self._faces)
        if len(self._faces) == 1:
            return True
        return any(all(face.get(name) in words for name, words in wanted.items()) for face in self._faces)

    def _candidates(self, subject: Expression, facts: Sequence[_Fact]) -> list[Any]:
        """Enough of the values that it may have for one of them to pass, if any would."""
        if subject.type == YES_NO:
            return [True, False]
        named = [each for _, sign, other in facts for each in (other if sign in ("in", "out") else [other])]
        if subject.type.kind == "word":
            return [*self._names.vocabulary.names(subject.type.family), *named, None]
        if subject.type != NUMBER:
            return [*named, object()]
        counted = getattr(subject, "name" if isinstance(subject, Builtin) else "kind", "") == "count"
        near = {0, *(each + step for each in named for step in (-1, 0, 1))}
        return [each for each in near if each >= 0 or not counted]


def _is_choice(test: Expression) -> bool:
    return isinstance(test, Builtin) and test.name in ("and", "or")


def _conjuncts(test: Expression, truth: bool) -> Iterator[tuple[Expression, bool]]:
    if isinstance(test, Builtin) and test.name == "not":
        yield from _conjuncts(test.arguments[0], not truth)
    elif isinstance(test, Builtin) and test.name == ("and" if truth else "or"):
        for each in test.arguments:
            yield from _conjuncts(each, truth)
    else:
        yield test, truth


def _fact(test: Expression, truth: bool, as_set: bool) -> _Fact:
    if isinstance(test, Builtin) and (test.name in _MIRRORED or test.name == "in"):
        left, right = test.arguments
        ways = [
            (left, test.name, right),
            *([(right, _MIRRORED[test.name], left)] if test.name != "in" else []),
        ]
        for subject, sign, other in ways:
            if isinstance(other, Constant) or (as_set and isinstance(other, Setting)):
                value = other.value if isinstance(other, Constant) else other.option.value
                return subject, sign if truth else _OPPOSITES.get(sign, "out"), value
    return test, "==", truth


def _holds(value: object, sign: str, other: Any) -> bool:
    return value not in other if sign == "out" else bool(operate(sign, [value, other]))


def _signature(expression: Expression) -> tuple[object, ...]:
    """The same for two expressions that always come to the same."""
    plain = (
        value
        for name, value in vars(expression).items()
        if name not in ("place", "written", "arguments") and not isinstance(value, Expression)
    )
    return type(expression), *plain, *map(_signature, parts(expression))
