"""The types of `name(...)`: a value, a built-in function, or `every`."""

from collections.abc import Sequence

from cardrules.checker.expressions.atoms import usage, used
from cardrules.checker.expressions.conversions import describe
from cardrules.checker.expressions.operators import item_and_list
from cardrules.checker.expressions.phrases import Phrase
from cardrules.checker.fields import part
from cardrules.checker.names import Scope
from cardrules.model.expressions import Call, Expression
from cardrules.model.functions import FUNCTIONS
from cardrules.model.ruleset import Value
from cardrules.model.types import Type, list_of, word
from cardrules.source.text import quote, suggest
from cardrules.syntax import tree as s

_OTHER_NAMES = {"len": "count", "length": "count", "size": "count", "next": "next_after", "top": "first"}


def applied(phrase: Phrase, syntax: s.Applied, hint: Type | None) -> Expression:
    name = syntax.function.name
    head = phrase.part(syntax.function)
    arguments = [phrase.part(each) for each in syntax.arguments]
    entry = phrase.scope.find_value(name)
    built_in = name in FUNCTIONS or name == "every"
    if entry and (part(entry.node, "takes") or not built_in):
        value = used(head, entry)
        assert isinstance(value, Value)
        return _call(phrase, value, arguments)
    if name in FUNCTIONS:
        return _function(phrase, name, arguments, hint)
    if name == "every":
        return _every(phrase, arguments)
    raise head.fail(_unknown(phrase.scope, name), "unknown-name")


def _call(phrase: Phrase, value: Value, arguments: Sequence[Phrase]) -> Expression:
    defaults = [each.default for each in value.parameters[len(arguments) :] if each.default]
    if len(arguments) + len(defaults) != len(value.parameters):
        form = usage(value) if value.parameters else f"{value.name}, without brackets"
        raise phrase.fail(f"{_takes(value.name, len(value.parameters), len(arguments))} {form}.", "arguments")
    given = (each.check(parameter.type) for each, parameter in zip(arguments, value.parameters, strict=False))
    return Call(value.type, value, (*given, *defaults), place=phrase.place, written=phrase.written)


def _takes(name: str, wanted: int, given: int) -> str:
    things = {0: "nothing", 1: "one thing"}.get(wanted, f"{wanted} things")
    return f"{quote(name)} takes {things}, and is given {given or 'none'}. Write"


def _function(phrase: Phrase, name: str, arguments: Sequence[Phrase], hint: Type | None) -> Expression:
    function = FUNCTIONS[name]
    vocabulary = phrase.scope.names.vocabulary
    if len(arguments) != len(function.takes):
        form = f"{name}({', '.join(function.takes)})"
        if name in ("min", "max") and len(arguments) == 1:
            form = f"{'lowest' if name == 'min' else 'highest'} x in {arguments[0].written}"
        raise phrase.fail(f"{_takes(name, len(function.takes), len(arguments))} {form}.", "arguments")
    kinds: dict[str, Type] = {}
    given: list[Expression] = []
    if function.takes == ("list", "item"):
        given += reversed(item_and_list(arguments[1], arguments[0]))
    elif function.takes[0] == "list":
        passed_on = {"list": hint, "item": hint and list_of(hint.item or hint)}.get(function.gives)
        flexible = arguments[0].firmness() == 0
        items, kinds["item"] = arguments[0].items(passed_on if flexible else None)
        kinds["list"] = items.type
        given.append(items)
    elif function.takes[0] == "word":
        given.append(found := arguments[0].infer())
        if found.type.kind != "word":
            example = f"{found.written}.rank" if found.type.kind == "card" else "card.rank"
            message = f"{quote(found.written)} is {describe(found.type)}, but {name} takes a word, as in"
            raise arguments[0].fail(f"{message} {name}({example}).")
    for argument, takes in zip(arguments[len(given) :], function.takes[len(given) :], strict=True):
        wanted = vocabulary.type_named(takes)
        assert wanted
        given.append(argument.check(wanted))
    gives = kinds.get(function.gives) or vocabulary.type_named(function.gives)
    assert gives
    return phrase.builtin(gives, name, *given)


def _every(phrase: Phrase, arguments: Sequence[Phrase]) -> Expression:
    vocabulary = phrase.scope.names.vocabulary
    if len(arguments) != 1:
        raise phrase.fail('"every" takes one family of words, as in every(suit).', "arguments")
    family = arguments[0].written
    if family not in vocabulary.families:
        advice = suggest(family, vocabulary.families)
        if family in ("player", "players"):
            advice = ' Those in the round are called "players".'
        raise arguments[0].fail(f"There is no family of words {quote(family)}.{advice}", "unknown-name")
    return phrase.constant(list_of(word(family)), vocabulary.names(family))


def _unknown(scope: Scope, name: str) -> str:
    if name in scope.locals or scope.find("term", name):
        return f"{quote(name)} takes nothing. Write it without brackets."
    if name in scope.names.attributes:
        return f"The {name} is a part of a card. Write card.{name}."
    if scope.find("action", name):
        return f"{quote(name)} is an action. It can be a step, but not part of an expression."
    if name in ("any", "all", "each", "lowest", "highest", "sorted"):
        return f'{quote(name)} has no brackets. Write it as in "{name} card in player.hand where ...".'
    start = f"There is no value or function {quote(name)}."
    if name in _OTHER_NAMES:
        return f"{start} Did you mean {quote(_OTHER_NAMES[name])}?"
    if scope.names.all_called("term", name):
        return start + scope.out_of_sight("term", name)
    values = [each.name for each in scope.names.visible("term", scope.sight) if each.section == "values"]
    return start + (suggest(name, [*values, *FUNCTIONS, "every"]) or scope.out_of_sight("term", name))
