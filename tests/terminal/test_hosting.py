"""A real host on loopback, joined by real OpenSSH clients."""

import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from random import Random

import pytest

from cardrules.bots.kinds import make_bot
from cardrules.engine.referee import Referee
from cardrules.table.saves import read_save
from tests.support import cardrules
from tests.table.small_game import saved_lines
from tests.terminal.terminals import CARDRULES, PATIENCE

# OpenSSH will not even give its version to a user who has no name.
HAS_SSH = shutil.which("ssh") and subprocess.run(["ssh", "-V"], capture_output=True).returncode == 0
pytestmark = pytest.mark.skipif(not (HAS_SSH and find_spec("asyncssh")), reason="needs ssh and asyncssh")

SAVE = Path("game.jsonl")
COMMAND = r"ssh -p (\d+) (\S+)@127\.0\.0\.1"
SSH_OPTIONS = [
    "-F",
    "/dev/null",
    "-oBatchMode=yes",
    "-oPubkeyAuthentication=no",
    "-oStrictHostKeyChecking=accept-new",
]


class Party:
    """A host, and the guests who have joined it. Nobody times out unless a test asks for that."""

    def __init__(self, spawn, *arguments):
        self._spawn = spawn
        self.guests = {}
        self.seat_codes = {}
        self.host = spawn(*CARDRULES, "host", "--port", 0, "--timeout", 3600, "--save", SAVE, *arguments)
        self.port, self.code = self.host.sees(COMMAND).groups()
        self.fingerprint = self.host.sees(r"(SHA256:\S+)\s")[1]

    def restart(self):
        self.host.kill()
        self.host = self._spawn(*CARDRULES, "host", "--port", 0, "--timeout", 3600, "--resume", SAVE)
        self.port = self.host.sees(r"on port (\d+)\.")[1]

    def ssh(self, code, *options):
        known = f"UserKnownHostsFile={Path('known_hosts').resolve()}"
        return ["ssh", *SSH_OPTIONS, "-o", known, *options, "-p", self.port, f"{code}@127.0.0.1"]

    def connect(self, code):
        return self._spawn(*self.ssh(code))

    def seat(self, *names):
        for name in names:
            guest = self.guests[name] = self.connect(self.code)
            guest.sees(r"At the table")
            guest.enter(name)
            self.host.sees(f"{name} sits down")

    def learn_seat_codes(self):
        for name, guest in self.guests.items():
            self.seat_codes[name] = guest.sees(COMMAND)[2]

    def until(self, condition):
        """Every terminal is read meanwhile, so that none fills up and holds its program back."""

        def reading():
            for guest in self.guests.values():
                guest.read()
            return condition()

        return self.host.until(reading)

    def say(self, name, line):
        before = len(saved_lines())
        self.guests[name].enter(line)
        self.until(lambda: len(saved_lines()) > before)

    def settled_game(self):
        """The game in the host's save, once it is waiting for a person."""
        return self.until(lambda: (game := read_save(SAVE).restore()) and not game.paused and game)

    def play_one_move(self):
        game = self.settled_game()
        for name in game.asked or [game.turn, *game.players]:
            if line := make_bot("sensible", 1).hint(game.view(name)):
                return self.say(name, line)
        raise AssertionError("Nobody has a move.")

    def see_off(self):
        self.until(lambda: self.host.ended)
        assert self.host.exit_code() == 0
        for guest in self.guests.values():
            guest.exit_code()

    def close_and_check_for_leaks(self):
        self.host.press("\x03")
        self.see_off()
        game = read_save(SAVE).restore()
        faces = set(game.ruleset.cards)
        for name, guest in self.guests.items():
            seen = set()
            for state in read_save(SAVE).replay():
                seen |= {card for zone in state.view(name).zones for card in zone.cards}
            seen |= {part for event in game.view(name).log(0) for part in event.parts}
            others = {card for each in game.players for card in Referee(game).zone("hand", each)} - seen
            # How to play, which comes before the deal, names cards as examples.
            words = set(re.findall(r"[^\s\[\]`,.:;()?!]+", guest.text.partition("sits down")[2]))
            received = {card for card in faces if {card.typed, card.shown} & words}
            assert others
            assert received >= set(game.view(name).hand)
            assert received <= seen
            assert str(game.seed) not in guest.text
            assert not any(code in guest.text for other, code in self.seat_codes.items() if other != name)


