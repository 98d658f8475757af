"""Variables, values and actions."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from cardrules.checker.expressions.conversions import describe
from cardrules.checker.expressions.folding import part_needing_a_game
from cardrules.checker.expressions.inference import Phrase, checked, message, optional
from cardrules.checker.fields import flag_at, pairs, part, scalars, text_at
from cardrules.checker.names import Entry, Names, Scope, Waiting, check_name
from cardrules.checker.options import about
from cardrules.checker.problems import Problems, Spoiled
from cardrules.checker.steps.blocks import read_steps
from cardrules.model.expressions import Call, within
from cardrules.model.functions import STATE
from cardrules.model.ruleset import Action, Hook, Parameter, Value, Variable
from cardrules.model.steps import Perform, every_step
from cardrules.model.types import GROUPS, PLAYER, YES_NO, Type
from cardrules.source import limits
from cardrules.source.nodes import Entries, Node, Scalar
from cardrules.source.text import closest, fold, quote


def type_of(scope: Scope, name: Scalar, node: Node | None) -> Type:
    """The type in `name: TYPE` or `name: {type: TYPE}`, or else the one that is called `name`."""
    vocabulary = scope.names.vocabulary
    if isinstance(node, Scalar):
        return vocabulary.type_at(node, scope.problems)
    if kind := (node and vocabulary.declared_type(node, scope.problems)) or vocabulary.type_named(name.text):
        return kind
    example = "type: number" if node else f"takes: {{{name.text}: player}}"
    raise scope.problems.error(name.place, f'Say what {quote(name.text)} is, as in "{example}".', "missing")


def taken(scope: Scope, node: Node | None) -> Iterator[tuple[Scalar, Node | None]]:
    """Each name under `takes`, with its details."""
    seen: set[str] = set()
    for name, details in pairs(node) if isinstance(node, Entries) else ((n, None) for n in scalars(node)):
        check_name(name, scope.problems)
        if name.text in seen:
            told = f"{quote(name.text)} is listed twice. Name them apart, as in {{one: card, other: card}}."
            raise scope.problems.error(name.place, told, "duplicate")
        if len(seen) == limits.NAMES:
            raise scope.problems.error(name.place, f"This takes too much: the limit is {len(seen)}.", "limit")
        seen.add(name.text)
        yield name, details


def _parameters(scope: Scope, node: Node) -> tuple[Parameter, ...]:
    names = [*taken(scope, part(node, "takes"))]
    parameters = []
    for name, details in names:
        with suppress(Spoiled):
            kind = type_of(scope, name, details)
            parameters.append(Parameter(name.text, kind, optional(scope, part(details, "default"), kind)))
    if len(parameters) < len(names):
        raise Spoiled
    return tuple(parameters)


def variable(scope: Scope, entry: Entry) -> Variable:
    node = entry.node
    kind = type_of(scope, entry.key, node)
    if kind == GROUPS:
        told = 'A variable cannot hold groups. Keep them in a family of zones, with "count: any".'
        raise scope.problems.error(entry.key.place, told, "wrong-type")
    made = Variable(
        entry.name,
        entry.sheet.key_for(entry.name),
        kind,
        per=cast(Any, fold(text_at(node, "per", "table"))),
        reset=cast(Any, fold(text_at(node, "reset", "round"))),
        shown=text_at(node, "shown"),
        private=flag_at(node, "private"),
        survives_rewind=flag_at(node, "survives_rewind"),
        **about(scope, entry.key, node),
    )
    if made.private and made.per != "player":
        told = 'Only a variable with "per: player" has an owner, so only that can be private.'
        scope.problems.error(entry.key.place, told, "bad-declaration")
    return made


def set_start(scope: Scope, entry: Entry) -> None:
    made = entry.made
    assert isinstance(made, Variable)
    made.start = optional(scope, part(entry.node, "start"), made.type)
    if made.start and (changing := part_needing_a_game(made.start)):
        told = (
            f'"start" may use only constants and options, and {quote(changing.written)} is neither. '
            'Set it in a rule with "after: set_up".'
        )
        scope.problems.error(changing.place, told, "not-constant")


def check_values(names: Names, problems: Problems) -> None:
    """Checks each value after those that it uses. It keeps its own stack, as a chain may be long."""
    entries = [entry for entry in names.section("values") if entry.node not in entry.sheet.misshapen]
    for entry in entries:
        entry.pending = True
    waiting = Waiting()
    depths: dict[Value, int] = {}
    stack = entries[::-1]
    while stack:
        entry = stack[-1]
        if not entry.pending:
            stack.pop()
            continue
        waiting.under_way[entry] = None
        waiting.needed.clear()
        try:
            value = _value(Scope(names, problems, entry.sheet, waiting=waiting), entry)
        except Spoiled:
            value = None
        if waiting.needed:
            stack += waiting.needed
            continue
        del waiting.under_way[entry]
        entry.pending = False
        if value:
            called = (depths.get(each.value, 0) for each in within(value.body) if isinstance(each, Call))
            depths[value] = 1 + max(called, default=0)
            if depths[value] <= limits.VALUE_DEPTH:
                entry.made = value
                names.values_in_order.append(value)
            else:
                told = f"This value rests on too long a chain of others: the limit is {limits.VALUE_DEPTH}."
                problems.error(entry.key.place, told, "limit")


def _value(scope: Scope, entry: Entry) -> Value:
    node = entry.node
    parameters = _parameters(scope, node)
    inner = scope.seeing({parameter.name: parameter.type for parameter in parameters})
    written = part(node, "is") or node
    kind = scope.names.vocabulary.declared_type(node, scope.problems)
    body = checked(inner, written, kind) if kind else Phrase.of(inner, written).settled()
    key, shown = entry.sheet.key_for(entry.name), text_at(node, "shown")
    if shown and [parameter.type for parameter in parameters] not in ([], [PLAYER]):
        told = "Only a value that takes nothing, or just a player, can be shown."
        scope.problems.error(entry.key.place, told, "bad-declaration")
    if (private := flag_at(node, "private")) and not (shown and parameters):
        told = 'Only a "shown" value that takes a player has an owner, so only that can be private.'
        scope.problems.error(entry.key.place, told, "bad-declaration")
    return Value(
        entry.name, key, parameters, body.type, body, None, shown, private, **about(scope, entry.key, node)
    )


def finish_value(scope: Scope, entry: Entry) -> None:
    value, node = entry.made, part(entry.node, "refusal")
    assert isinstance(value, Value)
    inner = scope.seeing({each.name: each.type for each in value.parameters})
    describe_hook(inner, entry)
    if node:
        value.refusal = message(inner, node)
        if value.type != YES_NO:
            told = f'Only a yes/no value has a "refusal", and this is {describe(value.type)}.'
            scope.problems.error(node.place, told, "bad-declaration")


def action(scope: Scope, entry: Entry) -> Action:
    if entry.name in ("if", "then", "else", "do") or not entry.name.strip():
        told = f"{quote(entry.name)} cannot name an action. Choose another name."
        scope.problems.error(entry.key.place, told, "bad-name")
    key = entry.sheet.key_for(entry.name)
    return Action(entry.name, key, _parameters(scope, entry.node), **about(scope, entry.key, entry.node))


def set_steps(scope: Scope, entry: Entry) -> None:
    made = entry.made
    assert isinstance(made, Action)
    inner = replace(scope, ended=set()).seeing({each.name: each.type for each in made.parameters})
    made.steps = read_steps(inner, part(entry.node, "do"))
    made.never_returns = text_at(entry.node, "never_returns")
    describe_hook(inner, entry)


def describe_hook(scope: Scope, entry: Entry) -> None:
    """What an action, value or move tells the rules on it. The scope sees its parameters."""
    hook = entry.made
    assert isinstance(hook, Hook)
    for name, node in pairs(part(entry.node, "also")):
        check_name(name, scope.problems)
        with suppress(Spoiled):
            hook.also[name.text] = Phrase.of(scope, node).settled()
    for name, advice in pairs(part(entry.node, "already_changed")):
        # It may be a name in another of the library's files, which this one does not see.
        terms = scope.names.all_called("term", name.text) or scope.names.all_called("player", name.text)
        term = scope.find("term", name.text) or next(iter(terms), None)
        changed = term.made if term else scope.names.zones.get(name.text) or STATE.get(name.text)
        if changed and isinstance(advice, Scalar):
            hook.already_changed[changed] = advice.text
        elif not term and (meant := closest(name.text, scope.known("term"))):
            told = f"There is nothing called {quote(name.text)}. Did you mean {quote(meant)}?"
            scope.problems.warn(name.place, told, "unknown-name")


def check_chains(actions: Iterable[Action], problems: Problems) -> None:
    """A call back into the chain adds nothing to it. This keeps its own stack, as a chain may be long."""
    depths: dict[Action, int] = {}
    callees: dict[Action, list[Action]] = {}
    stack = [(action, False) for action in actions][::-1]
    while stack:
        action, returning = stack.pop()
        if returning:
            depths[action] = 1 + max((depths.get(each, 0) for each in callees[action]), default=0)
            if depths[action] > limits.ACTION_DEPTH:
                told = f"This action starts too long a chain of others: the limit is {limits.ACTION_DEPTH}."
                problems.error(action.place, told, "limit")
                return
        elif action not in callees:
            blocks = (action.steps, *(rule.steps for rule in action.rules))
            steps = (step for block in blocks for step in every_step(block))
            callees[action] = [step.action for step in steps if isinstance(step, Perform)]
            stack += [(action, True), *((each, False) for each in callees[action])]
