"""The table around a Game: who acts next and when. The pipe, the terminal and the host all drive this.

It never sleeps or reads a clock. A driver hands it people's lines with `enter`, and calls `step` when the
game's clock reaches `due`: at once on a pipe, and after a real wait on a terminal.
"""

from collections.abc import Callable
from hashlib import sha256
from random import Random

from cardrules.engine.game import Game
from cardrules.engine.records import Illegal, Refused, RuleFailed
from cardrules.source.text import counted
from cardrules.table.journal import Journal
from cardrules.table.notes import Notes
from cardrules.table.rate_limits import Motions
from cardrules.table.saves import Setup
from cardrules.table.setbacks import INPUTS_WITHOUT_PEOPLE, Setbacks
from cardrules.table.thinking import QUICK, Thinker
from cardrules.table.traces import tracer
from cardrules.table.typed_lines import move_named
from cardrules.table.whose_move import conduct_in, fits_the_pause, has_turn_move, movers, offers, situation

PEOPLES_PACE = 2_000
WATCHING_PACE = 500
SLOWEST_PACE = 60_000
# A bot reacts within this part of the pace, so always before the next move, whether or not anyone can.
_REACTION = (0.6, 0.95)
_TICK = 500
_SHORTEST_PAUSE = 1_000
# The engine calls a game stalled if nobody has a move within ten minutes.
_LONGEST_WAIT = 660_000
_HELD_LINES = 3
_WARNING = 10_000
_THINKING = 50


