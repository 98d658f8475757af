"""A room, its rules and its game as plain data, for one guest. Every fact of a game comes from their View."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from cardrules.authoring.rulebook import Section
from cardrules.engine.next_items import NextItems
from cardrules.engine.records import LASTING, Enacted, Event, Next, ZoneView
from cardrules.engine.view import View
from cardrules.model.ruleset import Card, Ruleset, usage
from cardrules.table.members import Member
from cardrules.table.notes import Note
from cardrules.table.room import Room
from cardrules.web.faces import faces, marks
from cardrules.web.orders import how_to_play
from cardrules.web.shapes import Data

_WORD = re.compile(r"[\w-]+")


def room_picture(room: Room, member: Member | None) -> Data:
    return {
        "stage": room.stage,
        "games": room.games,
        "you": member and member.name,
        "opener": room.opener and room.opener.name,
        "locked": room.is_locked,
        "members": [
            {
                "name": each.name,
                "seat": each.seat,
                "here": room.is_here(each),
                "again": each.name in room.again,
            }
            for each in room.members
        ],
        "tally": room.tally,
        "bots": room.plan.bots,
        "room_for": room.plan.room_for,
        "free_seats": room.free_seats(),
        "patience": room.plan.patience and room.plan.patience / 1000,
    }


def namer(room: Room) -> Callable[[str], str]:
    """A game knows a seat by the name that it began with. This puts in that of whoever has it now."""
    names = {each.seat: each.name for each in room.members if each.seat and each.seat != each.name}
    return partial(_WORD.sub, lambda word: names.get(word[0], word[0])) if names else str


def rules_picture(room: Room, ruleset: Ruleset, enacted: Sequence[Enacted]) -> Data:
    planned, named = room.plan.ruleset, namer(room)
    added = {each.name for each in planned.recipe.additions}
    return {
        "title": ruleset.title,
        "how_to_play": how_to_play(ruleset),
        "house_rules": [
            {"name": layer.name, "title": layer.title, "text": layer.text.removeprefix(layer.title)}
            for layer in planned.layers
            if added & {layer.name, layer.file.key}
        ],
        "enacted": [{"title": named(each.text), "text": named(_history(each))} for each in enacted],
        "moves": [
            {
                "name": move.typed[0],
                "usage": usage(move),
                "text": move.text,
                "who": move.who,
                "makes_rule": any(each.new_rule for each in move.arguments),
            }
            for move in ruleset.moves
        ],
        "words": marks(ruleset),
    }


def first_items(view: View, *, with_conduct: bool) -> Next:
    """Talk and motions are many and have no buttons, so they are judged only for a page that lists them."""
    with view.offers(blind=True) as offers:
        if not with_conduct:
            offers.timely = [
                each for each in offers.timely if not each.move.conduct or each.move.who == "reaction"
            ]
        return NextItems(offers).after(())


def chapters(sections: Iterable[Section]) -> list[Data]:
    return [
        {"heading": each.heading, "lines": [each.text] * bool(each.text), "entries": each.entries}
        for each in sections
    ]


def _history(rule: Enacted) -> str:
    aim, by = f" for {rule.target}" if rule.target else "", f" by {rule.proposer}" if rule.proposer else ""
    return f"{rule.label.capitalize() or 'Made'}{aim}{by} in round {rule.since}, {LASTING[rule.until]}."


class Painter:
    """Draws the game for one connection, which is sent the face of a card when it first sees one."""

    def __init__(self) -> None:
        self._sent: set[str] = set()
        self._seen: set[str] = set()

    def new_faces(self, ruleset: Ruleset) -> Data:
        known = faces(ruleset)
        fresh = {name: known[name] for name in sorted(self._seen - self._sent) if name in known}
        self._sent |= fresh.keys()
        self._seen.clear()
        return fresh

    def entries(
        self, notes: Iterable[Note], events: Iterable[Event], named: Callable[[str], str]
    ) -> list[Data]:
        return [
            *({"kind": note.kind, "who": note.speaker or None, "parts": [note.text]} for note in notes),
            *({"kind": each.kind, "who": None, "parts": self._parts(each.parts, named)} for each in events),
        ]

    def game(self, room: Room, member: Member, view: View, first: Next, chosen: Sequence[str]) -> Data:
        assert room.table
        without, question, named = view.ruleset.without, view.question, namer(room)
        people = {each.seat: each.name for each in room.members}
        seconds, in_play, scores = room.seconds_left(member), view.in_play, view.scores
        scored = "score" not in without and any(scores.values())
        partners = {name: [each for each in side if each != name] for side in view.sides for name in side}
        played = {move.typed[0] for move in view.ruleset.moves if not move.conduct}
        longer = {name for move in view.ruleset.moves if move.arguments for name in move.typed}
        return {
            "seats": [
                {
                    "name": name,
                    "person": people.get(name),
                    "away": name in room.table.away,
                    "out": name not in in_play,
                    "score": scores[name] if scored else None,
                    "partners": partners.get(name, []),
                    "seconds": seconds.get(name),
                }
                for name in view.players
            ],
            "zones": [self._zone(zone, view.ruleset) for zone in view.zones if zone.name not in without],
            "shown": [
                {"label": each.label, "owner": each.owner, "parts": self._parts(each.parts, named)}
                for each in view.shown
            ],
            "turn": None if view.over else view.turn,
            "dealer": None if "dealer" in without else view.dealer,
            "direction": None if "direction" in without else view.direction,
            "round": None if "rounds" in without else view.round,
            "winners": view.winners,
            "ending": named(view.ending) or room.table.halted,
            "question": question
            and {"text": named(question.text), "kind": question.kind, "usual": question.default},
            "waiting_for": view.waiting_for,
            "pause": view.pause and named(view.pause.text),
            "needed": bool(question or view.turn == member.seat) and room.is_needed(member),
            "obvious": view.obvious if any(item.useful for item in first.items) else "",
            "first": self._next(first),
            "openings": {
                item.text: self._next(view.next([item.text]) if item.text in longer else Next(done=True))
                for item in first.items
                if item.kind == "move" and item.text in played
            },
            "draft": {"chosen": chosen, "next": self._next(view.next(chosen))} if chosen else None,
        }

    def _zone(self, zone: ZoneView, ruleset: Ruleset) -> Data:
        is_sorted = zone.name == "hand" and len(zone.cards) == zone.size and not zone.claims
        places: Sequence[Card | None] = zone.cards if is_sorted else zone.places
        return {
            "name": zone.name,
            "typed": zone.typed,
            "title": zone.shown or zone.family or zone.name,
            "label": zone.label,
            "owner": zone.owner,
            "laid_out": zone.laid_out or _usual_layout(zone, ruleset),
            "per_row": zone.per_row,
            "places": [card and self._card(card) for card in places],
            "claims": {place: self._card(card) for place, card in enumerate(zone.claims) if card},
        }

    def _next(self, following: Next) -> Data:
        self._seen.update(item.text for item in following.items if item.kind == "card")
        return vars(following) | {"items": [vars(item) for item in following.items]}

    def _parts(self, parts: Iterable[str | Card], named: Callable[[str], str]) -> list[str | Data]:
        return [named(part) if isinstance(part, str) else {"card": self._card(part)} for part in parts]

    def _card(self, card: Card) -> str:
        self._seen.add(card.typed)
        return card.typed


def _usual_layout(zone: ZoneView, ruleset: Ruleset) -> str:
    """A player's own zones are spread out, unless they lie face down."""
    seen_by = next(each.seen_by for each in ruleset.zones if each.name == zone.name)
    return "row" if zone.owner and seen_by in ("everyone", "owner") else "stack"
