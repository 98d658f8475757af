"""The source of answers for a game that people play: what they have said so far, and then a wait for more."""

from collections.abc import Sequence

from cardrules.compiler.runtime import Failure, Signal
from cardrules.engine.machine import Machine, Step
from cardrules.engine.questions import Answers, OnOffer, Query, Reply

Wait = Sequence[Query] | OnOffer
# Each reply runs the whole move again, so their cost grows as their square.
MOST_REPLIES = 200


class Waiting(Signal):
    def __init__(
        self, queries: Sequence[Query] = (), answered: Answers = (), pause: OnOffer | None = None
    ) -> None:
        self.queries, self.answered, self.pause = tuple(queries), tuple(answered), pause


class Diverged(Signal):
    """A run has come to another question than the one that its next reply is for."""


class Replies:
    """`met` gathers what the run waits on, once for each reply and once more. It has to match `expected`."""

    def __init__(self, replies: Sequence[Reply] = (), expected: Sequence[Wait] = ()) -> None:
        self.left: list[Reply] = [*reversed(replies)]
        self.met: list[Wait] = []
        self._expected, self._asides = expected, sum(reply.aside for reply in replies)

    def answers(self, machine: Machine, queries: Sequence[Query]) -> Answers:
        given: Answers = ()
        # Somebody may be put out of the match by a move that interrupts.
        while owing := [
            q
            for q in queries
            if q.asked not in dict(given) and q.asked in machine.state[machine.layout.in_match]
        ]:
            reply = self._next(machine, queries, Waiting(owing, given))
            given = reply.answers
            if not reply.reaction:
                break
            machine.react(machine.step_of(reply.reaction))
        return given

    def reaction(self, machine: Machine, offer: OnOffer) -> Step | None:
        while (reply := self._next(machine, offer, Waiting(pause=offer))).reaction and reply.aside:
            machine.react(machine.step_of(reply.reaction))
        return machine.step_of(reply.reaction) if reply.reaction else None

    def _next(self, machine: Machine, wait: Wait, otherwise: Waiting) -> Reply:
        if self._expected and [*map(_shape, self._expected[len(self.met) :][:1])] != [_shape(wait)]:
            raise Diverged
        self.met.append(wait)
        if len(self.met) - self._asides > MOST_REPLIES and machine.format > 1:
            raise Failure(
                f"it asked again and again, past the limit of {MOST_REPLIES} questions for one move"
            )
        if not self.left:
            raise otherwise
        machine.state[machine.layout.now] = self.left[-1].at
        return self.left.pop()


def _shape(wait: Wait) -> object:
    return wait.moves if isinstance(wait, OnOffer) else [(query.site, query.asked) for query in wait]
