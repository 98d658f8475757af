"""An evening at a served table, over its sockets."""

import json
import os
import re
from random import Random

import pytest

pytest.importorskip("tests.web.serving")

import psutil

from cardrules.table.saves import game_from, read_save
from tests.web.serving import Player, Served, play, wait

ONE_CARD = {"set": {"hand_size": "1"}}
OWN_RULE = """\
for: crazy-eights
rules:
  cheer:
    after: move draw
    do:
      - say: Hooray
"""


def test_it_prints_a_link_and_a_qr_code_and_listens_on_loopback(served):
    assert f"open at {served.link[:-1]}" in served.printed
    assert "▀" in served.printed
    assert "Only this machine" in served.printed


def test_friends_talk_in_the_lobby_and_bots_fill_the_seats(served):
    ann, bo = served.table("hearts", "Ann", "Bo", start=False)
    assert ann.received[0]["link"] == f"{served.link}#table/{ann.code}"
    assert "taken" in Player(served, ann.code.upper()).do("join", name="ann")
    bo.do("talk", text="<b>hello</b>")
    assert {"kind": "talk", "who": "Bo", "parts": ["<b>hello</b>"]} in ann.catch_up().entries
    assert "Only Ann" in bo.do("bots", bots=1)
    bo.do("start")
    assert [seat["person"] for seat in ann.catch_up().game["seats"]] == ["Ann", "Bo", None, None]


def test_a_clash_is_explained_before_the_table_opens(served):
    order = {"game": "goono", "with": ["must-play", "free-draw"]}
    for what in ("set-up", "tables"):
        assert re.search("must-play.*free-draw|free-draw.*must-play", served.ask(what, order))
    assert "hand_size" in served.ask("set-up", {"game": "uno", "set": {"hand_size": "lots"}})


def test_a_house_rule_brings_its_options(served):
    offer = served.ask("set-up", {"game": "uno", "with": ["mercy"]})
    assert "mercy" in [rule["name"] for rule in offer["house_rules"]]
    assert "goono/teams" not in [rule["name"] for rule in offer["house_rules"]]
    name = next(option["name"] for option in offer["options"] if option["rule"] == "mercy")
    changed = served.ask("set-up", {"game": "uno", "with": ["mercy"], "set": {name: "19"}})
    assert {option["name"]: option["value"] for option in changed["options"]}[name] == "19"


def test_a_token_brings_back_the_seat_and_closes_the_old_connection(served):
    ann, bo = served.table("crazy-eights", "Ann", "Bo")
    again = Player(served, ann.code, ann.token)
    assert (again.room["you"], again.hand) == ("Ann", ann.hand)
    assert "somewhere else" in ann.until(lambda: ann.goodbye).goodbye
    [elsewhere] = served.table("crazy-eights", "Ann", start=False)
    stranger = Player(served, bo.code, elsewhere.token)
    assert (stranger.room["you"], stranger.game) == (None, None)
    assert stranger.do("play", line="draw") == "Give your name first."


def test_a_latecomer_watches_takes_a_seat_and_is_removed(served):
    [ann] = served.table("hearts", "Ann", pace=10_000)
    cy = Player(served, ann.code).join("Cy")
    assert not any(card for zone in cy.game["zones"] for card in zone["places"])
    cy.do("sit", seat="Bot2")
    assert [zone["owner"] for zone in cy.game["zones"] if any(zone["places"])] == ["Bot2"]
    assert cy.move(Random(1))
    assert cy.log[-1].startswith("Cy: ")
    assert "Only Ann" in cy.do("remove", name="Ann")
    ann.do("remove", name="Cy")
    assert "removed" in cy.until(lambda: cy.goodbye).goodbye
    again = Player(served, ann.code, cy.token)
    assert again.game is None
    assert "closed to newcomers" in again.do("join", name="Cyril")
    ann.do("lock", locked=False)
    assert again.do("join", name="Cyril") is None


def test_a_guest_whose_phone_is_lost_is_removed_and_comes_back_on_another(served):
    ann, bo = served.table("crazy-eights", "Ann", "Bo", pace=10_000)
    bo.close()
    ann.until(lambda: not ann.room["members"][1]["here"]).do("remove", name="Bo")
    again = Player(served, ann.code).join("Bo")
    again.do("sit", seat="Bo")
    assert again.hand == bo.hand


def test_a_late_answer_is_not_taken_for_a_move(served):
    player = next(each for each in served.table("crazy-eights", "Ann", "Bo") if each.game["needed"])
    assert "Too late" in player.do("pick", chosen=player.hand[:1], make="if only")


def test_a_rematch_keeps_the_seats_and_the_tally(served):
    players = ann, bo = served.table(
        "crazy-eights", "Ann", "Bo", **ONE_CARD, **{"with": ["whoever plays a card wins the game"]}
    )
    play(players, 100)
    [winner] = ann.game["winners"]
    for each in players:
        each.do("rematch")
    assert (bo.room["stage"], bo.room["games"], bo.room["tally"][winner]) == ("playing", 2, 1)
    assert [seat["person"] for seat in bo.game["seats"]] == ["Ann", "Bo"]


