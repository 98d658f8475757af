"""The source of answers for a game that people play: what they have said so far, and then a wait for more."""

from collections.abc import Sequence

from cardrules.compiler.runtime import Signal
from cardrules.engine.machine import Machine, Step
from cardrules.engine.questions import Answers, OnOffer, Query, Reply


class Waiting(Signal):
    def __init__(self, queries: Sequence[Query] = (), pause: OnOffer | None = None) -> None:
        self.queries, self.pause = tuple(queries), pause


class Replies:
    def __init__(self, replies: Sequence[Reply] = ()) -> None:
        self.left: list[Reply] = [*reversed(replies)]

    def answers(self, machine: Machine, queries: Sequence[Query]) -> Answers:
        return self._next(machine, Waiting(queries)).answers

    def reaction(self, machine: Machine, offer: OnOffer) -> Step | None:
        made = self._next(machine, Waiting(pause=offer)).reaction
        return machine.step_of(made) if made else None

    def _next(self, machine: Machine, otherwise: Waiting) -> Reply:
        if not self.left:
            raise otherwise
        machine.state[machine.layout.now] = self.left[-1].at
        return self.left.pop()
