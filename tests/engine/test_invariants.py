"""What holds in every game. Each shipped ruleset is found by listing the folder, and played at random."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import pytest
import yaml

from cardrules import Game, Refused, RuleFailed, RulesetError, load, make_bot
from cardrules.bots.playing import take_a_step
from cardrules.engine.guesses import Guesses
from cardrules.engine.referee import Referee
from cardrules.source.shelf import shipped_names
from tests.support import ROOT

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"]


def text_of(name):
    path = ROOT / "rulesets" / f"{name}.yaml"
    return (path if path.exists() else path.with_suffix("") / "game.yaml").read_text(encoding="utf-8")


GAMES = [name for name in shipped_names() if "/" not in name]
OVERLAYS = [name for name in shipped_names() if "/" in name and "\nfor:" in "\n" + text_of(name)]

loaded = cache(load)


def game_for(name):
    """A seeded choice among the games that have what a house rule is for, and take it."""
    wanted = yaml.safe_load(text_of(name))["for"]
    wanted = {wanted} if isinstance(wanted, str) else set(wanted)
    for game in Random(name).sample(GAMES, len(GAMES)):
        with suppress(RulesetError):
            if wanted & {layer.file.key for layer in loaded(game).layers}:
                return game, loaded(game, (name,))
    raise AssertionError(f"no game takes {name}")


class Trial:
    """One random game, checked after every input. `meddling` is the share of conduct moves and nonsense."""

    def __init__(self, ruleset, size, seed, meddling):
        self.rng = Random(seed)
        self.game = Game(ruleset, NAMES[:size], seed)
        self.bots = {name: make_bot(self.rng.choice(["random", "sensible"]), seed) for name in NAMES}
        self.meddling = meddling
        self.made = Counter()

    def play(self, inputs):
        game = self.game
        for step in range(inputs):
            if game.over:
                break
            if not game.asked and self.rng.random() < self.meddling:
                self.meddle()
            else:
                take_a_step(game, self.bots, self.rng)
            self.cards_are_conserved()
            if step % 19 == 3:
                self.a_refusal_changes_nothing()
                self.what_is_on_offer_is_what_is_accepted()
                self.no_view_leaks(self.rng.choice(game.players))
        assert not Referee(game).stalls
        self.the_inputs_give_the_same_game()
        return self

    def meddle(self):
        player = self.rng.choice(self.game.players)
        view = self.game.view(player)
        # Ending the match is seldom chosen, or few games would get far.
        moves = [move for move in view.moves() if move.conduct and (move.offered or "RULE" in move.usage)]
        moves = [move for move in moves if move.name not in ("end", "stand") or self.rng.random() < 0.1]
        if moves:
            move = self.rng.choice(moves)
            line = move.name
            for placeholder in move.usage.removeprefix(move.name).split():
                if not placeholder.startswith("[") or self.rng.random() < 0.4:
                    line += " " + self.rng.choice(self.words_after(view, line, placeholder))
            self.made[move.name] += self.attempt(player, line)

    def words_after(self, view, line, placeholder):
        if placeholder == "RULE" and view.next([line]).words:
            return self.game.shelf.house_rules()
        return self.game.players if placeholder == "[PLAYER]" else view.complete(line + " ") or ["hello"]

    def attempt(self, player, line):
        before = Referee(self.game).fingerprint()
        try:
            self.game.submit(player, line)
        except RuleFailed:
            raise
        except Refused as refusal:
            assert refusal.reason.strip()
            assert Referee(self.game).fingerprint() == before, line
            return False
        return True

    def some_line(self):
        rng, ruleset = self.rng, self.game.ruleset
        words = [rng.choice(ruleset.cards).typed, rng.choice(self.game.players), "yes", "7"]
        move = rng.choice([move for move in ruleset.moves if not move.conduct])
        return " ".join([move.typed[0], *rng.sample(words, rng.randrange(3))])

    def a_refusal_changes_nothing(self):
        player, line = self.rng.choice(self.game.players), self.some_line()
        reason = self.game.why(player, line)
        if reason is not None and "cannot see" not in reason:
            assert not self.attempt(player, line)

    def what_is_on_offer_is_what_is_accepted(self):
        """Walks one offered move to its end, and at each step tries items that are not on offer."""
        game, rng = self.game, self.rng
        player = rng.choice([*game.asked, game.turn or game.players[0], rng.choice(game.players)])
        view, chosen = game.view(player), []
        strays = [*game.players, "yes", "2", *(move.name for move in view.moves())]
        strays += [card.typed for card in (*view.hand, *rng.sample(game.ruleset.cards, 2))]
        while not (following := view.next(chosen)).words:
            if chosen:
                assert following.done == self.is_one_input(player, chosen), chosen
            for stray in rng.sample(strays, 3):
                line = [*chosen, stray]
                if self.is_one_input(player, line):
                    assert view.next(line).done, line
            sure = [item.text for item in following.items if item.sure]
            if not sure or (following.done and rng.random() < 0.3):
                assert following.done or following.items or not chosen, chosen
                return
            chosen.append(rng.choice(sure))

    def is_one_input(self, player, items):
        """Whether a line is accepted just as it is spelt, and is no shorthand or move with its answers."""
        twin = self.game.copy()
        try:
            twin.submit(player, " ".join(items))
        except Refused:
            return False
        return [each.line for each in twin.inputs[len(self.game.inputs) :]] == [" ".join(items)]

    def cards_are_conserved(self):
        referee = Referee(self.game)
        zones = self.game.view().zones
        held = Counter(card for zone in zones for card in referee.zone(zone.name, zone.owner))
        pack = self.game.ruleset.cards
        assert held in (Counter(pack), Counter(card.back for card in pack))

    def no_view_leaks(self, player):
        twin = Referee(self.game).reshuffled(player, self.rng)
        # A chain goes on with a card that the player may come to hold, as a cheat's would.
        offered = [each.line for each in self.game.view(player).candidates(self.rng)] or [self.some_line()]
        first, second = self.rng.choice(offered), self.rng.choice([*offered, self.some_line()])
        lines = [self.some_line(), f"{first}; {second}", f"{first} {self.rng.choice(['yes', 'Bo', second])}"]
        assert shown(self.game, player, lines) == shown(twin, player, lines)

    def the_inputs_give_the_same_game(self):
        game = self.game
        again = Game(game.first_ruleset, game.players, game.seed)
        for recorded in game.inputs:
            again.apply(recorded)
        assert again.digest() == game.digest()
        assert again.inputs == game.inputs
        assert again.view(game.players[0]).log() == game.view(game.players[0]).log()


def shown(game, player, lines):
    view = game.view(player)
    said = [view.hand, view.zones, view.shown, view.log(), view.question, view.waiting_for, view.pause]
    offered = [view.data(), view.candidates(Random(1)), make_bot("sensible").hint(view)]
    begun = ["", *(f"{move.name} " for move in view.moves() if "RULE" not in move.usage)]
    # The search bot chooses by such guesses alone.
    guess = Guesses(view).imagined(Random(1))
    offered.append(guess and guess[1].state)
    completions = [*map(view.complete, begun)]
    return (
        said,
        offered,
        completions,
        [game.why(player, line) for line in lines],
        free_refusal(game, player, lines[0]),
    )


def free_refusal(game, player, line):
    """The reason, unless the move hangs on a hidden card, when trying it is not free: it may be made."""
    try:
        game.copy().submit(player, line)
    except Refused as refusal:
        return None if "cannot see" in refusal.reason else refusal.reason
    return None


def sizes(ruleset):
    """The smallest table, the usual one and the largest. test_bounds.py deals at every size."""
    return sorted({min(ruleset.sizes), ruleset.usual_size, max(s for s in ruleset.sizes if s <= len(NAMES))})


def test_the_folder_holds_games_and_overlays():
    assert {"goono", "bingo", "uno"} <= set(GAMES)
    assert {"goono/teams", "bingo/cheats", "house/open-hand"} <= set(OVERLAYS)


@pytest.mark.parametrize("name", GAMES)
def test_every_game(name):
    ruleset = loaded(name)
    for size in sizes(ruleset):
        Trial(ruleset, size, seed=size, meddling=0).play(70)


@pytest.mark.parametrize("name", OVERLAYS)
def test_every_variant_and_house_rule(name):
    rng = Random(name)
    _, ruleset = game_for(name)
    size = rng.choice(sizes(ruleset))
    Trial(ruleset, size, seed=size, meddling=0.05).play(60)


def test_goono_under_proposals_votes_ejections_and_take_backs():
    made, enacted = Counter(), 0
    for seed in range(4):
        ruleset = load("goono", options={"rounds": 3})
        trial = Trial(ruleset, 3 + seed % 4, seed, meddling=0.3).play(150)
        made += trial.made
        enacted += sum("is now in force" in event.text for event in trial.game.view().log())
    assert enacted
    assert all(made[move] for move in ("propose", "amend", "eject", "takeback", "accuse", "redeal"))