@pytest.mark.parametrize("game", ["uno", "hearts", "cheat", "gin-rummy", "holdem", "old-maid"])
def test_no_socket_receives_a_card_that_its_seat_was_not_shown(served, game):
    """The save is replayed to learn what each seat could see, at any moment."""
    names = ["Ann", "Bo", "Cy", "Di"][: served.ask("set-up", {"game": game})["usual_size"]]
    players = served.table(game, *names)
    watcher = Player(served, players[0].code).join("Ed")
    play(players, 8)
    for each in players:
        for request in (
            {"what": "complete", "text": "play "},
            {"what": "pick", "chosen": ["play"], "make": "not yet"},
        ):
            each.do(**request)
    kept = (json.loads(path.read_bytes()) for path in served.folder.glob("served/*/*.room.json"))
    save = read_save(next(served.folder / each["save"] for each in kept if each["code"] == watcher.code))
    whole = save.restore()
    pack = {card.typed for card in whole.ruleset.cards}
    for seat, each in zip([*names, None], [*players, watcher.catch_up()], strict=True):
        shown = {str(part) for event in whole.view(seat).log() for part in event.parts}
        for moment in moments(save, whole):
            shown |= {card.typed for zone in moment.view(seat).zones for card in zone.cards}
        sent = json.dumps([message for message in each.received if message["type"] != "rules"])
        named = pack & {*re.findall(r"[\w+]+", re.sub(r'"(index|title)": "[^"]*"', "", sent))}
        assert named <= shown
        assert (named or not seat) and pack - shown
        assert not [other for other in players if other is not each and other.token in sent]


def moments(save, whole):
    game = game_from(save.opening)
    yield game
    for each in whole.inputs:
        game.apply(each)
        yield game


def test_a_killed_server_brings_back_every_table(tmp_path):
    with Served(tmp_path) as first:
        tables = [first.table("crazy-eights", "Ann", "Bo") for _ in range(2)]
        for players in tables:
            play(players, 5)
        [waiting] = first.table("uno", "Cy", start=False)
        own, _ = first.table("crazy-eights", "Di", "Ed", own={"kind": "yaml", "text": OWN_RULE})
        first.process.kill()
    in_play = [*tmp_path.glob("served/*/*.jsonl")]
    old, recent = (in_play[0].with_name(f"{name}.jsonl") for name in ("old", "recent"))
    for path in (old, *in_play):
        path.touch()
        os.utime(path, (0, 0))
    recent.touch()
    with Served(tmp_path, port=first.port) as second:
        assert "4 tables" in second.printed
        for before in (*tables[0], *tables[1], own):
            after = Player(second, before.code, before.token)
            assert (after.game["zones"], after.game["turn"]) == (before.game["zones"], before.game["turn"])
        assert Player(second, waiting.code, waiting.token).room["you"] == "Cy"
    assert {*old.parent.glob("*.jsonl")} == {recent, *in_play}


def test_an_ssh_guest_sits_with_a_browser(tmp_path):
    asyncssh = pytest.importorskip("asyncssh")

    async def join(port, code):
        how = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        connection = await asyncssh.connect("127.0.0.1", port, username=code, **how)
        terminal = await connection.create_process(term_type="dumb", term_size=(80, 24))
        await terminal.stdout.readuntil("name?")
        await type_in(terminal, "Bo")
        return terminal

    async def type_in(terminal, line):
        terminal.stdin.write(f"{line}\r")

    with Served(tmp_path, "--ssh") as served:
        [ann] = served.table("crazy-eights", "Ann", start=False)
        port, code = re.fullmatch(r"ssh -p (\d+) (\w+)@127.0.0.1", ann.received[0]["ssh"]).groups()
        terminal = wait(join(int(port), code))
        ann.until(lambda: len(ann.room["members"]) == 2).do("start")
        ann.do("talk", text="good luck")
        assert "Ann" in wait(terminal.stdout.readuntil("good luck"))
        assert [seat["person"] for seat in ann.game["seats"]] == ["Ann", "Bo"]
        wait(type_in(terminal, "say thanks"))
        ann.until(lambda: any("thanks" in line for line in ann.log))


def test_a_hard_bot_and_a_hint_think_in_a_worker(served):
    [ann] = served.table("crazy-eights", "Ann", bots=1, level="hard")
    ann.until(lambda: ann.game["needed"]).do("hint")
    ann.until(lambda: any(each["kind"] == "hint" for each in ann.entries))
    while not any(line.startswith("Bot1: ") for line in ann.log):
        ann.move(Random(1)) if ann.game["needed"] else ann.receive()
    assert psutil.Process(served.process.pid).children()
