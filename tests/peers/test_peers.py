from pkgutil import resolve_name

import pytest

from tests.peers.compare import PEERS, Difference, compare


def peer_called(name):
    pytest.importorskip("rlcard" if name == "rlcard" else "pyspiel", reason="needs the peers group")
    return resolve_name(PEERS[name])


@pytest.mark.parametrize("name", PEERS)
def test_a_sample_of_games_goes_move_for_move(name):
    peer = peer_called(name)
    assert sum(compare(peer.positions(seed)) for seed in range(30)) > 500


@pytest.mark.parametrize(
    ("name", "right", "wrong", "field"),
    [
        ("rlcard", "{count: 4, player: turn}", "{count: 3, player: turn}", "hands"),
        ("rlcard", "is: fits(card) or (card.rank == draw_four and", "is: fits(card) or (yes and", "moves"),
        ("openspiel", "card.rank == Q", "card.rank == K", "turn"),
        ("openspiel", "end_match: player", "end_match: none", "winners"),
    ],
)
def test_a_wrong_rule_is_noticed(tmp_path, name, right, wrong, field):
    peer = peer_called(name)
    path = tmp_path / "wrong.yaml"
    path.write_text(peer.RULESET.read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(Difference, match=f", {field}: "):
        for seed in range(60):
            compare(peer.positions(seed, path))


@pytest.mark.parametrize(
    ("name", "rule", "field"),
    [
        ("hearts", "jack-of-diamonds", "scores"),
        ("euchre", "head-the-trick", "moves"),
    ],
)
def test_a_house_rule_is_noticed_among_the_tricks(tmp_path, name, rule, field):
    peer = peer_called(name)
    path = tmp_path / "wrong.yaml"
    path.write_text(f"extends: {peer.RULESET}\nwith: [{rule}]", "utf-8")
    with pytest.raises(Difference, match=f", {field}: "):
        for seed in range(20):
            compare(peer.positions(seed, path))
