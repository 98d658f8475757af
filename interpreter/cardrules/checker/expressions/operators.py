"""The types of logic, comparison and arithmetic."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise

from cardrules.checker.expressions.atoms import as_word
from cardrules.checker.expressions.conversions import EMPTY, as_cards, converted, describe, mismatch, wrapped
from cardrules.checker.expressions.phrases import Phrase
from cardrules.checker.problems import Spoiled
from cardrules.model.expressions import Builtin, Call, Constant, Expression, Local, ZoneOf
from cardrules.model.types import NONE, NUMBER, YES_NO, ZONE, ZONES, Type, list_of
from cardrules.source.text import quote
from cardrules.syntax import tree as s


def operation(phrase: Phrase, syntax: s.Operation, hint: Type | None) -> Expression:
    sign = syntax.operator
    operands = [phrase.part(each) for each in syntax.operands]
    if sign in ("+", "-", "negate") and hint and _is_one_word(phrase, hint):
        return as_word(phrase, hint.item or hint, phrase.written)
    match sign:
        case "and" | "or":
            for one, other in pairwise(operands):
                _refuse_short_cut(one, other)
            tests = [each.check(YES_NO) for each in operands]
            flat = (t.arguments if isinstance(t, Builtin) and t.name == sign else (t,) for t in tests)
            return phrase.builtin(YES_NO, sign, *(test for group in flat for test in group))
        case "not":
            return phrase.builtin(YES_NO, sign, operands[0].check(YES_NO))
        case "if":
            condition = operands[0].check(YES_NO)
            then, otherwise = _alike(operands[1], operands[2], hint, widen=True)
            return phrase.builtin(then.type, sign, condition, then, otherwise)
        case "==" | "!=":
            return phrase.builtin(YES_NO, sign, *_alike(operands[0], operands[1]))
        case "<" | "<=" | ">" | ">=":
            sides = _alike(operands[0], operands[1], ordered=True)
            return phrase.builtin(YES_NO, sign, *map(ranked, operands, sides))
        case "in" | "not in":
            test = phrase.builtin(YES_NO, "in", *item_and_list(*operands))
            return test if sign == "in" else phrase.builtin(YES_NO, "not", test)
        case "+" | "-":
            return _sum(phrase, sign, operands[0], operands[1], hint)
    numbers = [each.check(NUMBER) for each in operands]
    if sign in ("/", "%") and isinstance(numbers[1], Constant) and numbers[1].value == 0:
        phrase.scope.problems.doom(phrase.place, "This divides by zero.")
    if sign == "negate" and isinstance(numbers[0], Constant) and isinstance(numbers[0].value, int):
        return phrase.constant(NUMBER, -numbers[0].value)
    return phrase.builtin(NUMBER, sign, *numbers)


def ranked(phrase: Phrase, found: Expression) -> Expression:
    """A number, or a word as its place in its family."""
    return wrapped("order", NUMBER, found) if found.type.kind == "word" else phrase.convert(found, NUMBER)


def item_and_list(item: Phrase, items: Phrase) -> tuple[Expression, Expression]:
    if items.firmness() > item.firmness():
        found, kind = items.items()
        return item.check(kind), found
    one = item.settled()
    if one.type == ZONE and (zones := items.infer(ZONES)).type == ZONES:
        return one, zones
    if one.type.item or one.type == ZONE:
        advice = "Test its items one by one, as in all card in cards where card in ..."
        raise item.fail(f"{quote(item.written)} is {describe(one.type)}, not one thing. {advice}")
    return one, items.check(list_of(one.type))


def extended(phrase: Phrase, found: Expression, kind: Type) -> Expression:
    """What is added to a list or taken from it: another list, or one item of any type."""
    return wrapped("list", kind, found) if found.type == kind.item else phrase.convert(found, kind)


def _refuse_short_cut(left: Phrase, right: Phrase) -> None:
    """`card.rank == 5 or 6` is how people speak."""
    test = left.syntax
    constant = isinstance(right.syntax, s.Number | s.Name) and right.firmness() == 0
    if constant and isinstance(test, s.Operation) and test.operator in ("==", "!="):
        subject, first = (left.part(each).written for each in test.operands)
        if isinstance(right.syntax, s.Number) or right.scope.names.vocabulary.family_of([right.written]):
            mended = f"{subject} {'in' if test.operator == '==' else 'not in'} [{first}, {right.written}]"
            raise right.fail(f"{quote(right.written)} is not a whole test. Write {quote(mended)}.")


def _is_one_word(phrase: Phrase, hint: Type) -> bool:
    """Words such as `skip-all` and `W+4` parse as sums."""
    family = (hint.item or hint).family
    if not family or not all(each.isalnum() or each in "+-_" for each in phrase.written):
        return False
    if phrase.scope.names.vocabulary.find(family, phrase.written):
        return True
    return not hint.item and phrase.firmness() < 2


def _alike(
    left: Phrase, right: Phrase, hint: Type | None = None, widen: bool = False, ordered: bool = False
) -> tuple[Expression, Expression]:
    """Two sides of one type. The side that is surer of its type is read first, and settles the other."""
    swap = _firmness(right) > _firmness(left)
    first, second = (right, left) if swap else (left, right)
    with _looking_on_to(second, hint):
        one = first.infer(hint)
    if ordered and one.type.kind != "word":
        one = first.convert(one, NUMBER)
    stays_a_zone = widen and one.type == ZONE and hint in (None, ZONE)
    other = second.infer(hint if one.type in (NONE, EMPTY) else ZONE if stays_a_zone else as_cards(one).type)
    if other.type == NONE and hint != ZONE and _is_never_none(first, one):
        one = as_cards(one)
    kinds = [*([hint] if hint else []), one.type, other.type, as_cards(one).type]
    for kind in kinds:
        sides = converted(one, kind), converted(other, kind)
        one_for_many = kind.item in (one.type, other.type) and kind != EMPTY
        if sides[0] and sides[1] and (widen or not one_for_many):
            return (sides[1], sides[0]) if swap else (sides[0], sides[1])
    if alike := second.translated(other, one.type):
        return (alike, one) if swap else (one, alike)
    if hint and not converted(one, hint):
        raise first.fail(mismatch(one, hint))
    if other.type == NUMBER and (one.type.item or one.type.kind in ("zone", "word")):
        raise first.fail(mismatch(one, NUMBER))
    if one.type.item and other.type == one.type.item:
        raise second.fail(f'{quote(one.written)} is {describe(one.type)}. To look in it, use "in".')
    if other.type.item and not one.type.item and one.type != ZONE:
        raise second.fail(f'{quote(second.written)} is a list. To look in it, use "in".')
    raise second.fail(mismatch(other, one.type))


def _is_never_none(phrase: Phrase, zone: Expression) -> bool:
    """Beside such a zone, `none` means no cards. Only a search or a family of piles can lack one."""
    named = isinstance(zone, Local | Call) or (isinstance(zone, Builtin) and zone.name == "if")
    return isinstance(zone, ZoneOf) or (named and not phrase.scope.names.piles)


@contextmanager
def _looking_on_to(other: Phrase, hint: Type | None) -> Iterator[None]:
    """After an error in one side, the other is still checked if it can be alone."""
    try:
        yield
    except Spoiled:
        if other.firmness() == 2:
            with suppress(Spoiled):
                other.infer(hint)
        raise


def _firmness(phrase: Phrase) -> float:
    """Of two constants, a bare word says more than a number does, and `none` says least."""
    firmness = phrase.firmness()
    if firmness == 0 and isinstance(phrase.syntax, s.Name):
        return -1 if phrase.written.lower() == "none" else 0.5
    return firmness


def _sum(phrase: Phrase, sign: str, left: Phrase, right: Phrase, hint: Type | None) -> Expression:
    if hint == NUMBER:
        return phrase.builtin(NUMBER, sign, left.check(NUMBER), right.check(NUMBER))
    hint = hint if hint and hint.item else None
    swap = right.firmness() > left.firmness()
    first, second = (right, left) if swap else (left, right)
    with _looking_on_to(second, hint):
        found = first.settled(hint)
    one = as_cards(found)
    kind = one.type if one.type.item else list_of(one.type)
    if one.type.kind == "word" and not hint and isinstance(second.syntax, s.Number):
        raise first.fail(mismatch(one, NUMBER))
    other = second.infer(kind if one.type != NUMBER or isinstance(second.syntax, s.Listed) else None)
    if ZONES in (hint, found.type, other.type):
        one, kind = found, ZONES
    else:
        other = as_cards(other)
    if NUMBER in (one.type, other.type) and list_of(NUMBER) not in (one.type, other.type):
        sides = [first.convert(one, NUMBER), second.convert(other, NUMBER)]
        return phrase.builtin(NUMBER, sign, *(sides[::-1] if swap else sides))
    if one.type.kind in ("text", "yes/no") and not other.type.item:
        advice = "Put the parts in one message, with braces." if one.type.kind == "text" else 'Use "and".'
        raise first.fail(f"{quote(one.written)} is {describe(one.type)}, which cannot be added. {advice}")
    sides = [extended(first, one, kind), extended(second, other, kind)]
    return phrase.builtin(kind, "join" if sign == "+" else "without", *(sides[::-1] if swap else sides))
