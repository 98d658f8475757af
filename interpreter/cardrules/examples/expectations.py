"""Judging what an `expect` step claims."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from cardrules.checker.fields import listed
from cardrules.engine.records import DIRECTIONS, Unreadable
from cardrules.examples import fields
from cardrules.examples.layouts import by_owner, by_player
from cardrules.model.ruleset import Card, Ruleset, Zone
from cardrules.sentences.words import is_sentence, name_of
from cardrules.source.diagnostics import Diagnostic, RulesetError
from cardrules.source.nodes import Entries, Node
from cardrules.source.shelf import short_name
from cardrules.source.text import fold
from cardrules.syntax.schema_advice import HOW_TO_REFUSE

if TYPE_CHECKING:
    # `check` reads claims, and has no use for a compiler.
    from cardrules.engine.game import Game
    from cardrules.engine.probe import Probe
    from cardrules.engine.referee import Referee

Misses = Iterator[Diagnostic]
KEYS = (
    *("turn", "direction", "round", "dealer", "count", "top", "asked", "sees", "hidden"),
    *("score", "over", "winners", "in_force", "that"),
)
_LONGEST_ROW = 20


def check_claims(claims: Entries, ruleset: Ruleset) -> None:
    """Raises RulesetError for a key that nothing can be expected of."""
    known = dict.fromkeys([*(zone.name for zone in ruleset.zones), *KEYS])
    if "refused" in claims.keys and "refused" not in known:
        raise fields.malformed(claims.keys["refused"], HOW_TO_REFUSE)
    fields.entries(claims, "what must hold", known)


@dataclass(frozen=True)
class Expectations:
    game: "Game"
    referee: "Referee"
    probe: "Probe"

    def misses(self, claims: Entries) -> list[Diagnostic]:
        """Each claim that does not hold, with what was there instead."""
        checks: dict[str, Callable[[Node], Misses]] = {
            **{zone.name: partial(self._zone, zone) for zone in self.game.ruleset.zones},
            **{key: getattr(self, f"_{key}") for key in KEYS},
        }
        check_claims(claims, self.game.ruleset)
        return [miss for key, node in claims.values.items() for miss in checks[key](node)]

    def _turn(self, node: Node) -> Misses:
        return _same(node, "the turn to be with", self._player(node), self.game.turn or "nobody")

    def _dealer(self, node: Node) -> Misses:
        return _same(node, "the dealer to be", self._player(node), self.game.dealer or "nobody")

    def _direction(self, node: Node) -> Misses:
        return _same(node, "play to go", fields.one_of(node, "direction", DIRECTIONS), self.game.direction)

    def _round(self, node: Node) -> Misses:
        return _same(node, "round", fields.whole_number(node), self.game.round)

    def _zone(self, zone: Zone, node: Node) -> Misses:
        for owner, written in by_owner(node, zone, self.game.players):
            wanted, found = self._cards(written), list(self.referee.zone(zone.name, owner))
            if any(down := [name.startswith("(") for name in fields.card_names(written)]):
                row = " ".join(
                    f"({card})" if each else card.typed for card, each in zip(wanted, down, strict=True)
                )
                there = " ".join(self.probe.as_given(zone.name, owner)) or "nothing"
                yield from _same(written, f"{called(zone.name, owner)} to hold", row, there)
                continue
            if zone.name == "hand":
                # Sorted to follow what was written, so that the difference stands out.
                found = [*(Counter(wanted) & Counter(found)).elements(), *_without(found, wanted)]
                if Counter(found) == Counter(wanted):
                    continue
            yield from _same(written, f"{called(zone.name, owner)} to hold", row_of(wanted), row_of(found))

    def _count(self, node: Node) -> Misses:
        zones = {zone.name: zone for zone in self.game.ruleset.zones}
        counts = fields.entries(node, "players or zones and their sizes, like {deck: 20}")
        if not counts.values:
            raise fields.malformed(counts, "This counts nothing.")
        for key, value in counts.values.items():
            known = [*self.game.players, *zones]
            name = key if key in known else fields.one_of(counts.keys[key], "player or zone", known)
            if name in self.game.players:
                yield from self._size("hand", name, value)
            else:
                for owner, size in by_owner(value, zones[name], self.game.players):
                    yield from self._size(name, owner, size)

    def _size(self, zone: str, owner: str | None, node: Node) -> Misses:
        wanted, cards = fields.whole_number(node), self.referee.zone(zone, owner)
        if wanted != len(cards):
            found = f"{len(cards)}: {row_of(cards)}" if 0 < len(cards) <= _LONGEST_ROW else str(len(cards))
            yield _miss(node, f"a count of {wanted} in {called(zone, owner)}", found)

    def _top(self, node: Node) -> Misses:
        if "pile" not in self.referee.zone_names:
            raise fields.malformed(node, "`top` is the top card of `pile`, and this game has no such zone.")
        return _same(
            node, "the top card to be", row_of(self._cards(node)), row_of(self.referee.zone("pile")[:1])
        )

    def _asked(self, node: Node) -> Misses:
        return self._exactly(node, "an answer to be owed by", self.game.asked)

    def _winners(self, node: Node) -> Misses:
        if self.game.over or not listed(node):
            yield from self._exactly(node, "the match to be won by", self.game.winners)
        else:
            yield _miss(node, "the match to be won", "it still going on")

    def _exactly(self, node: Node, claim: str, found: Iterable[str]) -> Misses:
        wanted = {self._player(each) for each in fields.names(node, "a player's name")}
        return _same(node, claim, self._names(wanted), self._names(set(found)))

    def _sees(self, node: Node) -> Misses:
        return self._sight(node, seen=True)

    def _hidden(self, node: Node) -> Misses:
        return self._sight(node, seen=False)

    def _sight(self, node: Node, seen: bool) -> Misses:
        for player, written in by_player(node, self.game.players):
            cards, known = self._cards(written), self.referee.has_seen(player)
            if not cards:
                raise fields.malformed(written, "This names no card.")
            self.referee.trace_sight(player, cards)
            if wrong := [card for card in cards if (card in known) != seen]:
                wanted, found = ("seen by", "hidden") if seen else ("hidden from", "seen")
                yield _miss(written, f"{row_of(cards)} to be {wanted} {player}", f"{row_of(wrong)} {found}")

    def _score(self, node: Node) -> Misses:
        for player, score in by_player(node, self.game.players):
            found = self.game.scores[player]
            yield from _same(score, f"{player}'s score to be", fields.whole_number(score), found)

    def _over(self, node: Node) -> Misses:
        wanted = fields.yes_or_no(node)
        if wanted is None:
            raise fields.malformed(node, "This should be true or false.")
        if wanted and not self.game.over:
            yield _miss(node, "the match to be over", "it still going on")
        elif self.game.over and not wanted:
            yield _miss(node, "the match to go on", f"it won by {self._names(set(self.game.winners))}")

    def _in_force(self, node: Node) -> Misses:
        names = [each.text for each in fields.names(node, "the name of a house rule")]
        wanted = Counter(map(_short, names))
        found = Counter(_short(rule.name) for rule in self.game.enacted)
        # A rule that stands for several players may be listed once, or once for each.
        if wanted.keys() != found.keys() or any(wanted[name] not in (1, found[name]) for name in wanted):
            standing = ", ".join(rule.name for rule in self.game.enacted)
            yield _miss(node, f"the rules voted in to be {', '.join(names) or 'none'}", standing or "none")

    def _that(self, node: Node) -> Misses:
        for each in listed(node) or (node,):
            text = fields.scalar(each, "an expression").text
            try:
                holds = self.referee.holds(text)
            except RulesetError as error:
                raise RulesetError(replace(one, place=each.place) for one in error.diagnostics) from None
            if not holds:
                values = ", ".join(f"{part} is {it or 'empty'}" for part, it in self.referee.reasons(text))
                yield _miss(each, f"`{text}` to be true", f"it false: {values}" if values else "it false")

    def _player(self, node: Node) -> str:
        return fields.one_of(node, "player", self.game.players)

    def _names(self, players: set[str]) -> str:
        return ", ".join(player for player in self.game.players if player in players) or "nobody"

    def _cards(self, node: Node) -> list[Card]:
        try:
            return [self.referee.card(fields.face_up(name)) for name in fields.card_names(node)]
        except Unreadable as error:
            raise fields.malformed(node, error.reason) from None


def _miss(node: Node, wanted: str, found: str) -> Diagnostic:
    return Diagnostic(node.place, f"Expected {wanted}, but found {found}.", "not-as-expected")


def _same(node: Node, claim: str, wanted: object, found: object) -> Misses:
    if wanted != found:
        yield _miss(node, f"{claim} {wanted}", str(found))


def row_of(cards: Iterable[Card]) -> str:
    return " ".join(card.typed for card in cards) or "nothing"


def _without(cards: list[Card], unwanted: list[Card]) -> Iterable[Card]:
    return (Counter(cards) - Counter(unwanted)).elements()


def called(zone: str, owner: str | None) -> str:
    """`Ann's hand`, `the pile` or `column 3`."""
    return f"{owner}'s {zone}" if owner else zone if " " in zone else f"the {zone}"


def _short(rule: str) -> str:
    """A sentence goes by its words, with hyphens between."""
    return name_of(rule) if is_sentence(rule) else fold(short_name(rule))
