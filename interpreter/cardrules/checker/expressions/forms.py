"""What is written as a call, and is no plain function: it takes a name, or stands for other expressions."""

from collections.abc import Callable
from contextlib import suppress

from cardrules.checker.expressions import calls, piles
from cardrules.checker.expressions.atoms import used
from cardrules.checker.expressions.conversions import as_cards, describe
from cardrules.checker.expressions.folding import Unsettled, worked_out
from cardrules.checker.expressions.phrases import Phrase
from cardrules.checker.names import Scope
from cardrules.model.expressions import Builtin, Call, Constant, Expression, Local, Read, Search
from cardrules.model.functions import STATE
from cardrules.model.ruleset import Value
from cardrules.model.types import CARD, CARDS, GROUPS, NUMBER, YES_NO, Type
from cardrules.source import limits
from cardrules.source.text import quote, suggest
from cardrules.syntax import tree as s

_GROUP = Local(CARDS, "(group)", written="group")


def applied(phrase: Phrase, syntax: s.Applied, hint: Type | None) -> Expression:
    """Whatever a file declares goes before these, as it may be older than they are."""
    scope, name = phrase.scope, syntax.function.name
    arguments = [phrase.part(each) for each in syntax.arguments]
    if not scope.find_value(name) or (arguments and not scope.takes_something(name)):
        if (family := scope.names.piles.get(name)) and family.name == name:
            return piles.one_pile(phrase, family, arguments)
        if name in FORMS:
            usage, sizes, read = FORMS[name]
            if len(arguments) not in sizes:
                raise phrase.fail(f"Write {quote(name)} as in {usage}.", "arguments")
            return read(phrase, *arguments)
        if name == "every" and [each.written for each in arguments] == ["card"]:
            return _every_card(phrase, syntax, hint)
        if advice := scope.instead_of(name):
            raise phrase.part(syntax.function).fail(
                f"There is no value {quote(name)}.{advice}", "unknown-name"
            )
    found = calls.applied(phrase, syntax, hint)
    if isinstance(found, Builtin) and found.name == "range":
        check_range(scope, found)
    if isinstance(found, Builtin) and found.name == "cards_named":
        _need_specimens(phrase)
    return found


def check_range(scope: Scope, numbers: Builtin) -> None:
    with suppress(Unsettled):
        low, high = map(worked_out, numbers.arguments)
        if high - low >= limits.LIST_LENGTH:
            told = (
                f"This makes a list of {high - low + 1:,} numbers, and the limit is {limits.LIST_LENGTH:,}. "
                'For a number that a player types, give "min" and "max".'
            )
            scope.problems.doom(numbers.place, told)


def _every_card(phrase: Phrase, syntax: s.Applied, hint: Type | None) -> Expression:
    if "card" in phrase.scope.names.vocabulary.families:
        return calls.applied(phrase, syntax, hint)
    _need_specimens(phrase)
    return phrase.builtin(CARDS, "every_card")


def _need_specimens(phrase: Phrase) -> None:
    names = phrase.scope.names
    if names.finished and not names.uses_specimens:
        raise phrase.fail("The game itself never names a card that is not in play, so this cannot.", "unused")
    names.uses_specimens = True


def _groups(phrase: Phrase, cards: Phrase, *sizes: Phrase) -> Expression:
    bounds = [each.check(NUMBER) for each in sizes] or [Constant(NUMBER, 1), Constant(NUMBER, limits.CARDS)]
    return phrase.builtin(GROUPS, "groups", cards.check(CARDS), bounds[0], bounds[-1])


def _valid_groups(phrase: Phrase, cards: Phrase, test: Phrase) -> Expression:
    where = _asked(test, YES_NO, _GROUP)
    source = cards.check(CARDS)
    return Search(
        GROUPS, "valid_groups", _GROUP.name, source, where, place=phrase.place, written=phrase.written
    )


def _best_split(phrase: Phrase, among: Phrase, *values: Phrase) -> Expression:
    groups = _valid_groups(phrase, among, values[0]) if values[1:] else among.check(GROUPS)
    card = Local(CARD, "(card)", written="card")
    worth: Expression = _asked(values[-1], NUMBER, _GROUP, card)
    if isinstance(worth, Call) and worth.arguments[0] is card:
        worth = Search(NUMBER, "sum", card.name, _GROUP, result=worth, place=phrase.place)
    return Search(
        GROUPS, "best_split", _GROUP.name, groups, key=worth, place=phrase.place, written=phrase.written
    )


def _asked(name: Phrase, gives: Type, *subjects: Local) -> Call:
    """A call of the value that is named, about whichever of these it takes."""
    entry = name.scope.find_value(name.written)
    wanted = f"that takes {' or '.join(describe(each.type) for each in subjects)} and is {describe(gives)}"
    if entry is None:
        advice = suggest(name.written, name.scope.known("term"))
        raise name.fail(f"This needs just the name of a value {wanted}.{advice}", "unknown-name")
    value = used(name, entry)
    assert isinstance(value, Value)
    rest = [each.default for each in value.parameters[1:] if each.default]
    for subject in subjects if value.type == gives and len(rest) + 1 == len(value.parameters) else ():
        if value.parameters[0].type == subject.type:
            return Call(gives, value, (subject, *rest), place=name.place, written=name.written)
    raise name.fail(f"{quote(name.written)} is not a value {wanted}.")


def _face_down(phrase: Phrase, card: Phrase) -> Expression:
    names, subject = phrase.scope.names, card.check(CARD)
    if names.finished and "face down" not in names.hidden:
        return phrase.constant(YES_NO, False)
    return phrase.builtin(YES_NO, "in", subject, Read(CARDS, names.hide("face down", CARDS)))


def _last_turn(phrase: Phrase, named: Phrase) -> Expression:
    names, found = phrase.scope.names, as_cards(named.infer())
    if not isinstance(found, Read) or found.variable.per == "card" or found.variable is STATE["now"]:
        raise named.fail(
            "last_turn takes a variable of the table or of a player, as in last_turn(player.drew)."
        )
    variable = found.variable
    if names.finished and variable not in names.remembered:
        raise phrase.fail("The game itself never asks this, so it is not remembered.", "unused")
    reset = "round" if variable.reset == "turn" else variable.reset
    copy = names.hide(f"{variable.per} {variable.key} last turn", variable.type, variable.per, reset)
    copy.place = copy.place or phrase.place
    names.remembered[variable] = copy
    return Read(copy.type, copy, found.owner, place=phrase.place, written=phrase.written)


# How each is written, how many things it may be given, and its reader.
FORMS: dict[str, tuple[str, tuple[int, ...], Callable[..., Expression]]] = {
    "groups": ("groups(cards), groups(cards, 5) or groups(cards, 2, 4)", (1, 2, 3), _groups),
    "valid_groups": ("valid_groups(cards, is_meld)", (2,), _valid_groups),
    "best_split": ("best_split(cards, is_meld, points) or best_split(groups, points)", (2, 3), _best_split),
    "first_empty": ("first_empty(columns)", (1,), piles.first_empty),
    "face_down": ("face_down(card)", (1,), _face_down),
    "last_turn": ("last_turn(player.drew)", (1,), _last_turn),
}
