"""The steps that wait for players: `ask`, `vote` and `pause`."""

import re
from collections.abc import Callable
from contextlib import suppress

from cardrules.checker.expressions.atoms import firmness
from cardrules.checker.expressions.conversions import as_cards, describe
from cardrules.checker.expressions.inference import Phrase, checked, message, optional
from cardrules.checker.fields import TRUTHS, flag_at, scalar_at, scalars, text_at
from cardrules.checker.names import Entry, Names, Scope
from cardrules.checker.problems import Spoiled
from cardrules.checker.steps.written_step import WrittenStep
from cardrules.model.expressions import Builtin, Constant, Expression, Local, Read, Search, ZoneOf
from cardrules.model.functions import STATE
from cardrules.model.ruleset import Move
from cardrules.model.steps import Ask, Assign, Let, Pause, Step, Vote
from cardrules.model.types import CARD, NUMBER, PLAYER, PLAYERS, RULE, TEXT, YES_NO, ZONE, Type, list_of, word
from cardrules.source.nodes import Items, Node, Scalar
from cardrules.source.text import fold, quote, suggest

_IN_THE_ROUND = Read(PLAYERS, STATE["players"], written="players")
_REACTOR = Local(PLAYER, "reactor")
_WORDS = re.compile(r"[^\W\d][^.,()\[\]\"'=<>*/%]*")


def is_new_rule(name: Node | None) -> bool:
    return isinstance(name, Scalar) and fold(name.text).split() == ["new", "rule"]


def usual_offer(scope: Scope, kind: Type, chooser: str) -> Expression | None:
    """Every value of a type, where that can be listed. Cards come from the chooser's hand."""
    if kind == CARD:
        hand = ZoneOf(ZONE, scope.names.zones["hand"], Local(PLAYER, chooser), written=f"{chooser}.hand")
        return as_cards(hand)
    if kind.kind == "word":
        return Constant(list_of(kind), scope.names.vocabulary.names(kind.family))
    return {PLAYER: _IN_THE_ROUND, YES_NO: Constant(list_of(YES_NO), (True, False))}.get(kind)


def by_position(scope: Scope, node: Node | None, source: Expression, kind: Type) -> bool:
    """Whether an argument or answer is pointed at. Its place is counted in the zone that it comes from."""
    if not (by := scalar_at(node, "by")):
        return False
    if fold(by.text) != "position":
        scope.problems.error(by.place, 'Write "by: position", or leave it out.', "bad-declaration")
    elif kind != CARD or not (isinstance(source, Builtin) and source.name == "cards_in"):
        told = 'A position picks one card "from" one zone. To narrow the choice, use "where".'
        scope.problems.error(by.place, told, "bad-declaration")
    return True


def move_named(scope: Scope, name: Scalar, text: str) -> Entry:
    """Raises Spoiled."""
    if entry := scope.find("move", text):
        return entry
    if scope.find("action", text):
        advice = ' There is an action of that name: leave out "move".' if name.text != text else ""
    elif scope.names.all_called("move", text):
        advice = scope.out_of_sight("move", text)
    else:
        advice = suggest(text, scope.known("move")) or scope.out_of_sight("move", text)
    raise scope.problems.error(name.place, f"There is no move {quote(text)}.{advice}", "unknown-name")


def _ask(step: WrittenStep) -> list[Step]:
    name = scalar_at(step.node, "as") or Scalar(step.place, "answer")
    scope = step.scope.seeing({"asked": PLAYER})
    who: Expression = Constant(PLAYER, None)
    with suppress(Spoiled):
        phrase = Phrase.of(step.scope, step.subject)
        found = phrase.infer(PLAYER)
        who = phrase.convert(found, PLAYERS if found.type.item else PLAYER)
    question = message(scope, step["question"])
    count = optional(scope, step["count"], NUMBER)
    try:
        options, item = _options(step, scope)
    except Spoiled:
        step.block("do", {"asked": PLAYER, "place": NUMBER, name.text: None})
        step.give_up()
    offered = options
    choosing = scope.seeing({"choice": item})
    if where := optional(choosing, step["where"], YES_NO):
        options = Search(options.type, "each", "choice", options, where, place=where.place)
    if not step["question"]:
        question = Constant(TEXT, "Yes or no?" if item == YES_NO else f"Choose {describe(item)}.")
    answer = list_of(item) if count else item
    ask = Ask(
        step.place,
        who,
        question,
        options,
        name.text,
        count,
        text_at(step.node, "or"),
        optional(scope, step["default"], answer),
        optional(choosing, step["prefer"], NUMBER),
        secret=flag_at(step.node, "secret"),
        race=flag_at(step.node, "race"),
        new_rule=is_new_rule(step["for"]),
        by_position=by_position(scope, step.node, offered, answer),
        prefer_together=optional(scope.seeing({"choices": answer}), step["prefer_together"], NUMBER),
        body=step.block("do", {"asked": PLAYER, "place": NUMBER, name.text: answer}),
    )
    if ask.none_word and item.kind in ("number", "yes/no", "text") and not count:
        step.fail(f'"or" gives none, and {describe(item)} is never none. List the choices as words.')
    if ask.prefer_together and not count:
        step.fail('"prefer_together" goes with a "count". For one answer, write "prefer".')
    if who.type.item:
        step.scope.ended.add(name.text)
    else:
        step.bind(name, answer)
    return [ask]


