"""An evening at one table: a lobby, a game, and as many more as the same people want."""

import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from cardrules.engine.game import Game
from cardrules.engine.records import CannotStart, Illegal
from cardrules.engine.view import View
from cardrules.source.text import plain, quote, suggest
from cardrules.table.journal import Destination, Journal
from cardrules.table.members import Listener, Member, check_name
from cardrules.table.notes import Notes
from cardrules.table.plan import Plan, Seating, bots_for, start_game
from cardrules.table.real_time import Pacer
from cardrules.table.rehearsals import RehearsingThinker
from cardrules.table.saves import SaveError, Setup
from cardrules.table.table import Table
from cardrules.table.thinking import Work
from cardrules.table.typed_lines import check_length, player_named

WATCHERS = 20
# Notes `to` this seat, which nobody has, are for the host's own window.
HOST = ""
_NOTES_KEPT = 200


class Room:
    """Its methods raise Refused. `keep` is called whenever there is something new to remember of it."""

    def __init__(
        self,
        code: str,
        plan: Plan,
        destination: Destination,
        work: Work | None,
        keep: Callable[["Room"], None],
    ) -> None:
        self.code = code
        self.plan = plan
        self.members: list[Member] = []
        self.listeners: dict[Listener, Member | None] = {}
        self.notes = Notes(_NOTES_KEPT)
        self.table: Table | None = None
        self.games = 0
        self.wins: Counter[str] = Counter()
        self.games_counted = 0
        self.again: set[str] = set()
        self.locked_by: Member | None = None
        self.last_used = time.monotonic()
        self._destination = destination
        self._work = work
        self._keep = keep
        self._pacer: Pacer | None = None

    @property
    def stage(self) -> Literal["lobby", "playing", "over"]:
        return "lobby" if self.table is None else "over" if self.table.finished else "playing"

    @property
    def now(self) -> int:
        return self._pacer.now if self._pacer else 0

    @property
    def opener(self) -> Member | None:
        return next(iter(self.members), None)

    @property
    def is_locked(self) -> bool:
        """It lapses if the opener leaves, since the next may have no way to undo it."""
        return self.locked_by in self.members

    @property
    def seated(self) -> list[Member]:
        return [each for each in self.members if each.seat]

    @property
    def tally(self) -> dict[str, int]:
        """The games that each has won this evening, most first."""
        return dict(self.wins.most_common())

    def is_here(self, member: Member) -> bool:
        return member in self.listeners.values()

    def is_needed(self, member: Member) -> bool:
        return self.table is not None and member.seat in self.table.needed()

    def free_seats(self) -> list[str]:
        return [seat for seat in self.table.game.players if seat in self.table.bots] if self.table else []

    def next_seating(self) -> Seating:
        return self._same_seats() if self.table else self.plan.seating([each.name for each in self.seated])

    def view(self, member: Member | None) -> View:
        return self._table().game.view(member.seat if member else None)

    def seconds_left(self, member: Member | None) -> dict[str, float]:
        deadlines = self.table.deadlines(member.seat if member else None) if self.table else {}
        return {seat: max(at - self.now, 0) / 1000 for seat, at in deadlines.items()}

    def connect(self, listener: Listener, member: Member | None = None) -> None:
        known = listener in self.listeners
        others = [each for each, whose in self.listeners.items() if member and whose is member]
        for other in others:
            if other is not listener:
                self._dismiss(other, "Your place has been opened somewhere else.")
        self.listeners[listener] = member
        if self.stage == "playing" and member and member.seat and not others and not known:
            self.notes.add(f"{member.name} is connected.")
            self._table().welcome_back(member.seat)
        self.changed()

    def disconnect(self, listener: Listener) -> None:
        """Their place is kept."""
        member = self.listeners.pop(listener, None)
        if self.stage == "playing" and member and member.seat:
            self.notes.add(f"{member.name} has disconnected.")
        self.changed()

    def join(self, name: str, *, watch: bool = False) -> Member:
        """They are seated if the lobby has room, and otherwise watch."""
        if self.is_locked:
            raise Illegal(f"This table is closed to newcomers. Ask {self.members[0].name} to open it.")
        name = self._checked(name.strip())
        sits = not watch and self.table is None and len(self.seated) < self.plan.room_for
        if sits:
            self._check_seat_is_kept(name)
        elif len(watchers := [each for each in self.members if not each.seat]) >= WATCHERS:
            if not (gone := next((each for each in watchers if not self.is_here(each)), None)):
                raise Illegal(f"There is no room: {WATCHERS} people are watching already.")
            self.members.remove(gone)
        self.members.append(member := Member(name))
        if sits:
            self.sit(member)
        else:
            self._announce(f"{name} is watching.")
        return member

    def sit(self, member: Member, seat: str | None = None) -> None:
        """In the lobby, a free seat. In a game, a bot's. After one, either."""
        if member.seat:
            raise Illegal("You have a seat already.")
        free = self.free_seats()
        if self.stage == "playing" or free:
            if not free:
                raise Illegal("No bot has a seat to give up. You can sit down once this game is over.")
            if not (taken := player_named(seat, free) if seat else free[0]):
                raise Illegal(f"{quote(seat or '')} is not a bot here.{suggest(seat or '', free)}")
            member.seat = taken
            self._table().hand_over(taken, None)
            whose = "their seat again" if taken == member.name else f"the seat of {taken}"
            return self._announce(f"{member.name} takes {whose}.")
        if self.table is None:
            self._check_seat_is_kept(member.name)
        if len(self.seated) >= (max(self.plan.ruleset.sizes) if self.table else self.plan.room_for):
            raise Illegal("The table is full.")
        if self.table:
            self._back_to_lobby(replace(self._next_plan(), seats=None, bots=0))
        member.seat = member.name
        self._announce(f"{member.name} sits down.")
        if self.plan.starts_when_full and len(self.seated) == self.plan.room_for and not self.games:
            try:
                self.start(member)
            except Illegal as refused:
                self.notes.add(refused.reason, kind="refusal")
                self.changed()

    def leave(self, member: Member) -> None:
        """A seat in a game is kept, and a bot looks after it."""
        if self.stage == "playing" and member.seat:
            self._table().send_away(member.seat)
            self.changed()
        elif member in self.members:
            self._let_go(member, "You have left the table.", f"{member.name} has left.")
            if waiting := next((each for each in self.seated if each.name in self.again), None):
                with suppress(Illegal):
                    self.rematch(waiting)

    def remove(self, by: Member, name: str) -> None:
        self._check_opener(by, "remove a guest")
        names = {each.name: each for each in self.members}
        if not (found := player_named(name, [*names])):
            raise Illegal(f"There is no guest called {quote(name)}.{suggest(name, names)}")
        if names[found] is by:
            raise Illegal("You cannot remove yourself. Leave instead.")
        self._let_go(names[found], "You have been removed from the table.", f"{found} has been removed.")

    def lock(self, by: Member, *, locked: bool) -> None:
        self._check_opener(by, "close or open it")
        if locked != self.is_locked:
            self.locked_by = by if locked else None
            self._announce(f"The table is {'closed' if locked else 'open'} to newcomers.")

    def talk(self, member: Member, text: str) -> None:
        check_length(text)
        if said := plain(text).strip():
            self.notes.add(said, kind="talk", speaker=member.name)
            self.changed()

    def play(self, member: Member, line: str) -> None:
        check_length(line)
        try:
            self._table().enter(self._seat(member), line, self.now)
        finally:
            self.changed()

    def why(self, member: Member, line: str) -> str | None:
        return self._table().game.why(self._seat(member), line)

    def hint(self, member: Member) -> None:
        self._table().hint(self._seat(member))
        self.changed()

    def rematch(self, member: Member) -> None:
        """It begins when all the players who are here have asked."""
        self._seat(member)
        if self.stage != "over":
            raise Illegal("A rematch comes after a game is over.")
        if member.name not in self.again:
            self.again.add(member.name)
            self.notes.add(f"{member.name} wants a rematch.")
        if all(each.name in self.again for each in self.seated if self.is_here(each)):
            self.start(member)
        self.changed()

    def start(self, member: Member) -> None:
        if self.stage == "playing":
            raise Illegal("The game has begun already.")
        self._seat(member)
        plan, seating = self._next_plan(), self.next_seating()
        setup = Setup({name: kind for name, kind in seating.items() if kind}, plan.pace)
        seed = None if plan.seed is None else plan.seed + self.games
        # A file that the host named holds the first game, and is not written over by the next.
        destination = replace(self._destination, path=None) if self.games else self._destination
        try:
            game = start_game(plan.ruleset, [*seating], setup.bots, seed, plan.shelf())
            journal = destination.start(game, setup)
        except CannotStart as error:
            raise Illegal(str(error)) from None
        except SaveError as error:
            self.notes.add(str(error), HOST, "refusal")
            raise Illegal("The host cannot save the game.") from None
        absent = [each.name for each in self.seated if self.table and not self.is_here(each)]
        self._back_to_lobby(plan)
        self.games += 1
        self.open_table(game, setup, journal)
        for name in absent:
            self._table().send_away(name)
        self._announce("The game begins." if self.games == 1 else f"Game {self.games} begins.")

    def replan(self, by: Member, plan: Plan) -> None:
        """Those for whom the new game has no seat watch."""
        self._check_opener(by, "change the game")
        if self.stage == "playing":
            raise Illegal("The game can be changed once this one is over.")
        try:
            plan.check()
        except CannotStart as error:
            raise Illegal(str(error)) from None
        news = "" if plan.ruleset.title == self.plan.ruleset.title else f"The game is {plan.ruleset.title}."
        self._back_to_lobby(plan)
        for member in self.seated[plan.room_for :]:
            member.seat = None
        self._announce(news)

    def open_table(self, game: Game, setup: Setup, journal: Journal) -> None:
        """Bots play the seats that no member has."""
        taken = {each.seat for each in self.members}
        bots = {seat: setup.bots.get(seat, self.plan.kinds[0]) for seat in game.players if seat not in taken}
        thinker = RehearsingThinker(game, self._work, self.changed)
        self.table = Table(
            game,
            Setup(bots, setup.pace),
            journal,
            patience=self.plan.patience,
            notes=self.notes,
            thinker=thinker,
            # Rooms share a thread, which cannot wait for the disk. A mere write outlasts a kill.
            sync=False,
        )
        self._pacer = Pacer(self.table, self.changed)

    def close(self, reason: str) -> None:
        for listener in [*self.listeners]:
            self._dismiss(listener, reason)
        self._close_table()

    def changed(self) -> None:
        """The clock stands still while no player is here, so that no vote times out behind their backs."""
        self.last_used = time.monotonic()
        if self.stage == "over" and self.games_counted < self.games:
            game, names = self._table().game, {each.seat: each.name for each in self.members}
            self.wins.update({names.get(seat, seat): int(seat in game.winners) for seat in game.players})
            self.games_counted = self.games
            self._keep(self)
        if self._pacer and any(member and member.seat for member in self.listeners.values()):
            self._pacer.run()
        elif self._pacer:
            self._pacer.stop()
        for listener in [*self.listeners]:
            listener.refresh()

    def _announce(self, news: str) -> None:
        """After a change that must outlast the process."""
        if news:
            self.notes.add(news)
        self._keep(self)
        self.changed()

    def _table(self) -> Table:
        if self.table is None:
            raise Illegal("The game has not begun.")
        return self.table

    def _seat(self, member: Member) -> str:
        if member.seat is None:
            raise Illegal("That is for a player, and you are only watching.")
        return member.seat

    def _check_opener(self, member: Member, deed: str) -> None:
        if self.opener and member is not self.opener:
            raise Illegal(f"Only {self.opener.name}, who opened the table, may {deed}.")

    def _check_seat_is_kept(self, name: str) -> None:
        if self.plan.names and name not in self.plan.names:
            raise Illegal(f"No seat is kept for {quote(name)}.")

    def _checked(self, name: str) -> str:
        # A guest who was removed, as for having lost their phone, may have their name again.
        game = self.table and self.table.game
        bots = [each for each in game.players if each not in game.people] if game else []
        people = [known for each in self.members for known in (each.name, each.seat) if known]
        if player_named(name, [*bots, *people]):
            raise Illegal(f"{quote(name)} is taken.")
        if kept := player_named(name, self.plan.names):
            return kept
        check_name(name)
        return name

    def _let_go(self, member: Member, reason: str, news: str) -> None:
        self.members.remove(member)
        if self.table and member.seat:
            self.table.hand_over(member.seat, self.plan.kinds[0])
        member.seat = None
        for listener in [each for each, whose in self.listeners.items() if whose is member]:
            self._dismiss(listener, reason)
        self._announce(news)

    def _dismiss(self, listener: Listener, reason: str) -> None:
        del self.listeners[listener]
        listener.dismiss(reason)

    def _next_plan(self) -> Plan:
        """After a game, its amendments stand."""
        return replace(self.plan, ruleset=self.table.game.constitution, names=()) if self.table else self.plan

    def _same_seats(self) -> Seating:
        """Everyone has their own name again, and so has a bot that stood in for a guest who went."""
        table, names = self._table(), {each.seat: each.name for each in self.seated}
        players, people = table.game.players, table.game.people
        kept = [names.get(seat, seat) for seat in players if seat in names or seat not in people]
        spare = iter(bots_for(kept, len(players), self.plan.kinds))
        return {
            names.get(seat) or (next(spare) if seat in people else seat): table.bots.get(seat)
            for seat in players
        }

    def _back_to_lobby(self, plan: Plan) -> None:
        self._close_table()
        self.plan, self.table, self.again = plan, None, set()
        for member in self.seated:
            member.seat = member.name

    def _close_table(self) -> None:
        if self._pacer:
            self._pacer.stop()
        if self.table:
            self.table.close()
        self._pacer = None
