"""Reads what a player types: the arguments of a move, or the answer to a question."""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from cardrules.compiler.program import Program
from cardrules.compiler.runtime import NOBODY, Failure
from cardrules.engine.code import LoadedMove
from cardrules.engine.machine import Machine
from cardrules.engine.notation.lexicon import LONGEST_NAME, lexicon, squeezed
from cardrules.engine.notation.spelling import as_typed, spelled, text_of
from cardrules.engine.questions import Query
from cardrules.engine.records import Illegal, Unreadable
from cardrules.engine.voted_rules import VotedRule
from cardrules.model.ruleset import Addition, usage
from cardrules.model.types import PLAYER, RULE, Type
from cardrules.source.shelf import short_name
from cardrules.source.text import fold, joined, quote, suggest

_TOKEN = re.compile(r"[^\s,]+")
_FILE_NAME = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|“([^”]*)”|(\S+))""")
_SETTING = re.compile(r"(\S+?)\s*=\s*(\S*)")
_NUMBER = re.compile(r"[+-]?\d{1,13}")
_YES_NO = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_MOST_LISTED = 15


class Tokens:
    """The part of a line that is still to be read."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._found = [*_TOKEN.finditer(text)]
        self._at = 0

    def __bool__(self) -> bool:
        return self._at < len(self._found)

    @property
    def rest(self) -> str:
        return self._text[self._found[self._at].start() :].strip() if self else ""

    def ahead(self) -> list[str]:
        return [token.group() for token in self._found[self._at : self._at + LONGEST_NAME]]

    def skip(self, count: int) -> None:
        self._at += count

    def take(self, known: Mapping[str, Any]) -> list[Any]:
        """The value of the longest known phrase that comes next, in a list that is empty if there is none."""
        tokens = self.ahead()
        for length in range(len(tokens), 0, -1):
            # `1 0` is two words, though they would spell a third.
            apart = length > 1 and all(squeezed(token) in known for token in tokens[:length])
            if not apart and (phrase := squeezed("".join(tokens[:length]))) in known:
                self.skip(length)
                return [known[phrase]]
        return []

    def take_all(self) -> str:
        rest = self.rest
        self._at = len(self._found)
        return rest


def option_names(program: Program, query: Query) -> list[str]:
    options = sorted(query.options) if query.site.type.kind == "card" else query.options
    names = (text_of(as_typed(program, query.site.type, option)) for option in options)
    return [*names, *filter(None, [query.site.none_word])]