def _options(step: WrittenStep, scope: Scope) -> tuple[Expression, Type]:
    named, source = scalar_at(step.node, "for"), step["from"]
    if is_new_rule(named):
        if source or step["where"] or step["count"]:
            raise step.fail('A question for a new rule has no "from", "where" or "count".')
        return Constant(list_of(RULE), ()), RULE
    kind = scope.names.vocabulary.type_at(named, scope.problems) if named else None
    if kind and kind.item:
        raise step.fail(f'To ask for several, write "for: {kind.item}" and give a "count".')
    if source is None:
        kind = kind or YES_NO
        if options := usual_offer(scope, kind, "asked"):
            return options, kind
        example = "voted_in" if kind == RULE else "range(1, 5)" if kind == NUMBER else "[this, that]"
        raise step.fail(f'Say what is on offer, as in "from: {example}".', "missing")
    kind = kind or _family_listed(scope, source)
    options, kind = (
        (checked(scope, source, list_of(kind)), kind) if kind else Phrase.of(scope, source).items()
    )
    if kind.item:
        raise step.fail('To ask for a group of cards, offer cards and give a "count".', "wrong-type")
    return options, kind


def _family_listed(scope: Scope, node: Node) -> Type | None:
    """The family of a YAML list of plain words, which is a new one unless some family has them all."""
    texts = [each.text for each in scalars(node)]
    if not isinstance(node, Items) or not texts or len(texts) < len(node.items):
        return None
    words = [text for text in texts if _WORDS.fullmatch(text) and not re.search(r" [-+] ", text)]
    if not words or any(text not in words and not text.lstrip("+").isdecimal() for text in texts):
        return None
    meaning = [t for t in words if fold(t) in TRUTHS or (firmness(scope, t) and t not in scope.names.zones)]
    if len(meaning) == len(words) or any(text in scope.locals for text in words):
        return None
    family = scope.names.vocabulary.family_of(texts)
    return word(family) if family else scope.names.vocabulary.one_of(texts)


def _vote(step: WrittenStep) -> list[Step]:
    tallies = {"ayes": PLAYERS, "noes": PLAYERS}
    vote = Vote(
        step.place,
        message(step.scope, step.subject),
        step.detail("voters", _IN_THE_ROUND),
        step.detail("share", Constant(word("share"), "more than half")),
        step.detail("consent", Constant(PLAYERS, ())),
        optional(step.scope.seeing({"voter": PLAYER}), step["bots"], YES_NO),
        step.block("then", tallies),
        step.block("else", tallies),
    )
    return [vote]


def _pause(step: WrittenStep) -> list[Step]:
    reactions: dict[Move, None] = {}
    for name in scalars(step["for"]):
        with suppress(Spoiled):
            entry = move_named(step.scope, name, name.text.removeprefix("move ")).latest()
            move = step.scope.use(entry)
            if isinstance(move, Move) and not entry.removed:
                reactions[move] = None
    told = message(step.scope, step.subject)
    # A name that the ruleset already has keeps its meaning.
    is_free = not firmness(step.scope, _REACTOR.name) and not step.scope.names.vocabulary.knows(_REACTOR.name)
    scope = step.scope.seeing({_REACTOR.name: PLAYER}) if is_free else step.scope
    then = step.read_steps(scope, step["then"])
    if is_free and scope.locals[_REACTOR.name].used:
        scope.names.reactions.update(reactions)
        then = (Let(step.place, _REACTOR.name, _reactor(scope.names)), *then)
    return [Pause(step.place, told, tuple(reactions), then, step.block("else"))]


def note_reactors(names: Names) -> None:
    """Has each reaction note who makes it, if a pause asks."""
    for move in names.reactions:
        assert move.place
        move.resets.append(_reactor(names).variable)
        move.steps = (Assign(move.place, _reactor(names), Local(PLAYER, "player")), *move.steps)


def _reactor(names: Names) -> Read:
    return Read(PLAYER, names.hide(_REACTOR.name, PLAYER))


READERS: dict[str, Callable[[WrittenStep], list[Step]]] = {"ask": _ask, "vote": _vote, "pause": _pause}
