"""What is not understood is refused, with the place and a way on."""

import random
from contextlib import suppress

import pytest

from cardrules import load
from cardrules.sentences import Unclear, next_phrases, read_sentence
from cardrules.sentences.parser import MOST_WORDS
from cardrules.source.limits import LINE_LENGTH
from tests.sentences.support import PLAYERS, book, entries, read

UNCLEAR = entries("unclear.yaml")


def refusal(sentence, game="goono"):
    with pytest.raises(Unclear) as raised:
        read(sentence, game)
    return raised.value


@pytest.mark.parametrize(("game", "sentence", "underlined"), UNCLEAR, ids=[each[1] for each in UNCLEAR])
def test_an_unclear_sentence_is_refused_at_its_fault(game, sentence, underlined):
    unclear = refusal(sentence, game)
    assert sentence[unclear.start : unclear.end] == (sentence if underlined == "*" else underlined)


def test_a_refusal_underlines_the_word_and_offers_the_sentence_respelled_or_spoken():
    assert refusal("when a 9 is playd Bo draws 2").diagnostics[0].message.splitlines() == [
        'No phrase of this game has the word "playd".',
        "  when a 9 is playd Bo draws 2",
        "              ^^^^^",
        "The nearest that can be played:",
        "  When someone plays a 9, Bo draws 2 cards.",
        "Or let the table judge it, as a spoken rule:",
        "  spoken: when a 9 is playd Bo draws 2",
    ]


def test_the_offer_of_a_spoken_rule_can_be_typed_as_it_stands():
    spoken = read(refusal("anyone who laughs takes a card").spoken)
    assert spoken.reading == "A spoken rule: anyone who laughs takes a card."


@pytest.mark.parametrize(
    "sentence",
    [
        "red 3s and 4s are wild",
        "you can only play a 7 on a 8",
        "if someone plays a 9 the next player draws 2 and they miss a turn",
        "if you play a 9 pick someone to draw 2 and go again",
    ],
)
def test_both_readings_are_offered_and_each_can_be_typed(sentence):
    one, other = refusal(sentence).readings
    assert one != other
    assert [read(one).reading, read(other).reading] == [one, other]


def test_a_player_who_is_called_as_a_card_is_may_be_named():
    sentence = read_sentence(book("goono"), "when a jack is played Jack draws 2", ["Jack", "Mary Jo"])
    assert (sentence.target, sentence.reading) == ("Jack", "When someone plays a jack, Jack draws 2 cards.")
    assert read_sentence(book("goono"), "mary jo starts with 3", ["Jack", "Mary Jo"]).target == "Mary Jo"


@pytest.mark.parametrize(
    "line",
    [
        "",
        "...",
        "9" * LINE_LENGTH,
        "x" * (LINE_LENGTH + 1),
        "3s and " * 140,
        "red 3s and " * 16 + "4s skip",
        "if you play a 9 " + "they draw 2 and " * 11 + "go again",
        "if someone plays a 9 " + "pick someone and " * 12 + "they win",
        "if you play a 9 you " + "may " * (MOST_WORDS - 8) + "draw",
        "\x1b[2J\u202e {player} <do> 9s \0",
        "spoken:",
        "spoken, fine 999999: no",
    ],
)
def test_an_awkward_line_gets_a_short_safe_refusal(line):
    told = str(refusal(line))
    assert len(told) < 2000
    assert all(each.isprintable() for each in told.splitlines())


def test_shuffled_words_are_refused_or_make_a_rule_that_loads_and_reads_back_the_same():
    chance = random.Random(12)
    sentences = [each.split() for game, _, said in entries("wordings-events.yaml") for each in said]
    words = [word for sentence in sentences for word in sentence]
    accepted = 0
    for _ in range(40):
        one, other = chance.sample(sentences, 2)
        mixed = one[: chance.randrange(4, 8)] + other[chance.randrange(4, 8) :]
        if chance.random() < 0.3:
            mixed.insert(chance.randrange(len(mixed)), chance.choice(words))
        text = " ".join(mixed)
        with suppress(Unclear):
            sentence = read(text)
            assert load("goono", [text]).layers[-1].title == sentence.reading
            accepted += 1
    assert accepted > 2


def test_nonsense_has_no_completion():
    assert next_phrases(book("goono"), "talk like a ", PLAYERS) == {}
    assert next_phrases(book("goono"), "3 or " * 300, PLAYERS) == {}