def test_goono_with_a_vote(spawn):
    party = Party(spawn, "goono", "--players", "Ann,Bo,Cy", "--seed", 918273645, "--pace", 0)
    party.seat("Cy", "Ann", "Bo")
    party.learn_seat_codes()
    party.play_one_move()
    party.play_one_move()
    while party.settled_game().asked:
        party.play_one_move()
    party.say("Bo", "propose fives-skip")
    for name, ballot in (("Cy", "yes"), ("Ann", "no"), ("Bo", "yes")):
        party.say(name, ballot)
    for guest in party.guests.values():
        guest.press("log all\rpile\rhint\rtable\rplay \t\x15")
        guest.enter("scores")
        guest.sees("Voted in: fives-skip")
        guest.sees("Scores in round 1")
    party.close_and_check_for_leaks()


def test_bingo_with_a_slap(spawn):
    options = ["--set", "ages=30,20,40", "--set", "plain_first_card=no", "--set", "hand_size=15"]
    party = Party(spawn, "bingo", "--players", "Ann,Bo,Cy", "--seed", 918273645, "--pace", 0, *options)
    party.seat("Ann", "Bo", "Cy")
    party.learn_seat_codes()
    while not (slaps := slaps_out_of_turn(party.settled_game())):
        party.play_one_move()
    name, slap = slaps[0]
    party.say(name, slap)
    assert saved_lines()[-1] == f"{name}: {slap}"
    party.settled_game()
    for guest in party.guests.values():
        guest.press("table\rscores\r")
        guest.sees(f"{name}: slap")
        guest.sees("Scores in round 1")
    party.close_and_check_for_leaks()


def slaps_out_of_turn(game):
    lines = [(name, each.line) for name in game.players for each in game.view(name).candidates(Random(1))]
    return [(name, line) for name, line in lines if name != game.turn and line.startswith("slap ")]


def test_a_seat_is_kept_for_its_owner_through_a_drop_and_a_killed_host(spawn):
    party = Party(spawn, "snap.yaml", "--offer", "fanfare.yaml")
    party.seat("Ann", "Bo")
    party.guests["Ann"].enter("start")
    party.learn_seat_codes()
    party.say("Bo", "propose fanfare")
    party.say("Ann", "yes")
    party.guests["Bo"].kill()
    party.host.sees("Bo has disconnected")
    stranger = party.connect(party.code)
    stranger.sees("The game has begun")
    stranger.enter("quit")
    assert (stranger.exit_code(), "♥" in stranger.text) == (0, False)

    party.restart()
    assert party.host.sees(r"(SHA256:\S+)\s")[1] == party.fingerprint
    party.guests = {name: party.connect(code) for name, code in party.seat_codes.items()}
    party.guests["Ann"].sees("Your hand")
    party.guests["Bo"].sees("Answer: yes or no")
    party.say("Bo", "yes")
    for rank in "123":
        party.say("Bo", f"play {rank}H")
        party.say("Ann", f"play {rank}S")
    party.guests["Bo"].enter("play 4H")
    for program in (*party.guests.values(), party.host):
        program.sees("Ta-da!")
        program.sees("Final scores")
    for guest in party.guests.values():
        guest.enter("quit")
    party.see_off()


def test_a_guest_gets_their_seat_and_nothing_else(spawn):
    party = Party(spawn, "snap.yaml", "--players", "Ann,Bo", "--offer", "fives-skip")

    def run(command):
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE
        )

    assert run([*party.ssh(party.code), "touch made"]).returncode == 255
    assert run([*party.ssh(party.code, "-s"), "sftp"]).returncode == 255
    assert run(party.ssh(party.code, "-W", f"127.0.0.1:{party.port}")).returncode == 255
    assert (
        run(
            party.ssh(party.code, "-N", "-oExitOnForwardFailure=yes", "-R", f"0:127.0.0.1:{party.port}")
        ).returncode
        == 255
    )

    party.seat("Ann")
    typed = "ann\nZed\nBo\r\nwrite made.yaml\nsave\npace 0\npropose fanfare.yaml\nAnn: table\nplay 1H\n"
    bo = subprocess.run(party.ssh(party.code), input=typed, capture_output=True, text=True, timeout=PATIENCE)
    for answer in ('"ann" is taken', 'No seat is kept for "Zed"', "not on offer", "cannot speak for Ann"):
        assert answer in bo.stdout
    assert bo.stdout.count("not open to a guest") == 3
    assert (saved_lines(), "3S" in bo.stdout) == (["Bo: play 1H"], False)
    assert not [*Path().glob("made*")]
    wrong = spawn(*(each for each in party.ssh("not-the-code") if "BatchMode" not in each))
    wrong.sees("not a code of this table")
    assert (wrong.exit_code(), "password" in wrong.text) == (255, False)


