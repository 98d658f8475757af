"""One browser at one room: what it asks for, and what it is sent."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardrules.authoring.rulebook import rulebook
from cardrules.engine.records import Illegal, Next, Refused
from cardrules.engine.view import View
from cardrules.table.members import Member
from cardrules.table.rehearsals import may_change_rules, rehearse_line, rehearse_start
from cardrules.table.room import Room
from cardrules.table.saves import rules_record
from cardrules.table.table import Table
from cardrules.table.thinking import Work
from cardrules.web import pictures, workshop
from cardrules.web.orders import house_rules
from cardrules.web.shapes import Data

# Takes the text of a message, or None to hang up.
Send = Callable[[str | None], None]

_RECAP = 120
_COMPLETIONS = 30
# In milliseconds of the game's clock.
_LONGEST_UNSEEN = 2_000


def message(kind: str, **parts: object) -> str:
    return json.dumps({"type": kind, **parts}, separators=(",", ":"))


def say_goodbye(send: Send, reason: str, *, forget: bool = False) -> None:
    """The page does not try again. With `forget`, it drops its token too."""
    send(message("goodbye", reason=reason, forget=forget))
    send(None)


class Guest:
    """`work` reads their sentences, which takes too long to do among the tables."""

    def __init__(self, room: Room, member: Member | None, send: Send, work: Work) -> None:
        self._room, self._member, self._send, self._work = room, member, send, work
        self._painter = pictures.Painter()
        self._chosen: list[str] = []
        self._due: asyncio.Handle | None = None
        self._reading: asyncio.Task[None] | None = None
        self._sentence = self._completions = ""
        # What the page has been sent so far.
        self._rules: object = None
        self._table: Table | None = None
        self._viewpoint: object = None
        self._outline: object = None
        self._timely: object = None
        self._notes = self._events = self._looked = self._changed = 0
        self._accepted = self._lists_moves = False
        room.connect(self, member)

    def rehearsal(self, request: Data) -> Callable[[], object] | None:
        """What to do backstage before a request is heard, if it may need new rules."""
        room, what = self._room, request["do"]
        if not (self._member and (seat := self._member.seat)):
            return None
        game = room.table.game if room.table else None
        if what in ("start", "rematch") and room.stage != "playing":
            return partial(rehearse_start, room.plan, [*room.next_seating()], game and game.copy())
        line = (
            " ".join(request["chosen"]) if what == "pick" else request.get("line") or request.get("text", "")
        )
        if not (game and what in ("play", "why", "pick", "complete") and may_change_rules(game, seat, line)):
            return None
        if what == "complete":
            return partial(self._complete, game.view(seat), line)
        if what == "pick":
            line = " ".join(_carried_on(game.view(seat), request["chosen"], request["make"])[0])
        return partial(rehearse_line, game.copy(), seat, line)

    def hear(self, request: Data) -> None:
        if self not in self._room.listeners:
            return
        try:
            if self._member:
                self._act(self._member, request)
            elif request["do"] == "join":
                self._join(request["name"])
            else:
                raise Illegal("Give your name first.")
        except Refused as refusal:
            # A typed move needs a seat's own name, so advice on typing keeps it.
            named = pictures.namer(self._room) if request["do"] in ("pick", "why") else str
            self._send(message("refusal", reason=named(refusal.reason)))
        # The page waits for an answer to each tap, even one that changes nothing.
        self._outline = None
        self.refresh()

    def leave(self) -> None:
        if self in self._room.listeners:
            self._room.disconnect(self)

    def refresh(self) -> None:
        self._due = self._due or asyncio.get_running_loop().call_soon(self._paint)

    def dismiss(self, reason: str) -> None:
        say_goodbye(self._send, reason, forget=self._member not in self._room.members)

    def _join(self, name: str) -> None:
        self._member = self._room.join(name)
        self._send(message("token", token=self._member.token))
        self._room.connect(self, self._member)

    def _act(self, member: Member, request: Data) -> None:
        room = self._room
        match request["do"]:
            case "pick":
                self._pick(member, request["chosen"], request["make"])
            case "play":
                self._play(member, request["line"])
            case "why":
                reason = room.why(member, request["line"])
                raise Illegal(reason or "Choose the move first, from the buttons or the list of all moves.")
            case "talk":
                room.talk(member, request["text"])
            case "hint":
                room.hint(member)
            case "start":
                room.start(member)
            case "rematch":
                room.rematch(member)
            case "sit":
                room.sit(member, request["seat"] or None)
            case "remove":
                here = [each for each in room.members if room.is_here(each)]
                room.remove(member, request["name"])
                # Friends share an address, so nothing would tell the guest from a newcomer.
                if any(each not in room.members for each in here):
                    room.lock(member, locked=True)
            case "list":
                self._lists_moves = request["shown"]
            case "lock":
                room.lock(member, locked=request["locked"])
            case "bots":
                room.replan(member, replace(room.plan, bots=request["bots"]))
            case "leave":
                room.leave(member)
                if self in room.listeners:
                    self.dismiss("Your seat is kept. Open the table again to take it back.")
            case "complete":
                self._send(self._completions or self._complete(room.view(member), request["text"]))
                self._completions = ""
            case "rulebook":
                ruleset = room.view(member).ruleset
                chapters = pictures.chapters(rulebook(ruleset)[1:])
                self._send(message("rulebook", chapters=chapters, offered=house_rules(ruleset)))
            case "sentence":
                self._sentence = request["text"]
                if not self._reading or self._reading.done():
                    self._reading = asyncio.create_task(self._read_sentence(room.view(member)))
            case _:
                raise Illegal("You are at the table already.")

    def _complete(self, view: View, text: str) -> str:
        """A sentence's are slow every time, so those that were worked out backstage are kept."""
        self._completions = message("completions", text=text, words=view.complete(text)[:_COMPLETIONS])
        return self._completions

    def _pick(self, member: Member, chosen: list[str], make: str) -> None:
        """A move that leads nowhere is played, to be told why not. A late answer could pass for a move."""
        chosen, following = _carried_on(view := self._room.view(member), chosen, make)
        if chosen and following == Next() and not any(chosen[0] in each.typed for each in view.ruleset.moves):
            raise Illegal("Too late: that is no longer being asked.")
        has_more = bool(following.items) or _is_open(following)
        self._chosen = chosen
        if make != "not yet" and (not has_more or (following.done and make == "if whole")):
            self._play(member, " ".join(chosen))

    def _play(self, member: Member, line: str) -> None:
        self._chosen = []
        self._room.play(member, line)
        self._accepted = True

    async def _read_sentence(self, view: View) -> None:
        """One at a time, and then the latest."""
        text = None
        while text != self._sentence:
            text = self._sentence
            try:
                rules = rules_record(view.ruleset)
                read, named = (
                    await self._work(workshop.at_table, rules, view.players, text),
                    pictures.namer(self._room),
                )
                read["next"] = [each | {"label": named(each["label"])} for each in read["next"]]
                self._send(message("sentence", sentence=read | {"reading": named(read["reading"])}))
            except Refused as refusal:
                self._send(message("refusal", reason=refusal.reason))

    def _paint(self) -> None:
        self._due = None
        room, member = self._room, self._member
        if self not in room.listeners:
            return
        view = room.view(member) if room.table and member else None
        company = pictures.room_picture(room, member)
        outline = company, len(room.notes), room.table and len(room.table.game.inputs)
        # The room calls at each tick of its clock, which seldom changes anything, and ever less often.
        is_tick, now = outline == self._outline, view.now if view else 0
        if is_tick and now - self._looked < min((now - self._changed) / 4, _LONGEST_UNSEEN):
            return
        first = pictures.first_items(view, with_conduct=self._lists_moves) if view else Next()
        self._looked = now
        timely = first, view and view.shown
        if is_tick and timely == self._timely:
            return
        self._outline, self._timely, self._changed = outline, timely, now

        ruleset, enacted = (view.ruleset, view.enacted) if view else (room.plan.ruleset, ())
        if self._rules != (ruleset, enacted):
            self._rules = ruleset, enacted
            self._send(message("rules", rules=pictures.rules_picture(room, ruleset, enacted)))
        if view and self._chosen and view.next(self._chosen) == Next():
            self._chosen = []

        afresh = self._viewpoint != (member, member and member.seat)
        state = {
            "room": company,
            "game": self._painter.game(room, member, view, first, self._chosen) if view and member else None,
            "entries": self._news(member, view, afresh) if member else [],
            "accepted": self._accepted,
        }
        self._accepted = False
        self._send(message("state", **state, faces=self._painter.new_faces(ruleset), afresh=afresh))

    def _news(self, member: Member, view: View | None, afresh: bool) -> list[Data]:
        """Somebody who has just come, or changed seats, is given the talk and the end of the log."""
        room = self._room
        if afresh or self._table is not room.table:
            self._events, self._chosen = 0, []
        notes = room.notes.since(0 if afresh else self._notes, *filter(None, [member.seat]))
        events = view.log(self._events) if view else []
        self._viewpoint, self._table = (member, member.seat), room.table
        self._notes, self._events = len(room.notes), self._events + len(events)
        notes = [each for each in notes if each.speaker or not afresh]
        # A recap may reach back to before a seat changed hands.
        return self._painter.entries(notes, events[-_RECAP:], str if afresh else pictures.namer(room))


def _carried_on(view: View, chosen: list[str], make: str) -> tuple[list[str], Next]:
    """Where there is only one way on, it is taken."""
    following = view.next(chosen)
    while make != "not yet" and _is_forced(following):
        following = view.next(chosen := [*chosen, following.items[0].text])
    return chosen, following


def _is_forced(following: Next) -> bool:
    """A move that may end here is not carried on, except to name the only pile that it could mean."""
    items = following.items
    return len(items) == 1 and not _is_open(following) and (not following.done or items[0].kind == "zone")


def _is_open(following: Next) -> bool:
    """Whether something may be typed next that is not among its items."""
    return bool(following.words or following.numbers)
