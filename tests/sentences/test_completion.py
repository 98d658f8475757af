import random
from contextlib import suppress

import pytest

from cardrules.sentences import Unclear, next_phrases
from tests.sentences.support import PLAYERS, book, read


def following(text, game="goono"):
    return next_phrases(book(game), text, PLAYERS)


@pytest.mark.parametrize(
    ("text", "longer", "heading"),
    [
        ("", "when", "When"),
        ("wh", "when", "When"),
        ("when ", "when someone", "Who"),
        ("when someone plays a ", "when someone plays a queen", "A card"),
        ("if u put down a 9 the ne", "if u put down a 9 the next player", "Who"),
        ("when someone plays a 9 ", "when someone plays a 9 Bo", "Who"),
        ("when someone plays a 9 Bo", "when someone plays a 9 Bo misses a turn", "What happens"),
        ("a 9 is w", "a 9 is wild", "What it does"),
    ],
)
def test_a_sentence_is_carried_on_by_a_phrase(text, longer, heading):
    assert following(text)[longer] == heading


def test_the_cards_are_the_decks():
    offered = following("when someone plays a ", "uno")
    assert "when someone plays a draw two" in offered
    assert "when someone plays a queen" not in offered


def test_following_the_offers_leads_to_a_whole_sentence():
    chance = random.Random(3)
    whole = 0
    for _ in range(5):
        text = ""
        while offered := [each for each in following(text) if not each.endswith((" or", " and"))]:
            text = f"{chance.choice(offered)} "
        with suppress(Unclear):
            whole += bool(read(text))
    # The rest are whole too, but name two players, or one who is not there at that moment.
    assert whole >= 4
