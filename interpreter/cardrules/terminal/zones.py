"""The cards on the table, drawn as their zones are declared to lie."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardrules.engine.records import ZoneView
from cardrules.engine.view import View
from cardrules.model.ruleset import Card
from cardrules.source.text import counted
from cardrules.terminal.lines import Block, Line, Look, Part, Span, joined_by, line, side_by_side, spaced

_NEAR_THE_TOP = 4
# Past this, the face-down cards of a fan take one row between them, so that it fits a small terminal.
_TALLEST_FAN = 12
_BACK, _GAP = Span("##", "dim"), Span("--", "dim")


def label(zone: ZoneView) -> str:
    return zone.shown or (zone.family or zone.name).replace("_", " ")


def heading(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}: "


def whose(owner: str, view: View) -> str:
    return "Your" if owner == view.player else f"{owner}'s"


class Zones:
    """Those of one view. A zone that its player may point into has its places numbered."""

    def __init__(self, view: View, look: Look) -> None:
        self._view = view
        self._look = look
        # Hands are not worth a word while all are empty, as they always are in a game that has none.
        self.hands_count = any(zone.size for zone in view.zones if zone.name == "hand")
        moves = (move for move in view.moves() if move.offered and not move.conduct and " " in move.usage)
        starts = [[]] if view.question else [[move.name] for move in moves]
        items = (item for start in starts for item in view.next(start).items)
        self._numbered = {(item.pile, item.owner) for item in items if item.kind == "position"}

    def is_drawn(self, zone: ZoneView) -> bool:
        """Of a player's zone. For one that is not, its size says all."""
        return bool(zone.family or zone.cards or any(zone.claims) or self._is_numbered(zone))

    def of_players(self) -> Iterator[Line]:
        """Every player's zones, but for the viewer's hand."""
        view = self._view
        grids: list[Block] = []
        for owner in view.players:
            entries: list[Block] = []
            for piles in self._families(owner):
                first = piles[0]
                if (first.name, owner) == ("hand", view.player) or not self.is_drawn(first):
                    continue
                title = f"{whose(owner, view)} {label(first).lower()}"
                if first.family and first.laid_out == "stack":
                    grids.append([[f"{title}:"], *self._grid(piles)])
                elif held := [each for each in piles if each.size]:
                    cards = (self._pile(each) if first.family else self._cards(each) for each in held)
                    entries.append([[f"{title}: ", *joined_by("   ", cards)]])
            yield from side_by_side(entries, self._look)
        yield from side_by_side(grids, self._look)

    def shared(self, more: Sequence[Block]) -> Iterator[Line]:
        """The table's own zones. `more` goes on after them."""
        entries: list[Block] = []
        for piles in self._families(None):
            first = piles[0]
            if first.family and first.laid_out == "fan":
                yield from side_by_side(entries, self._look)
                across = first.per_row or len(piles)
                for start in range(0, len(piles), across):
                    yield from side_by_side(map(self._fan, piles[start : start + across]), self._look, gap=1)
                entries = []
            elif first.family and first.laid_out == "stack":
                entries.append(self._grid(piles, heading(label(first))))
            elif first.family:
                rows = [self._pile(each) for each in piles if each.size]
                entries += ([row if at else [heading(label(first)), *row]] for at, row in enumerate(rows))
            elif first.size:
                entries.append([[heading(label(first)), *self._cards(first)]])
        yield from side_by_side([*entries, *more], self._look)

    def hand(self) -> Iterator[Line]:
        view, by = self._view, self._look.sort_by
        for zone in view.zones:
            if (zone.name, zone.owner) != ("hand", view.player) or not self.hands_count:
                continue
            order = {word.name: place for place, word in enumerate(view.ruleset.words.get(by, ()))}
            cards = sorted(
                view.hand, key=lambda card: order.get(dict(card.attributes).get(by, ""), len(order))
            )
            parts = joined_by(" ", map(self._marked, cards))
            parts = self._row(zone) if self._is_numbered(zone) else [*parts, *_unseen(zone)]
            yield line("Your hand: ", *(parts or ["empty"]))

    def in_full(self) -> Iterator[Line]:
        """Every zone of the table that has a card face up."""
        for zone in self._view.zones:
            if not zone.owner and (zone.cards or any(zone.claims)):
                last = max(at for at, card in enumerate(zone.places) if card or _claim(zone, at))
                name = zone.name if zone.family else label(zone)
                rest = zone.size - last - 1
                cards = joined_by(" ", (self._place(zone, at) for at in range(last + 1)))
                yield line(heading(f"{name}, top first"), *cards, f" and {rest} face down" if rest else "")

    def _families(self, owner: str | None) -> Iterator[list[ZoneView]]:
        own = (zone for zone in self._view.zones if zone.owner == owner)
        return ([*piles] for _, piles in groupby(own, lambda zone: zone.family or zone.name))

    def _is_numbered(self, zone: ZoneView) -> bool:
        return (zone.typed, zone.owner) in self._numbered

    def _place(self, zone: ZoneView, at: int) -> list[Part]:
        card, claim, view = zone.places[at], _claim(zone, at), self._view
        if claim:
            return [card, "=", claim] if card else [claim, "?"]
        # On the table, a playable card's twin is no more than that, unless the game is played from there.
        ours = zone.owner == view.player if zone.owner else "hand" in view.ruleset.without
        return self._marked(card) if card and ours else [card or _BACK]

    def _marked(self, card: Card) -> list[Part]:
        return ["[", card, "]"] if card in self._view.playable else [card]

    def _cards(self, zone: ZoneView) -> list[Part]:
        if self._is_numbered(zone) or zone.laid_out in ("row", "fan"):
            return self._row(zone)
        if not (zone.cards or any(zone.claims)):
            return [counted(zone.size, "card")]
        if zone.owner and not zone.laid_out:
            return [*spaced(zone.cards), *_unseen(zone)]
        parts, beneath = self._place(zone, 0), [] if zone.laid_out else self._beneath(zone)
        if parts == [_BACK] and not beneath:
            deep: list[Part] = [" with ", *spaced(zone.cards), " face up"] if zone.cards else []
            return [counted(zone.size, "card"), *deep]
        if beneath:
            parts += [" on ", *spaced(beneath)]
        if zone.size > len(beneath) + 1:
            more = "" if zone.laid_out else f" {self._look.sign('…')}"
            parts.append(Span(f"{more} ({zone.size} cards)", "dim"))
        return parts

    def _beneath(self, zone: ZoneView) -> list[Part]:
        cards = [_claim(zone, at) or zone.places[at] for at in range(1, min(zone.size, _NEAR_THE_TOP))]
        while cards and not cards[-1]:
            cards.pop()
        return [Span(self._look.card(card), "dim") if card else _BACK for card in cards]

    def _row(self, zone: ZoneView) -> list[Part]:
        """The first that was laid comes first, and is number 1."""
        places = (self._place(zone, at) for at in reversed(range(zone.size)))
        if self._is_numbered(zone):
            return joined_by(" ", ([Span(f"{n}:", "cyan"), *each] for n, each in enumerate(places, 1)))
        return joined_by(" ", places)

    def _pile(self, zone: ZoneView) -> list[Part]:
        return [Span(f"{zone.typed} ", "cyan"), *self._row(zone)]

    def _grid(self, piles: Sequence[ZoneView], title: str = "") -> Block:
        cells = [[Span(f"{each.typed} ", "cyan"), *self._top(each)] for each in piles]
        across = piles[0].per_row or len(cells)
        widest = max(map(self._look.measure, cells)) if piles[0].per_row else 0
        rows = (cells[start : start + across] for start in range(0, len(cells), across))
        return [
            [
                " " * len(title) if number else title,
                *joined_by("  ", (self._look.padded(c, widest) for c in row)),
            ]
            for number, row in enumerate(rows)
        ]

    def _top(self, zone: ZoneView) -> list[Part]:
        depth = [Span(f" ({zone.size})", "dim")] if zone.size > 1 else []
        return [*self._place(zone, 0), *depth] if zone.size else [_GAP]

    def _fan(self, zone: ZoneView) -> Block:
        rows = [self._place(zone, at) for at in reversed(range(zone.size))] or [[_GAP]]
        down = next((at for at, row in enumerate(rows) if row != [_BACK]), len(rows))
        if len(rows) > _TALLEST_FAN and down > 1:
            rows[:down] = [[Span(f"##x{down}", "dim")]]
        # Cards keep their column whether or not they are in brackets.
        rows.insert(0, [Span(zone.typed, "cyan")])
        return [self._look.padded(row if row[0] == "[" else [" ", *row], 5) for row in rows]


def _claim(zone: ZoneView, at: int) -> Card | None:
    return zone.claims[at] if zone.claims else None


def _unseen(zone: ZoneView) -> list[Part]:
    count = zone.size - len(zone.cards)
    return [f"{' and ' if zone.cards else ''}{count} face down"] if count else []
