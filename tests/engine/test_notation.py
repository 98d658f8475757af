from random import Random

import pytest

from cardrules import Game, Illegal, Refused, Unreadable, load
from cardrules.engine.records import Given
from cardrules.engine.referee import Referee
from tests.engine.tiny import after_a_play, heard, held, holds, tiny

ASKS_A_SUIT = "[{ask: player, question: 'Which suit?', for: suit}, {say: 'It is {answer}.'}]"
TALK = "moves: {say: {text: Talk., who: anyone, conduct: yes, takes: {message: text}}}"


@pytest.mark.parametrize(
    "line",
    ["play QH", "PLAY qh", "qh", "Q♥", "Q♥\ufe0f", "play queen of hearts", "the queen of hearts",
     "hearts queen", "  play   Q H ", "play\tQH,", "ＱＨ", "QH!", "play my QH please",
     "play a queen of hearts."],
)  # fmt: skip
def test_a_card_may_be_typed_in_many_ways(line):
    game = tiny()
    game.submit("ann", line)
    assert held(game, "pile") == "QH"
    assert game.inputs[-1].line == "play QH"


def test_several_cards_may_be_spelled_out():
    game = tiny()
    game.submit("Ann", "five of hearts, and 5 spades")
    assert held(game, "pile") == "5S 5H"


@pytest.mark.parametrize(
    ("line", "top"),
    [("red 5", "R5"), ("blue draw two", "B+2"), ("wild draw four red", "W+4"), ("w red", "W")],
)
def test_the_longest_name_is_meant(line, top):
    hands = {("hand", "Ann"): ["R5", "B+2", "W", "W+4", "G1"], ("hand", "Bo"): ["G2"], ("pile", None): ["B5"]}
    game = Game(load("uno"), ["Ann", "Bo"], given=Given(hands, turn="Ann"))
    game.submit("Ann", line)
    assert Referee(game).zone("pile")[0].typed == top


