"""Bot games for a trial, one stretch at a time: as they come, or steered towards what has not been seen."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from random import Random

from cardrules.authoring.trial.subject import Subject
from cardrules.bots.kinds import make_bot
from cardrules.bots.playing import take_a_step
from cardrules.checker.lints.flow import Part
from cardrules.engine.chance import Seeded
from cardrules.engine.game import Game
from cardrules.engine.probe import Probe
from cardrules.engine.records import Illegal, Refused, Unreadable
from cardrules.engine.view import View
from cardrules.model.functions import STATE
from cardrules.model.ruleset import Move
from cardrules.source.shelf import Shelf

_LONGEST_STRETCH = 200
_LONGEST_LINE = 12
_MOVES_TRIED = 4
_A_SLOW_MOVE = 30_000


@dataclass
class Stretch:
    """From one rest to the next: a move with its questions, a wait, or the deal, which has no `before`."""

    before: Probe | None
    after: Probe
    seed: int
    steered: bool
    failure: str = ""

    def made(self, move: Move) -> bool:
        return any(each.line.partition(" ")[0] in move.typed for each in self.after.game.inputs)

    def without(self, keys: Set[str]) -> tuple[Probe, str]:
        """The same inputs with these rules left out, and the refusal that they meet, if any."""
        twin = Probe((self.before or self.after).game, keys)
        try:
            if self.before is None:
                twin.deal_again()
            for each in self.after.game.inputs:
                twin.game.apply(each)
        except Refused as refusal:
            return twin, refusal.reason
        return twin, ""


@dataclass(frozen=True)
class Style:
    """How one game is played. `stray` is how often a player makes any legal move, sensible or not.

    The first `hoarders` seats lay no card if they can help it. `wanted` moves are made at every other chance.
    """

    size: int
    steered: bool = False
    kind: str = "sensible"
    stray: float = 0
    hoarders: int = 0
    slow: bool = False
    people: bool = False
    wanted: Sequence[Move] = ()
    towards: Set[int] = frozenset()
    to_one_player: bool = False


def steered_style(
    subject: Subject, size: int | None, usual: int, unseen: Sequence[Part], rng: Random
) -> Style:
    ruleset, flow = subject.ruleset, subject.flow
    groups = subject.cards_named(unseen)
    if not groups or rng.random() < 0.3:
        # Sets, runs and flushes name no card, and want many that are alike.
        word = rng.choice(rng.choice(ruleset.cards).attributes)
        groups = [{card for card in ruleset.cards if word in card.attributes}]
    group = rng.choice(groups)
    leading = (m for m in ruleset.moves if m in unseen or (m.conduct and flow.behind([m]) & {*unseen}))
    # Hoarders use the deck up, which brings on a shuffle.
    marks_cards = any(each.per == "card" for each in subject.variables)
    few = [each for each in ruleset.sizes if each <= usual + 3]
    return Style(
        size or rng.choice([usual, usual, few[0], few[-1]]),
        steered=True,
        kind=rng.choice(["sensible", "random"]),
        stray=rng.choice([0, 0.2, 0.5]),
        hoarders=rng.choice([0, 1, 2] if marks_cards else [0, 0, 0, 0, 1, usual + 3]),
        slow=STATE["now"] in subject.named_by(subject.parts, changed=False) and rng.random() < 0.5,
        people=rng.random() < 0.3,
        wanted=[*leading],
        towards={number for number, card in enumerate(ruleset.cards) if card in group},
        to_one_player=rng.random() < 0.5,
    )


class _Towards(Seeded):
    """A shuffle that leaves some cards near the top, or so spaced that a deal gives them to one player."""

    def __init__(self, seed: int, style: Style) -> None:
        super().__init__(seed)
        self._style = style

    def shuffle(self, cards: Sequence[int], draw: int) -> Sequence[int]:
        style, shuffled = self._style, super().shuffle(cards, draw)
        order = [card for card in shuffled if card not in style.towards]
        gap = style.size if style.to_one_player else style.size - 1
        for number, card in enumerate(card for card in shuffled if card in style.towards):
            order.insert(number * max(gap, 1), card)
        return order


class Table:
    """One game. Raises CannotStart."""

    def __init__(self, subject: Subject, style: Style, seed: int) -> None:
        self._style, self._seed, self._rng = style, seed, Random(f"try {seed}")
        names = subject.names(style.size)
        self._bots = {name: make_bot(style.kind, self._rng.getrandbits(32)) for name in names}
        self._game = Game(
            subject.ruleset,
            names,
            seed,
            people=names if style.people else (),
            shelf=Shelf(shipped=False, disk=False),
            chance=_Towards(seed, style) if style.towards else None,
            trace=subject.keys,
        )

    def stretches(self) -> Iterator[Stretch]:
        before = None
        while not (before and before.game.over):
            stretch = Stretch(
                before, Probe(before.game if before else self._game), self._seed, self._style.steered
            )
            try:
                self._play(stretch)
            except Refused as refusal:
                stretch.failure = refusal.reason
            yield stretch
            if stretch.failure or stretch.after.game.asked or stretch.after.game.paused:
                return
            before = stretch.after

    def _play(self, stretch: Stretch) -> None:
        game = stretch.after.game
        if stretch.before is None:
            stretch.after.deal_again()
        elif self._style.slow and self._rng.random() < 0.3:
            game.tick(game.now + _A_SLOW_MOVE)
        else:
            self._step(game)
        for _ in range(_LONGEST_STRETCH):
            if not (game.asked or game.paused):
                break
            self._step(game)

    def _step(self, game: Game) -> None:
        if game.asked or not self._style.steered or not self._stray(game):
            take_a_step(game, self._bots, self._rng)

    def _stray(self, game: Game) -> bool:
        """Makes a move that a bot would not, if the style calls for one and there is one."""
        style, rng = self._style, self._rng
        player = rng.choice([game.turn or game.in_play[0], rng.choice(game.in_play)])
        moves = [move for move in game.ruleset.moves if not move.conduct]
        if game.turn and game.turn in game.players[: style.hoarders] and not game.paused:
            player, moves = game.turn, [m for m in moves if m.who == "on turn" and not m.arguments]
        elif style.wanted and rng.random() < 0.5:
            moves = [*style.wanted]
        elif rng.random() >= style.stray:
            return False
        moves = [move for move in moves if player == game.turn or move.who != "on turn"]
        view = game.view(player)
        lines = (
            finished(view, move.typed[:1], rng) for move in rng.sample(moves, min(len(moves), _MOVES_TRIED))
        )
        line = next(filter(None, lines), None)
        if line is None:
            return False
        try:
            game.submit(player, line)
        except (Illegal, Unreadable):
            return False
        return True


def finished(view: View, begun: Sequence[str], rng: Random) -> str | None:
    """A whole line that begins with these items."""
    chosen = [*begun]
    for _ in range(_LONGEST_LINE):
        ahead = view.next(chosen)
        if ahead.done and (not ahead.items or rng.random() < 0.3):
            return " ".join(chosen)
        if not ahead.items and ahead.words != "text":
            break
        chosen.append(rng.choice(ahead.items).text if ahead.items else "hello")
    return None
