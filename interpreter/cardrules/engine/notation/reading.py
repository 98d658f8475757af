"""Reads what a player types: the arguments of a move, or the answer to a question."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from copy import copy
from typing import Any

from cardrules.compiler.runtime import NOBODY, Failure
from cardrules.engine.code import LoadedMove
from cardrules.engine.lines import option_names, typed_by
from cardrules.engine.machine import Machine
from cardrules.engine.notation.lexicon import lexicon, squeezed, unstressed
from cardrules.engine.notation.pointing import positions, positions_asked
from cardrules.engine.notation.spelling import as_typed, face_of, is_flipped, text_of
from cardrules.engine.notation.tokens import Tokens
from cardrules.engine.questions import Query
from cardrules.engine.records import Illegal, Refused, Unreadable
from cardrules.engine.visibility import unseen
from cardrules.engine.voted_rules import VotedRule
from cardrules.model.ruleset import Addition, usage
from cardrules.model.types import CARD, PLAYER, RULE, ZONE, Type
from cardrules.source.shelf import short_name
from cardrules.source.text import fold, joined, quote, suggest

_FILE_NAME = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|“([^”]*)”|(\S+))""")
_SETTING = re.compile(r"(\S+?)\s*=\s*(\S*)")
_NUMBER = re.compile(r"[+-]?\d{1,13}")
_YES = ("yes", "y", "true", "yeah", "yea", "yep", "yup", "aye", "sure", "ok", "okay")
_NO = ("no", "n", "false", "nah", "nay", "nope")
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBERS = {word: number for number, word in enumerate(_COUNTING.split())} | {"nil": 0}
# Words that people put before and between the arguments of a move.
_BETWEEN = ("to", "on", "onto", "for", "from", "with", "at", "and", "a", "an", "the", "my", "any")
_MOST_LISTED = 15


