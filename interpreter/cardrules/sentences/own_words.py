"""The phrases that one sentence brings with it: its numbers, its players, and cards as they are typed."""

from collections.abc import Iterator, Sequence

from cardrules.sentences.phrasebook import Phrase, Phrasebook, as_expression, as_read
from cardrules.sentences.words import COMMA, Word, is_number, words_of

# The names at the table, or None if nobody is seated yet.
Players = Sequence[str] | None


def own_phrases(book: Phrasebook, words: Sequence[Word], players: Players) -> Iterator[Phrase]:
    for text in {each for word in words for each in (word.text, *book.same.get(word.text, ()))}:
        if is_number(text):
            yield Phrase("number", text, ((text,),), {"is": str(int(text)), "reads": str(int(text))})
    is_shouted = all(word.typed == word.typed.upper() for word in words)
    for word in words:
        # "Qs" are Queens. "QS" may be the Queen of spades as well.
        is_meant = word.text not in book.words or (word.typed == word.text.upper() and not is_shouted)
        if is_meant and (card := book.typed_cards.get(word.text)):
            card = tuple(sorted(card, key=lambda pair: pair[0], reverse=True))
            test = " and ".join(f"card.{family} == {as_expression(each)}" for family, each in card)
            reads = " ".join(as_read(each) for _, each in card)
            yield Phrase("typed_card", word.text, ((word.text,),), {"is": test, "reads": reads})
    strangers = [word.typed for word in unknown_words(book, words, None) if word.typed[0].isalpha()]
    for name in dict.fromkeys(strangers if players is None else players):
        spelling = _spelling(name)
        owner = name[:-2] if players is None and name[-2:].lower() in ("'s", "’s") else name
        if spelling:
            yield Phrase("name", name, (spelling,), {"is": owner, "reads": owner})
            owning = (*_spelling(owner)[:-1], f"{_spelling(owner)[-1]}s")
            yield Phrase("names", f"{owner}'s", (owning,), {"is": owner, "reads": owner})


def unknown_words(book: Phrasebook, words: Sequence[Word], players: Players) -> list[Word]:
    names = {each + ending for name in players or () for each in _spelling(name) for ending in ("", "s")}
    known = (book.words, book.typed_cards, names, [COMMA])
    return [word for word in words if not is_number(word.text) and all(word.text not in k for k in known)]


def _spelling(name: str) -> tuple[str, ...]:
    return tuple(word.text for word in words_of(name))