class Reader:
    """`propose` checks a new rule. `stumbled` is why the last list that was read went no further."""

    def __init__(
        self, machine: Machine, player: int, propose: Callable[[Addition], VotedRule] | None = None
    ) -> None:
        self._machine = machine
        self._program = machine.program
        self._lexicon = lexicon(machine.program.ruleset)
        self._player = player
        self._propose = propose
        self.stumbled = ""

    def arguments(self, move: LoadedMove, line: Tokens) -> tuple[Any, ...]:
        values: list[Any] = []
        self.stumbled = ""
        for _ in move.arguments:
            values.append(self.argument(move, values, line))
        return tuple(values)

    def argument(self, move: LoadedMove, earlier: Sequence[Any], line: Tokens) -> Any:
        argument, code = move.move.arguments[len(earlier)], move.arguments[len(earlier)]
        if not line:
            raise Unreadable(f"Type it as `{usage(move.move)}`. {move.move.text}".strip())
        if argument.new_rule:
            return self.new_rule(line)
        kind, pool, used = argument.type.item or argument.type, (), []
        if kind.kind == "card":
            pool, used = code.source(self._player, *earlier), move.cards_among(earlier)
            # Of two cards that are printed alike, one that may be used is meant.
            with suppress(Failure):
                pool = code.first(self._player, *earlier) + pool
        return (self.several if argument.type.item else self._another)(kind, line, pool, used)

    def answer(self, query: Query, line: Tokens) -> Any:
        site = query.site
        if site.none_word and line.take({squeezed(site.none_word): None}):
            return query.nothing
        if site.new_rule:
            return self.new_rule(line)
        try:
            items = [self.one(site.type, line, query.options)]
            while line and len(items) < query.wanted:
                left = [option for option in query.options if option not in items]
                items.append(self.one(site.type, line, left))
        except Unreadable as error:
            raise Unreadable(f"{error.reason} {self._asking(query)}") from None
        for place, item in enumerate(items):
            if item not in query.options or item in items[:place]:
                name, twice = text_of(spelled(self._program, site.type, item)), item in items[:place]
                raise Illegal(f"{name} is not on offer{' twice' * twice}. {self._asking(query)}")
        if len(items) < query.wanted or (site.several and line):
            raise Illegal(f"It takes exactly {query.wanted}. {self._asking(query)}")
        return self._listed(site.type, items) if site.several else items[0]

    def _asking(self, query: Query) -> str:
        names = option_names(self._program, query)
        if len(names) > _MOST_LISTED:
            names = [f"{names[0]}, {names[1]} ... {names[-2]}", names[-1]]
        return f"{query.text} Answer {f'{query.wanted} of ' if query.wanted > 1 else ''}{joined(names)}."

    def several(self, kind: Type, line: Tokens, pool: Sequence[int], used: Sequence[int] = ()) -> Any:
        items = [self._another(kind, line, pool, used)]
        while line:
            try:
                items.append(self._another(kind, line, pool, [*used, *items]))
            except Unreadable as error:
                self.stumbled = error.reason
                break
        return self._listed(kind, items)

    def _another(self, kind: Type, line: Tokens, pool: Sequence[int], used: Sequence[int]) -> Any:
        """A card that was typed before means its next copy."""
        left = [card for card in pool if card not in used]
        item = self.one(kind, line, left)
        if kind.kind == "card" and item not in left and any(self._alike(item, card) for card in used):
            raise Illegal(f"You do not have that many of {self._program.ruleset.cards[item]}.")
        return item

    def _listed(self, kind: Type, items: Sequence[Any]) -> Any:
        return self._program.layout.pack(items) if kind.kind == "card" else tuple(items)

    def _alike(self, card: int, other: int) -> bool:
        return self._program.layout.faces[card] == self._program.layout.faces[other]

    def one(self, kind: Type, line: Tokens, pool: Sequence[Any] = ()) -> Any:
        """`pool` is what is on offer. A card is the first there that is printed that way."""
        token = line.ahead()[0]
        if kind.kind == "card":
            if not (found := self._lexicon.card(line.ahead())):
                raise Unreadable(f"{quote(token)} is not a card.{suggest(token, self._lexicon.typed)}")
            line.skip(found[1])
            return next((card for card in pool if self._alike(card, found[0])), found[0])
        if kind.kind == "number":
            if not _NUMBER.fullmatch(token):
                raise Unreadable(f"{quote(token)} is not a whole number.")
            line.skip(1)
            return int(token)
        if kind == RULE:
            return self._rule_among(pool or self._machine.state[self._program.layout.voted_in], line)
        if kind.kind == "text" and not pool:
            return line.take_all()
        named, what = self._named(kind, pool)
        if token in named and not any(" " in name for name in named):
            line.skip(1)
            return named[token]
        known = {
            s: value for name, value in named.items() for s in self._lexicon.spellings(kind.family, name)
        }
        if taken := line.take(known | {squeezed(name): value for name, value in named.items()}):
            return taken[0]
        raise Unreadable(f"{quote(token)} is not {what}.{suggest(token, named)}")

    def _named(self, kind: Type, pool: Sequence[Any]) -> tuple[Mapping[str, Any], str]:
        """Every value of a type by its name, and what to call them."""
        if kind == PLAYER:
            return {name: seat for seat, name in enumerate(self._program.names)}, "at this table"
        if kind.kind == "yes/no":
            return _YES_NO, "yes or no"
        family = (sys.intern(word.name) for word in self._program.ruleset.words.get(kind.family, ()))
        named = {text_of(as_typed(self._program, kind, value)): value for value in (*family, *pool)}
        return named, f"a {kind.family}" if kind.family.isalpha() else "an answer"

    def new_rule(self, line: Tokens) -> VotedRule:
        if self._propose is None:
            raise Unreadable("No new rule can be brought in here.")
        text = line.take_all()
        named = _FILE_NAME.match(text)
        assert named
        rest = text[named.end() :]
        settings = _SETTING.findall(rest)
        if player := _SETTING.sub("", rest).strip():
            aimed = Tokens(player)
            settings.insert(0, ("", self._program.names[self.one(PLAYER, aimed)]))
            if aimed:
                raise Unreadable(f"{quote(aimed.rest)} is not understood. Set an option as NAME=VALUE.")
        return self._propose(Addition(next(filter(None, named.groups()), ""), tuple(settings)))

    def _rule_among(self, rules: Sequence[VotedRule], line: Tokens) -> VotedRule:
        named = _FILE_NAME.match(line.take_all() + " ")
        assert named
        name, aimed = short_name(next(filter(None, named.groups()), "")), Tokens(named.string[named.end() :])
        target = self.one(PLAYER, aimed) if aimed else NOBODY
        found = [each for each in rules if fold(each.name) == fold(name) and target in (NOBODY, each.target)]
        if len(found) > 1:
            mine = [each for each in found if each.target == self._player and each.until != "round"]
            if len(mine) == 1:
                return mine[0]
            bound = joined([self._program.names[each.target] for each in found], "and")
            raise Unreadable(f"{name} binds {bound}. Type the player's name after it.")
        if not found:
            standing = [text_of(as_typed(self._program, RULE, each)) for each in rules]
            others = f" Voted in: {joined(standing, 'and')}." if standing else ""
            raise Illegal(f"{quote(named.string.strip())} is not a rule that was voted in.{others}")
        return found[0]