class Table:
    """`patience` is how long it waits for a person, if not for ever. Times are in milliseconds.

    `halted` says why the bots have stopped, if they have. A person's next move starts them again.
    With `sync`, a person's move is on the disk itself before it is shown.
    """

    def __init__(
        self,
        game: Game,
        setup: Setup,
        journal: Journal | None = None,
        *,
        patience: int | None = None,
        notes: Notes | None = None,
        thinker: Thinker | None = None,
        sync: bool = True,
        trace: bool = False,
    ) -> None:
        self.game = game
        self.bots = dict(setup.bots)
        self.pace = setup.pace
        self.journal = journal
        self.patience = patience
        self.now = game.now
        self.notes = Notes() if notes is None else notes
        self.away: set[str] = set()
        self.halted = ""
        self.failed = False
        self._sync = sync
        self.thinker = thinker or Thinker(game)
        self._pass_on_traces = tracer(game, self.notes) if trace else lambda: None
        self._noticed = len(game.inputs)
        self._held: list[tuple[str, str]] = []
        self._setbacks = Setbacks(game, self.notes)
        self._motions = Motions()
        self._warned: dict[str, int] = {}
        self._answers: dict[str, int] = {}
        self._reactions: dict[str, tuple[int, str]] = {}
        self.quiet_since = self._next = self.now
        self._pass_on_traces()
        self._plan(afresh=True)

    @property
    def people(self) -> list[str]:
        return [name for name in self.game.players if name not in self.bots]

    @property
    def finished(self) -> bool:
        return self.game.over or bool(self.halted and not self.people)

    @property
    def due(self) -> int | None:
        """When `step` next has something to do. None if only a person can move the game on."""
        if self.game.over or self.halted:
            return None
        times = [*(at for at, _ in self._reactions.values()), *self._warnings().values()]
        times += self._answers.values() if self.game.asked else [self._next]
        return min(times, default=None)

    @property
    def reaction_due(self) -> int | None:
        """When a bot will next act out of turn."""
        return min((at for at, _ in self._reactions.values()), default=None)

    def deadlines(self, viewer: str | None) -> dict[str, int]:
        """When the table will stop waiting for each person, as far as the viewer may know."""
        known = self.game.view(viewer).waiting_for if self.game.asked else self.game.players
        return {name: at for name, at in self._deadlines().items() if name in known}

    def set_pace(self, pace: int) -> None:
        self.pace = pace
        self._plan(afresh=True)

    def step(self) -> None:
        """Lets the clock run to `due`, and does the one thing that is due then."""
        if (due := self.due) is None:
            return
        self.now = max(self.now, due)
        if slow := next((name for name, at in self._warnings().items() if at == due), None):
            self._warned[slow] = deadline = self._deadlines()[slow]
            left = counted(max(round((deadline - self.now) / 1000), 1), "second")
            self.notes.add(f"You have {left} left.", slow, "warning")
        elif reacting := next((name for name, (at, _) in self._reactions.items() if at == due), None):
            line = self._reactions.pop(reacting)[1]
            self._attempt(lambda: self.game.submit(reacting, line, self.now))
        elif self.game.asked:
            self._answer(next(name for name, at in self._answers.items() if at == due))
        elif self.game.paused:
            self._attempt(lambda: self.game.close_pause(self.now))
        else:
            self._go_on()

    def enter(self, player: str, line: str, at: int) -> None:
        """A person's move or answer. Raises Refused. What cannot be said just yet is held until it can."""
        self.now = max(self.now, at)
        self.welcome_back(player)
        answer, _, rest = line.partition(";")
        if self._held and rest.strip() and player in self.game.asked and not self._is_move(player, answer):
            # What was held back by this question was said first, so it comes before what follows the answer.
            self.enter(player, answer, at)
            if not self.game.asked or player in self.game.asked:
                return self.enter(player, rest.strip(), at)
            self._held.append((player, rest.strip()))
            return
        if self.game.paused and not fits_the_pause(self.game, player, line):
            if len(self.held_for(player)) >= _HELD_LINES:
                raise Illegal("Wait until the pause is over.")
            self._held.append((player, line))
            return
        try:
            self._submit(player, line)
        finally:
            self._release_held()

    def send_away(self, player: str) -> None:
        """The table waits for the last person, or the bots would finish the game with nobody there."""
        if not self._is_bot(player) and self._may_go_on_without_one:
            self.away.add(player)
            self.notes.add(f"{player} is away, so a bot plays for them until they type something.")
            self._answers.pop(player, None)
            self._time_answers()

    def welcome_back(self, player: str) -> None:
        if player in self.away:
            self.away.remove(player)
            self.notes.add(f"{player} is back.")
            self._reactions.pop(player, None)
            self._answers.pop(player, None)
            self._time_answers()

    def hand_over(self, seat: str, kind: str | None) -> None:
        """Gives a seat to a bot of that kind, or with None, to a person, who gets their full time."""
        self.bots.pop(seat, None)
        self.bots |= {seat: kind} if kind else {}
        self.away.discard(seat)
        if self.away >= {*self.people}:
            self.away.clear()
        self._held = [each for each in self._held if each[0] != seat]
        self._answers.pop(seat, None)
        self._reactions.pop(seat, None)
        self._plan(afresh=seat == self.game.turn or seat in self.game.asked)

    def close(self) -> None:
        self.thinker.forget()
        if self.journal:
            self.journal.close()

    def held_for(self, player: str) -> list[str]:
        return [line for name, line in self._held if name == player]

    def needed(self) -> list[str]:
        """The people who owe an answer, or the one whose turn it is and who has a move."""
        game = self.game
        if game.over or game.paused:
            return []
        if game.asked:
            return [name for name in self.people if name in game.asked]
        return [game.turn] if game.turn in self.people and has_turn_move(game, game.turn) else []

    def awaited(self) -> list[str]:
        """The people who are needed, or else those whose move out of turn is all that can happen."""
        game = self.game
        if game.over or game.paused or game.asked:
            return self.needed()
        return [name for name in movers(game) if name in self.people]

    def could_react(self) -> list[str]:
        """The people who have a move that does not need the turn."""
        if self.game.over or self.game.asked:
            return []
        return [name for name in self.people if any(not move.on_turn for move in offers(self.game, name))]

    def hint(self, player: str) -> None:
        """It comes as a note, at once or soon."""
        self.thinker.hint(player, lambda advice: self.notes.add(f"Hint: {advice}", player, "hint"))

    @property
    def _may_go_on_without_one(self) -> bool:
        return len(self.away) + 1 < len(self.people)

    def _deadlines(self) -> dict[str, int]:
        game, turn = self.game, self.game.view().turn
        if not self.patience or game.over or game.paused:
            return {}
        if game.asked:
            return {name: at for name, at in self._answers.items() if not self._is_bot(name)}
        timed = turn and not self._is_bot(turn) and self._may_go_on_without_one and game.is_time_limited(turn)
        return {turn: self.quiet_since + self.patience} if turn and timed else {}

    def _warnings(self) -> dict[str, int]:
        early = min(_WARNING, (self.patience or 0) // 2)
        return {name: at - early for name, at in self._deadlines().items() if self._warned.get(name) != at}

    def _is_move(self, player: str, line: str) -> bool:
        return move_named(self.game.view(player), line) is not None

    def _is_bot(self, player: str | None) -> bool:
        return player in self.bots or player in self.away

    def _seed(self, purpose: str, player: str) -> int:
        """Made anew for each decision, so that a resumed game goes on just as it would have."""
        words = (self.game.seed, purpose, self.game.players.index(player), len(self.game.inputs))
        return int.from_bytes(sha256(repr((*words, self._setbacks.count)).encode()).digest()[:8])

    def _bot(self, player: str) -> tuple[str, str, int]:
        """The player, their kind of bot and its seed."""
        # A bot whose favourite move makes a rule fail has to try the others.
        kind = "random" if self._setbacks.any_here else self.bots.get(player, QUICK)
        return player, kind, self._seed("bot", player)

    def _answer(self, player: str) -> None:
        view = self.game.view(player)
        # A bot may play a turn for someone who is away, but never votes in their name.
        voting = view.question is not None and view.question.kind == "vote"
        by_bot = player in self.bots or (player in self.away and not voting)
        racing = view.question is not None and view.question.kind == "race"
        if by_bot and not racing and not self.thinker.is_ready(*self._bot(player)):
            self._answers[player] = self.now + _THINKING
        elif by_bot and (line := self.thinker.move(*self._bot(player))):
            self._attempt(lambda: self.game.submit(player, line, self.now))
        else:
            self.notes.add("Time is up, so the usual answer is taken.", player)
            # To call them away would tell everyone that they had been asked in secret.
            openly = player in self.game.view(None).waiting_for
            self._attempt(lambda: self.game.time_out(player, self.now))
            if openly:
                self.send_away(player)

    def _go_on(self) -> None:
        self._next = self.now + _TICK
        try:
            self.game.tick(self.now)
        except RuleFailed as failure:
            self._setbacks.complain(failure.reason)
        if self._notice_inputs(afresh=True):
            self._release_held()
            return
        turn = self.game.turn
        if turn and self._is_bot(turn):
            if has_turn_move(self.game, turn) and not self.thinker.is_ready(*self._bot(turn)):
                self._next = self.now + _THINKING
                return
            if self._move_by_bot(turn):
                return
        waited_for = movers(self.game)
        waited = self.now - self.quiet_since
        if self.patience and waited >= self.patience:
            for name in filter(self.game.is_time_limited, waited_for):
                self.send_away(name)
        if any(self._is_bot(name) and self._move_by_bot(name) for name in waited_for):
            return
        if waited > _LONGEST_WAIT and not self.people:
            self._halt("Nobody has a move to make, so the game stops here.", failed=True)

    def _move_by_bot(self, player: str) -> bool:
        line = self.thinker.move(*self._bot(player))
        if line:
            self._attempt(lambda: self.game.submit(player, line, self.now))
        return bool(line)

    def _attempt(self, action: Callable[[], object]) -> None:
        """Something that the table does by itself."""
        setbacks = self._setbacks
        if not setbacks.attempt(action) and not (self._is_bot(self.game.turn) and setbacks.stall(self.now)):
            self._halt("The bots have no move that works, so they have stopped.", failed=True)
        if self._notice_inputs(afresh=True):
            self._release_held()
        else:
            self._time_answers()

    def _halt(self, reason: str, *, failed: bool) -> None:
        self.halted, self.failed = reason, failed
        self.notes.add(reason)

    def _submit(self, player: str, line: str) -> None:
        game = self.game
        before, known = situation(game), len(game.inputs)
        answering = player in game.asked and not self._is_move(player, line)
        taking_turn = game.turn == player and not game.asked
        conduct = conduct_in(game, player, line) if self.patience and not game.asked else set()
        if self._motions.too_many(player, conduct):
            raise Illegal("You have held up the game enough for now. Let somebody else take a turn first.")
        try:
            game.submit(player, line, self.now)
        except Refused as refusal:
            others_asked = bool(game.asked) and player not in game.asked
            if isinstance(refusal, RuleFailed) or not (others_asked and len(game.inputs) > known):
                raise
            self._held.append((player, refusal.rest))
        finally:
            # Talk changes nothing, so it must not put off a bot's move or anyone's time limit.
            changed = situation(game) != before or (answering and len(game.inputs) > known)
            if changed and conduct:
                self._motions.count(player, conduct)
            elif changed and taking_turn:
                self._motions.forgive_all_but(player)
            if len(game.inputs) > known:
                self.halted, self.failed = "", False
                self._setbacks.a_person_moved()
            if not self._notice_inputs(afresh=changed):
                self._time_answers()

    def _release_held(self) -> None:
        game = self.game
        while self._held and not game.asked and not game.over:
            fitting = (each for each in self._held if not game.paused or game.is_reaction(each[1], each[0]))
            ready = next(fitting, None)
            if ready is None:
                return
            self._held.remove(ready)
            try:
                self._submit(*ready)
            except Refused as refusal:
                self.notes.add(f"{refusal.rest or ready[1]}: {refusal.reason}", ready[0], "refusal")

    def _notice_inputs(self, *, afresh: bool) -> bool:
        """Saves whatever the game has accepted, and plans what follows it."""
        self._pass_on_traces()
        fresh = self.game.inputs[self._noticed :]
        if not fresh:
            return False
        self._noticed += len(fresh)
        if self.journal:
            self.journal.record(
                self.notes, sync=self._sync and self._setbacks.last_from_people == self._noticed
            )
        for each in fresh if afresh else ():
            self._answers.pop(each.player, None)
        self._plan(afresh=afresh)
        if self._setbacks.endless:
            self._halt(f"Cut off: no end is in sight after {INPUTS_WITHOUT_PEOPLE:,} moves.", failed=False)
        return True

    def _plan(self, *, afresh: bool) -> None:
        game = self.game
        if afresh:
            pause = max(2 * self.pace, _SHORTEST_PAUSE if self.people else 0)
            self.quiet_since = self.now
            self._next = self.now + (pause if game.paused else self.pace)
            self._reactions.clear()
            self.thinker.forget(but=self._answers.keys() & game.asked)
        self._time_answers()
        # A slow bot thinks while its time runs.
        for name in () if game.over or game.paused else game.asked or [game.view().turn]:
            if name and name in self.bots:
                self.thinker.is_ready(*self._bot(name))
        if game.over or game.asked:
            return
        # A bot follows up its own move in the same breath, as a person does with `;`, unless all is a race.
        last = game.inputs[-1].player if game.inputs and "turn" not in game.ruleset.without else None
        for name in game.players:
            free = self._is_bot(name) and name not in self._reactions
            if free and (line := self.thinker.reaction(*self._bot(name))):
                self._reactions[name] = (self.now + (0 if name == last else self._reaction_time(name)), line)

    def _time_answers(self) -> None:
        asked = self.game.asked
        self._answers = {name: at for name, at in self._answers.items() if name in asked}
        for name in asked:
            if name in self._answers:
                continue
            if self._is_bot(name):
                question = self.game.view(name).question
                racing = question is not None and question.kind == "race"
                self._answers[name] = self.now + (self._reaction_time(name) if racing else self.pace // 4)
            elif self.patience:
                self._answers[name] = self.quiet_since + self.patience

    def _reaction_time(self, player: str) -> int:
        return round(self.pace * Random(self._seed("reaction", player)).uniform(*_REACTION))
