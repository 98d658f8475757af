"""That the benchmark measures what it says. No figure is judged here."""

import pytest

from cardrules import load, simulate
from tests.benchmarks.pairing import Paired, paired
from tests.benchmarks.rows import IDLE, UNO


def test_sides_take_turns_to_go_first_and_are_compared_within_a_pair():
    order = []

    def side(name, *figures):
        left = iter(figures)
        return lambda: order.append(name) or next(left)

    found = paired(side("a", 99, 2, 30, 8), side("b", 1, 1, 10, 2), pairs=3)
    assert "".join(order) == "ab" + "ab" + "ba" + "ab"
    assert found == Paired(first=8, second=2, ratio=3, low=2.5, high=3.5)


@pytest.mark.parametrize("game", [UNO, "goono"], ids=["uno", "goono"])
def test_the_ten_idle_rules_leave_every_game_as_it_was(game):
    versus = simulate(load(game), games=5, versus=load(game, [IDLE[game]])).versus
    assert [*versus.added.values()] == [0] * 10
    assert not any(change.noise for change in versus.changes)