class Reader:
    """`propose` checks a new rule. `stumbled` is why the last list that was read went no further."""

    def __init__(
        self, machine: Machine, player: int, propose: Callable[[Addition], VotedRule] | None = None
    ) -> None:
        self.machine = machine
        self._program = machine.program
        self._lexicon = lexicon(machine.program.ruleset, is_flipped(machine))
        self.player = player
        self._propose = propose
        self._pointed: dict[int, int] = {}
        self.stumbled = ""

    def arguments(self, move: LoadedMove, line: Tokens) -> tuple[Any, ...]:
        values: list[Any] = []
        self.stumbled = ""
        for _ in move.arguments:
            values.append(self.argument(move, values, line))
        return tuple(values)

    def argument(self, move: LoadedMove, earlier: Sequence[Any], line: Tokens) -> Any:
        argument, code = move.move.arguments[len(earlier)], move.arguments[len(earlier)]
        kind, given = argument.type.item or argument.type, (self.player, *earlier)
        if (argument.source or argument.lowest) and not argument.new_rule:
            self._pass_over(_BETWEEN, kind, line)
        if argument is move.move.arguments[-1] and argument.type.kind == "word":
            self._pass_over_article(kind, line)
        if not line:
            raise Unreadable(f"Type it as `{usage(move.move)}`. {move.move.text}".strip())
        if argument.new_rule:
            return self.new_rule(line)
        pool, used, self._pointed = code.source(*given) if kind in (CARD, ZONE) else (), [], {}
        if kind == CARD:
            used, self._pointed = move.cards_among(earlier), positions(self.machine, move, given)
            # Of two cards that are printed alike, one that may be used is meant.
            with suppress(Failure):
                pool = code.first(*given) + pool
            pool = [card for group in pool for card in group] if argument.whole else pool
        if not argument.type.item:
            return self._another(kind, line, pool, used)
        then = [each.type for each in move.move.arguments[len(given) :]]
        return self.several(kind, line, pool, used, then[0] if then else None)

    def _pass_over(self, idle: Collection[str], kind: Type, line: Tokens, pool: Sequence[Any] = ()) -> None:
        """Skips idle words, unless they are what is wanted."""
        while (ahead := line.ahead())[1:] and fold(ahead[0]) in idle and not self._reads(kind, line, pool):
            line.skip(1)

    def _pass_over_article(self, kind: Type, line: Tokens) -> None:
        """In `ask Bo for a 7`, the `a` is no Ace."""
        ahead = line.ahead()
        if len(ahead) == 2 and ahead[0] == "a" and self._reads(kind, Tokens(ahead[1])):
            line.skip(1)

    def _reads(self, kind: Type, line: Tokens, pool: Sequence[Any] = ()) -> bool:
        """Whether something of this kind comes next."""
        with suppress(Refused):
            self.one(kind, copy(line), pool)
            return True
        return False

    def answer(self, query: Query, line: Tokens) -> Any:
        site, self._pointed = query.site, positions_asked(self.machine, query)
        if site.none_word and line.take({squeezed(site.none_word): None}):
            return query.nothing
        if site.new_rule:
            return self.new_rule(line)
        # An answer may echo its question, as `bid 3` does. A move's own word still means that move.
        echo = {*re.findall(r"[^\W\d]{2,}", fold(query.text))} - self._lexicon.moves.keys()
        echo -= {fold(name) for name in (*self._program.names, *_YES, *_NO, *_NUMBERS, "not")}
        try:
            self._pass_over({*echo, *_BETWEEN}, site.type, line, query.options)
            items = [self.one(site.type, line, query.options)]
            while line and len(items) < query.wanted:
                left = [option for option in query.options if option not in items]
                self._pass_over(["and"], site.type, line, left)
                items.append(self.one(site.type, line, left))
        except Unreadable as error:
            raise Unreadable(f"{error.reason} {self._asking(query)}") from None
        line.drop_aside(echo if site.type.kind == "number" else ())
        for place, item in enumerate(items):
            if item not in query.options or item in items[:place]:
                name, twice = self._typed(site.type, item), item in items[:place]
                raise Illegal(f"{name} is not on offer{' twice' * twice}. {self._asking(query)}")
        if len(items) < query.wanted or (site.several and line):
            raise Illegal(f"It takes exactly {query.wanted}. {self._asking(query)}")
        return self._listed(site.type, items) if site.several else items[0]

    def _asking(self, query: Query) -> str:
        names = option_names(self.machine, query)
        return f"{query.text} Answer {f'{query.wanted} of ' if query.wanted > 1 else ''}{_in_brief(names)}."

    def several(
        self, kind: Type, line: Tokens, pool: Sequence[int], used: Sequence[int], then: Type | None = None
    ) -> Any:
        """`then` is the type of the next argument. A pile such as `c3` could be misread as one more card."""
        items = [self._another(kind, line, pool, used)]
        while line and not (then == ZONE and self._is_a_last_pile(line)):
            try:
                self._pass_over(["and"], kind, line)
                items.append(self._another(kind, line, pool, [*used, *items]))
            except Unreadable as error:
                self.stumbled = error.reason
                break
        return self._listed(kind, items)

    def _is_a_last_pile(self, line: Tokens) -> bool:
        return not self._lexicon.is_short(line.ahead()[0]) and self._reads(ZONE, line)

    def _another(self, kind: Type, line: Tokens, pool: Sequence[int], used: Sequence[int]) -> Any:
        """A card that was typed before means its next copy."""
        left = [card for card in pool if card not in used]
        item = self.one(kind, line, left)
        if kind.kind == "card" and item not in left and any(self._alike(item, card) for card in used):
            raise Illegal(f"You do not have that many of {self._typed(kind, item)}.")
        return item

    def _listed(self, kind: Type, items: Sequence[Any]) -> Any:
        return self._program.layout.pack(items) if kind.kind == "card" else tuple(items)

    def _alike(self, card: int, other: int) -> bool:
        return face_of(self.machine, card).typed == face_of(self.machine, other).typed

    def _typed(self, kind: Type, value: Any) -> str:
        return text_of(typed_by(self.machine, self.player, kind, value, self._pointed))

    def one(self, kind: Type, line: Tokens, pool: Sequence[Any] = ()) -> Any:
        """`pool` is what is on offer. A card is the first there that is printed that way."""
        token = line.ahead()[0]
        if kind == CARD:
            return self._card(line, pool)
        if kind == ZONE:
            return self._pile(line, pool)
        if kind.kind == "number":
            if not _NUMBER.fullmatch(bare := unstressed(fold(token))) and bare not in _NUMBERS:
                raise Unreadable(f"{quote(token)} is not a whole number.")
            line.skip(1)
            return _NUMBERS[bare] if bare in _NUMBERS else int(bare)
        if kind == RULE:
            return self._rule_among(pool or self.machine.state[self._program.layout.voted_in], line)
        if kind.kind == "text" and not pool:
            return line.take_all()
        named, what = self._named(kind, pool)
        if token in named and not any(" " in name for name in named):
            line.skip(1)
            return named[token]
        known = {
            s: value for name, value in named.items() for s in self._lexicon.spellings(kind.family, name)
        }
        known |= {squeezed(name): value for name, value in named.items()}
        if taken := line.take(known):
            return taken[0]
        singulars = (unstressed(squeezed(token)).removesuffix(ending) for ending in ("s", "es", "'s", "’s"))
        if kind.kind == "word" and (word := next(filter(known.__contains__, singulars), None)):
            line.skip(1)
            return known[word]
        raise Unreadable(f"{quote(token)} is not {what}.{suggest(token, named)}")

    def _card(self, line: Tokens, pool: Sequence[int]) -> int:
        """A card that its player cannot see is never found by name, or wrong guesses would cost nothing."""
        token, found = line.ahead()[0], self._lexicon.card(line.ahead())
        hidden = unseen(self.machine, self.player, [*self._pointed])
        named = next((c for c in pool if found and c not in hidden and self._alike(c, found[0])), None)
        pointed = next((card for card, place in self._pointed.items() if token == str(place)), None)
        if pointed is not None and (named is None or named in self._pointed):
            line.skip(1)
            return pointed
        if self._pointed and named is None:
            places = [*map(str, sorted(self._pointed.values()))]
            advice = f"Point at a card by its position: {_in_brief(places)}."
            raise (Illegal if found else Unreadable)(
                f"{quote(token)} is no card that you can see there. {advice}"
            )
        if not self._lexicon.is_short(token) and (card := self._card_by_pile(line, pool)) is not None:
            return card
        if not found:
            raise Unreadable(f"{quote(token)} is not a card.{suggest(token, self._lexicon.typed)}")
        line.skip(found[1])
        return found[0] if named is None else named

    def _card_by_pile(self, line: Tokens, pool: Sequence[int]) -> int | None:
        """A pile of the table stands for its one card that is on offer, as in `move c1 c3`."""
        spots, token = self._program.layout.spots, line.ahead()[0]
        named = (slot for slot, spot in spots.items() if squeezed(token) in map(squeezed, spot.zone.typed))
        slot = next((slot for slot in named if spots[slot].owner == NOBODY), None)
        if slot is None:
            return None
        cards = [card for card in self.machine.state[slot] if card in pool]
        if not cards or unseen(self.machine, self.player, cards):
            return None
        if cards[1:]:
            raise Illegal(f"Say which card of {token}: {_in_brief([self._typed(CARD, c) for c in cards])}.")
        line.skip(1)
        return int(cards[0])

    def _pile(self, line: Tokens, pool: Sequence[int]) -> int:
        """A bare label, such as the 3 of column 3, will do when only one pile on offer has it."""
        spots, names, token = self._program.layout.spots, self._program.names, line.ahead()[0]
        labels = Counter(spots[slot].zone.label for slot in pool)
        known = {
            squeezed(label): slot for slot in pool if (label := spots[slot].zone.label) and labels[label] == 1
        }
        for slot, spot in spots.items():
            owners = [] if spot.owner == NOBODY else [f"{names[spot.owner]}.", f"{names[spot.owner]}'s"]
            for owner in [*owners, *[""] * (spot.owner in (NOBODY, self.player))]:
                known |= {
                    squeezed(owner + typed): slot
                    for typed in (*spot.zone.typed, spot.zone.shown * (not spot.zone.family))
                    if typed
                }
        if taken := line.take(known):
            return int(taken[0])
        choices = f" Choose {_in_brief([self._typed(ZONE, slot) for slot in pool])}." if pool else ""
        raise Unreadable(f"{quote(token)} is nowhere on the table.{choices}")

    def _named(self, kind: Type, pool: Sequence[Any]) -> tuple[Mapping[str, Any], str]:
        """Every value of a type by its name, and what to call them."""
        if kind == PLAYER:
            return {name: seat for seat, name in enumerate(self._program.names)}, "at this table"
        if kind.kind == "yes/no":
            return dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False), "yes or no"
        family = (sys.intern(word.name) for word in self._program.ruleset.words.get(kind.family, ()))
        named = {text_of(as_typed(self.machine, kind, value)): value for value in (*family, *pool)}
        return named, f"a {kind.family}" if kind.family.isalpha() else "an answer"

    def new_rule(self, line: Tokens) -> VotedRule:
        if self._propose is None:
            raise Unreadable("No new rule can be brought in here.")
        text = line.take_all()
        named = _FILE_NAME.match(text)
        assert named
        rest = text[named.end() :]
        settings = _SETTING.findall(rest)
        name, aimed = next(filter(None, named.groups()), ""), Tokens(_SETTING.sub("", rest))
        if aimed and not settings and named.group(4) and not self._is_aimed(name, aimed):
            return self._propose(Addition(text))
        if aimed:
            settings.insert(0, ("", self._program.names[self.one(PLAYER, aimed)]))
        if aimed:
            raise Unreadable(f"{quote(aimed.rest)} is not understood. Set an option as NAME=VALUE.")
        return self._propose(Addition(name, tuple(settings)))

    def _is_aimed(self, name: str, rest: Tokens) -> bool:
        """Whether these are the name of a rule and of a player, and no sentence."""
        with suppress(Refused):
            self.one(PLAYER, after := copy(rest))
            if not after:
                return True
        return len(rest.ahead()) == 1 and not name.isalnum()

    def _rule_among(self, rules: Sequence[VotedRule], line: Tokens) -> VotedRule:
        rules = [each for each in rules if not each.secret or each.proposer == self.player]
        text = line.take_all()
        if said := [
            each for each in rules if each.reading and _bare(text) in map(_bare, (each.name, each.reading))
        ]:
            return said[0]
        named = _FILE_NAME.match(f"{text} ")
        assert named
        name, aimed = short_name(next(filter(None, named.groups()), "")), Tokens(named.string[named.end() :])
        target = self.one(PLAYER, aimed) if aimed else NOBODY
        found = [each for each in rules if fold(each.name) == fold(name) and target in (NOBODY, each.target)]
        if len(found) > 1:
            mine = [each for each in found if each.target == self.player and each.until != "round"]
            if len(mine) == 1:
                return mine[0]
            bound = joined([self._program.names[each.target] for each in found], "and")
            raise Unreadable(f"{name} binds {bound}. Type the player's name after it.")
        if not found:
            standing = [each.typed(self._program.names) for each in rules]
            others = f" Voted in: {joined(standing, 'and')}." if standing else ""
            raise Illegal(f"{quote(named.string.strip())} is not a rule that was voted in.{others}")
        return found[0]


def _in_brief(names: Sequence[str]) -> str:
    return joined(
        [f"{names[0]}, {names[1]} ... {names[-2]}", names[-1]] if len(names) > _MOST_LISTED else names
    )


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))