def test_a_terminal_that_cannot_be_redrawn_has_an_echo_backspace_and_a_way_out(spawn):
    party = Party(spawn, "snap.yaml")
    for name, key in (("Zoë", "\x03"), ("Bo", "\x04")):
        guest = spawn(*party.ssh(party.code), env={"TERM": "dumb"})
        guest.sees("What is your name")
        guest.press(f"{name}x\x7f")
        guest.sees(f"> {name}x\b \b")
        guest.enter()
        party.host.sees(f"{name} sits down")
        guest.press(key)
        assert (guest.exit_code(), "\x1b" in guest.raw) == (0, False)


def test_an_evening(spawn):
    party = Party(spawn, "snap.yaml", "--pace", 0, "--bots", 1, "--set", "hand_size=1", "--bot", "search")
    party.seat("Ann", "Troll")
    ann, troll = party.guests["Ann"], party.guests.pop("Troll")
    troll.enter("remove Ann")
    troll.sees("Only Ann")
    troll.enter("start you lot")
    ann.sees("<Troll> start you lot")
    ann.enter("remove Tr\t")
    troll.sees("You have been removed")
    ann.enter("start")
    ann.sees("Games won this evening: Bot1 1, Ann 0")

    cy = party.guests["Cy"] = party.connect(party.code)
    cy.sees("The game has begun")
    cy.enter("Cy")
    cy.sees("You are watching")
    cy.enter("say room for one more?")
    ann.sees("<Cy> room for one more")
    cy.enter("sit")
    ann.sees("Cy takes the seat of Bot1")
    ann.enter("rematch")
    cy.sees("Ann wants a rematch")
    assert "\a" not in cy.raw
    cy.enter("rematch")
    cy.sees("Your turn")
    cy.enter("hint")
    cy.sees("Hint: play 1H")
    assert ("\a" in cy.raw, "\a" in ann.raw) == (True, False)
    cy.enter("1H")
    for guest in (ann, cy):
        guest.sees("Games won this evening: Bot1 1, Cy 1, Ann 0")
        guest.enter("quit")
    party.see_off()


def test_idle_connections_and_a_flood_do_not_stop_the_game(spawn):
    party = Party(
        spawn, "snap.yaml", "--seats", 3, "--bots", 1, "--pace", 0, "--timeout", 1, "--set", "goal=99"
    )
    Path("flood").write_text("Bo\n" + "x" * 1100 + "\n" + "pile\n" * 100_000)
    with ExitStack() as stack:
        address = ("127.0.0.1", int(party.port))
        idle = [stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(30)]
        with suppress(ConnectionError):
            while idle[0].recv(1000):
                pass
        party.seat("Ann")
        flood = stack.enter_context(open("flood"))
        bo = stack.enter_context(
            subprocess.Popen(party.ssh(party.code), stdin=flood, stdout=subprocess.DEVNULL)
        )
        stack.callback(bo.kill)
        party.guests["Ann"].sees("brings you back")
        party.guests["Ann"].enter("say still here")
        party.until(lambda: {"Ann: say still here", "Bo: play 1H"} <= set(saved_lines()))


@pytest.mark.parametrize(
    ("arguments", "code", "reason"),
    [
        (["snap.yaml", "--seats", 11], 1, "11"),
        (["snap.yaml", "--seats", 2, "--bots", 2], 1, "not seats enough"),
        (["snap.yaml", "--offer", "no-such-rule"], 1, "no-such-rule"),
        ([], 2, "Name a game"),
    ],
)
def test_a_table_that_cannot_open_says_why(arguments, code, reason):
    result = cardrules("host", *arguments)
    assert (result.exit_code, reason in result.stderr) == (code, True)
