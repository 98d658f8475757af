"""What the engine itself tells the table, and the other things that a run leaves behind."""

import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Literal, NamedTuple

from cardrules.compiler.program import Program
from cardrules.engine.code import Loaded
from cardrules.engine.notation.spelling import Parts, as_typed, parts_of, spelled
from cardrules.engine.questions import Query
from cardrules.engine.records import LASTING, Event
from cardrules.engine.voted_rules import VotedRule
from cardrules.model.ruleset import Move, Rule
from cardrules.model.types import RULE
from cardrules.source.text import joined

Audience = tuple[int, ...] | None


class Told(NamedTuple):
    """`audience` is None for everyone, onlookers included. `stall` marks the notice of one."""

    event: Event
    audience: Audience = None
    stall: bool = False


class Tried(NamedTuple):
    """A rule whose condition was worked out, with all that it takes to say why."""

    rule: Rule
    fired: bool
    scope: dict[str, Any]
    program: Program
    state: tuple[Any, ...]


def notice(text: str) -> Told:
    return Told(Event("notice", (text,)))


def move_line(program: Program, move: Move, arguments: Sequence[Any], word: str = "") -> Parts:
    typed = zip(move.arguments, arguments, strict=True)
    words = (part for argument, value in typed for part in (" ", *as_typed(program, argument.type, value)))
    return (word or move.typed[0], *words)


def answer_line(program: Program, query: Query, answer: Any) -> Parts:
    if query.site.none_word and answer == query.nothing:
        return (query.site.none_word,)
    return as_typed(program, query.answer_type, answer)


def tell_move(
    loaded: Loaded, move: Move, player: int, arguments: Sequence[Any], word: str = ""
) -> list[Told]:
    """Called before the move is made."""
    program = loaded.program
    line = move_line(program, move, arguments, word)
    overheard = line[:1] if move.secret else line
    if move.seen_as:
        given = {argument.name: value for argument, value in zip(move.arguments, arguments, strict=True)}
        text = loaded.evaluate(move.seen_as, {"player": player, "move": sys.intern(move.name), **given})
        overheard = parts_of(text) if text else ()
    told = [*_spoken(program, "move", player, line, overheard)]
    for argument, value in zip(move.arguments, arguments, strict=True):
        told += tell_proposal(program, value) if argument.new_rule else ()
    return told


def tell_answer(program: Program, query: Query, answer: Any) -> list[Told]:
    line = answer_line(program, query, answer)
    private = query.site.secret or query.site.type.kind == "card"
    told = [*_spoken(program, "answer", query.asked, line, () if private else line)]
    return told + (tell_proposal(program, answer) if query.site.new_rule and answer else [])


def tell_questions(program: Program, queries: Sequence[Query]) -> Iterator[Told]:
    if queries[0].site.ballot:
        yield Told(Event("question", ("Vote: ", *parts_of(queries[0].text))))
        return
    for query in queries:
        event = Event("question", (f"{program.names[query.asked]} is asked: ", *parts_of(query.text)))
        yield Told(event, (query.asked,) if query.site.secret else None)


def tell_vote(ayes: int, noes: int, share: str, enough: bool, withheld: Sequence[str]) -> Told:
    tally = f"{ayes} for and {noes} against, with {share} needed" if ayes + noes else "nobody can vote"
    veto = f", but it lacks the consent of {joined(withheld, 'and')}" if enough and withheld else ""
    return notice(f"The vote {'passes' if enough and not withheld else 'fails'}: {tally}{veto}.")


def tell_proposal(program: Program, rule: VotedRule) -> list[Told]:
    heading = Told(Event("notice", (*spelled(program, RULE, rule), " reads:")))
    return [heading, *(notice(f"  {line}") for line in rule.wording)]


def tell_change(program: Program, rule: VotedRule, *, arrived: bool) -> Told:
    news = f" is now in force, {LASTING[rule.until or 'round']}." if arrived else " is no longer in force."
    return Told(Event("notice", (*spelled(program, RULE, rule), news)))


def _spoken(
    program: Program, kind: Literal["move", "answer"], player: int, line: Parts, overheard: Parts
) -> Iterator[Told]:
    name = program.names[player]
    whole = Event(kind, _merged((f"{name}: ", *line)), name)
    if overheard == line:
        yield Told(whole)
        return
    yield Told(whole, (player,))
    if overheard:
        # The seat past the last stands for onlookers.
        others = tuple(seat for seat in range(len(program.names) + 1) if seat != player)
        yield Told(Event(kind, _merged((f"{name}: ", *overheard)), name), others)


def _merged(parts: Parts) -> Parts:
    """Joins neighbouring text, so that a disguised move cannot be told by its pieces."""
    runs = groupby(parts, key=lambda part: isinstance(part, str))
    return tuple(each for text, run in runs for each in (("".join(map(str, run)),) if text else run))
