"""What the engine itself tells the table, and the other things that a run leaves behind."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardrules.compiler.program import Program
from cardrules.engine.notation.spelling import Table, parts_of
from cardrules.engine.questions import Query
from cardrules.engine.records import LASTING, Event
from cardrules.engine.voted_rules import VotedRule
from cardrules.model.ruleset import Rule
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


def tell_proposal(table: Table, rule: VotedRule, audience: Audience) -> list[Told]:
    lines = [f"{'That' if rule.reading else rule.title(table.program.names)} reads:"]
    lines += (f"  {line}" for line in rule.wording)
    lines += ["What it really does:", *(f"  {line}" for line in rule.workings)] if rule.workings else []
    return [notice(line)._replace(audience=audience) for line in lines]


def tell_changes(table: Table, before: Sequence[VotedRule], after: Sequence[VotedRule]) -> Iterator[Told]:
    names, staying = table.program.names, {rule.layer for rule in after}
    changes = [(rule, "is no longer in force") for rule in before if rule.layer not in staying]
    changes += [(r, f"is now in force, {LASTING[r.until or 'round']}") for r in after if r not in before]
    for rule, news in changes:
        title = rule.title(names)
        yield notice(f"{title.replace('a', 'A', 1) if rule.secret else title} {news}.")