@pytest.mark.parametrize(
    ("player", "line", "kind", "reason"),
    [
        ("Ann", "paly QH", Unreadable, 'Did you mean "play"?'),
        ("Ann", "play", Unreadable, "play CARD..."),
        ("Ann", "play QX", Unreadable, '"QX" is not a card'),
        ("Ann", "play QH now", Unreadable, '"now" is not a card'),
        ("Ann", "5H play 5S", Unreadable, "`;` between two moves"),
        ("Ann", " ; ", Unreadable, "Type a move"),
        ("Ann", "x" * 1001, Unreadable, "too long"),
        ("Anna", "play QH", Unreadable, 'Did you mean "Ann"?'),
        ("Ann", "play 6H", Illegal, "You do not hold 6H"),
        ("Ann", "play QH QH", Illegal, "that many of QH"),
        ("Ann", "play QH 5H", Illegal, "5H cannot be added"),
        ("Bo", "play 6H", Illegal, "not your turn"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(player, line, kind, reason):
    game = tiny()
    before = Referee(game).fingerprint()
    with pytest.raises(kind) as refusal:
        game.submit(player, line)
    assert reason in refusal.value.reason
    assert Referee(game).fingerprint() == before


@pytest.mark.parametrize("line", ["QH spades", "play QH; S", "QH ♠"])
def test_an_answer_may_follow_on_the_same_line(line):
    game = after_a_play(ASKS_A_SUIT)
    game.submit("Ann", line)
    assert heard(game)[-1] == "It is spades."


def test_a_bad_answer_undoes_its_line_but_not_what_came_before_a_semicolon():
    game = after_a_play(ASKS_A_SUIT)
    assert 'Did you mean "spades"?' in game.why("Ann", "QH spdes")
    with pytest.raises(Refused):
        game.submit("Ann", "QH spdes")
    assert (game.inputs, game.asked, heard(game)) == ([], (), ["Round 1"])
    with pytest.raises(Refused) as refusal:
        game.submit("Ann", "QH; spdes; 5H")
    assert (refusal.value.rest, game.asked) == ("spdes; 5H", ("Ann",))


def test_a_question_that_comes_twice_takes_two_lines():
    game = after_a_play(f"[{{repeat: 2, do: {ASKS_A_SUIT}}}]")
    game.submit("Ann", "QH")
    assert "one answer is enough" in game.why("Ann", "spades clubs")
    assert game.why("Ann", "spades; clubs") is None


def test_a_semicolon_in_talk_is_talk_unless_a_move_follows():
    game = tiny(TALK)
    game.submit("Ann", "say good luck; you need it\x1b[2J; play QH")
    assert heard(game)[1:] == ["Ann: say good luck; you need it[2J", "Ann: play QH"]


def test_names_may_have_spaces_and_accents():
    rules = "moves: {poke: {text: Poke., takes: {target: player}, do: [{add: {target.score: 1}}]}}"
    game = tiny(rules, hands={"Ann": "5H", "Mary": "6H", "Mary Jo": "7H", "Zoë": "8H"})
    game.submit("Ann", "poke mary jo; poke ZOE\u0308; poke Mary Jo")
    assert game.scores == {"Ann": 0, "Mary": 0, "Mary Jo": 2, "Zoë": 1}


def test_a_card_typed_twice_means_two_copies():
    rules = """
        set: {packs: 2}
        moves: {pair: {text: Pair., takes: {one: card, two: card}, do: [{put: "[one, two]", on: pile}]}}
    """
    game = tiny(rules, hands={"Ann": "5H 5H QH", "Bo": "6H"})
    assert "that many of QH" in game.why("Ann", "pair QH QH")
    pairs = {each.line for each in game.view("Ann").candidates(Random(1)) if each.move == "pair"}
    assert pairs == {"pair 5H 5H", "pair 5H QH", "pair QH 5H"}
    game.submit("Ann", "pair 5H 5H")
    assert held(game, "pile") == "5H 5H"


def test_of_moves_typed_alike_the_last_that_fits_is_meant():
    game = tiny("""
        moves:
          knock: {text: Knock., do: [{add: {tally: 1}}]}
          knock-on: {text: Knock hard., typed: knock, takes: [card], if: card.rank == 5,
                     do: [{add: {tally: 10}}]}
    """)
    game.submit("Ann", "knock; knock 5H")
    assert game.why("Ann", "knock QH")
    assert holds(game, "tally == 11")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pl", ["play"]),
        ("play ", ["5H", "5S", "10C", "QH"]),
        ("play 5H ", ["5S"]),
        ("play q", ["QH"]),
        ("x ", []),
    ],
)
def test_completion(text, words):
    assert tiny().view("Ann").complete(text) == words


def test_no_line_gets_anything_but_an_answer_or_a_refusal():
    rng = Random(1)
    game = Game(load("goono"), ["Ann", "Bo", "Cy"])
    words = [move.name for move in game.ruleset.moves if move.name not in ("end", "eject")]
    words += [
        "Ann",
        "Bo",
        "yes",
        "QH",
        "JOKER",
        "hearts",
        "7",
        "of",
        ";",
        ",",
        '"',
        "''",
        "=",
        "a=",
        "\0",
        "\ud800",
    ]
    words += ["open-hand", "target=Bo", "../x", "٣", "9" * 30, "-", "{player}", "~", "\x1b"]
    refused = 0
    for _ in range(1500):
        player, line = rng.choice(game.players), " ".join(rng.choices(words, k=rng.randrange(5)))
        game.view(player).complete(line)
        try:
            game.submit(player, line)
        except Refused as refusal:
            refused += 1
            assert refusal.reason.replace("\n", "").isprintable()
        if game.asked and rng.random() < 0.3:
            game.time_out(game.asked[0])
    assert refused and game.inputs


@pytest.mark.parametrize(
    "line", ["ask bo 7s", "ask bo sevens", "ask Bo for 7's", "ask bo 7", "ask Bo for a 7", "ask bo 7s?"]
)
def test_a_word_may_be_typed_in_the_plural(line):
    hands = {("hand", "Ann"): ["7C", "AS"], ("hand", "Bo"): ["7D", "2C"]}
    game = Game(load("go-fish"), ["Ann", "Bo"], given=Given(hands, turn="Ann"))
    assert game.why("Ann", "ask bo aces") is None
    game.submit("Ann", line)
    assert game.inputs[0].line == "ask Bo 7"


def test_a_refusal_offers_the_same_cards_in_an_order_that_goes():
    cards = {("hand", "Ann"): ["10C", "10D", "2S"], ("hand", "Bo"): ["4C"], ("pile", None): ["5D"]}
    game = Game(load("goono"), ["Ann", "Bo"], given=Given(cards, turn="Ann"))
    assert game.why("Ann", "10c 10d").endswith("`play 10D 10C`.")


def test_a_card_that_can_only_be_traded_is_not_marked_as_playable():
    hands = {"Ann": "5H 3C 4C", "Bo": "6H 7H 8H", "Cy": "6S 7S 8S", "Di": "6D 7D 8D"}
    cards = {("hand", name): held.split() for name, held in hands.items()} | {("pile", None): ["9H"]}
    view = Game(load("goono", ["goono/teams"]), [*hands], given=Given(cards, turn="Ann")).view("Ann")
    assert ({*map(str, view.playable)}, "3C" in view.complete("trade ")) == ({"5H"}, True)


def test_a_word_and_the_next_argument_are_not_taken_for_a_plural():
    game = tiny("moves: {name: {text: Name., takes: {rank: rank, suit: suit}}}")
    game.submit("Ann", "name 7 s")
    assert game.inputs[0].line == "name 7 spades"


@pytest.mark.parametrize("answer", ["3", "three", "bid 3", "3 tricks", "Bid 3, please!"])
def test_an_answer_may_echo_its_question(answer):
    game = after_a_play("[{ask: player, question: 'How many tricks do you bid or play?', from: [2, 3]}]")
    game.submit("Ann", "QH")
    assert game.why("Ann", "play 3")
    game.submit("Ann", answer)
    assert game.inputs[-1].line == "3"


def test_a_bare_number_is_for_the_one_move_that_takes_just_a_number():
    bet = "bet: {text: Bet., takes: {amount: {type: number, min: 1, max: 50}}}"
    assert tiny(f"moves: {{{bet}}}").why("Ann", "20") is None
    assert tiny(f"moves: {{{bet}, re{bet}}}").why("Ann", "20")


def test_a_pile_stands_for_its_one_card_on_offer():
    piles = {"column 1": "5H 9C", "column 2": "6S 7D", "column 3": "8C", "waste": "4S"}
    cards = {(name, None): each.split() for name, each in piles.items()}
    game = Game(load("klondike"), ["Ann"], given=Given(cards))
    assert game.why("Ann", "move c2 c3") == "Say which card of c2: 6S or 7D."
    game.submit("Ann", "move c1 to c2; move waste c2")
    assert held(game, "column 2") == "4S 5H 6S 7D"


def test_a_one_letter_word_is_told_in_full():
    game = tiny("moves: {knock: {text: Knock., typed: [knock, rap, k]}}")
    game.submit("Ann", "k; rap")
    assert heard(game)[-2:] == ["Ann: knock", "Ann: rap"]
