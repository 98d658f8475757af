"""Questions, votes and pauses, as the engine holds them while it waits."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardrules.compiler.layout import Layout
from cardrules.compiler.program import Program
from cardrules.compiler.statements import Site
from cardrules.model.types import Type, list_of
from cardrules.source.text import joined

Answers = Sequence[tuple[int, Any]]


class Query(NamedTuple):
    """One question to one player. `needs` is the rest of what the site's `prefer` takes."""

    site: Site
    asked: int
    options: Sequence[Any]
    wanted: int
    default: Any
    nothing: Any
    text: str
    needs: tuple[Any, ...]

    @property
    def answer_type(self) -> Type:
        return list_of(self.site.type) if self.site.several else self.site.type

    @property
    def singles(self) -> Sequence[Any]:
        """The options, and none if the question offers a word for it and wants just one."""
        return (
            (*self.options, self.nothing) if self.site.none_word and not self.site.several else self.options
        )

    @property
    def open(self) -> bool:
        """Whether there is anything to ask."""
        if self.site.new_rule:
            return True
        if not self.options or not self.wanted:
            return False
        return self.site.race or bool(self.site.none_word) or len(self.options) > self.wanted


class OnOffer(NamedTuple):
    """An open pause: the keys of its moves, and what the table is told."""

    moves: tuple[str, ...]
    text: str


class Moved(NamedTuple):
    key: str
    player: int
    arguments: tuple[Any, ...]


class Reply(NamedTuple):
    """What got a run past one wait: answers, a reaction, or neither for a closed pause.

    An `aside` is a move that interrupts the wait and leaves it open, with the answers that had come by then.
    """

    at: int
    answers: Answers = ()
    reaction: Moved | None = None
    aside: bool = False


def query(
    layout: Layout,
    site: Site,
    asked: int,
    options: Sequence[Any],
    count: int,
    default: Any,
    text: str,
    needs: tuple[Any, ...],
) -> Query:
    """A default that is not on offer gives way to the first that is."""
    wanted = min(max(count, 0), len(options))
    nothing = layout.none(list_of(site.type) if site.several else site.type)
    if site.several:
        fits = site.has_default and len(default) == wanted == len(set(default) & set(options))
        first = options[:wanted]
    else:
        if site.has_default and site.type.kind == "card":
            default = next((each for each in options if layout.faces[each] == layout.faces[default]), default)
        fits = site.has_default and default in options
        first = options[0] if options else nothing
    fits = fits or (site.has_default and bool(site.none_word) and default == nothing)
    return Query(site, asked, options, wanted, default if fits else first, nothing, text, needs)


def known_to_owe(queries: Sequence[Query], viewer: int) -> list[int]:
    return [each.asked for each in queries if not each.site.secret or each.asked == viewer]


def waiting_on(program: Program, queries: Sequence[Query], viewer: int) -> str:
    owing = joined([program.names[seat] for seat in known_to_owe(queries, viewer)], "and")
    return f"Wait: {owing or 'somebody'} must answer first."


def carried(share: str, ayes: int, voters: int) -> bool:
    needs = {
        "half": 2 * ayes >= voters,
        "more than half": 2 * ayes > voters,
        "two thirds": 3 * ayes >= 2 * voters,
        "all": ayes == voters,
    }
    return voters > 0 and needs.get(share, False)
