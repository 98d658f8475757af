"""What to tell the author of an expression that does not parse."""

import re

from cardrules.source.text import quote, suggest

Advice = tuple[int, int, str]

SEARCHES = ("any", "all", "count", "sum", "each", "first", "lowest", "highest", "sorted")
_JOINING = ("and", "or", "in", "if", "else", "where", "by", "of", "for")
_TOKEN = re.compile(r""""[^"]*"|'[^']*'|\w+|[=!<>]=?|\S""")
_SEARCH = re.compile(rf"\b({'|'.join(SEARCHES)}) +(\w+ +in|of)\b")
_CARD_IS = re.compile(
    r"(?<![\w.])(?:the +)?(?P<card>card|top) +(?:is|(?P<no>is +not|isn't)) +"
    r"(?!(?:not|in|at|more|greater|less|fewer|none|top)\b)"
    r"(?:an? +)?(?:(?P<number>[0-9]{1,12})|\w+)\b"
)

# Signs and phrases from other languages, each tried at and around the place where parsing stopped.
_HABITS = (
    (r"!==|<>|=/=|/=|≠|\b(is not|isn't|does not equal)\b(?! in\b)", 'For "is not", write "!=".'),
    (r"=>|≥|> =|\b(is )?at least\b", 'For "at least", write ">=".'),
    (r"=<|≤|< =|\b(is )?at most\b", 'For "at most", write "<=".'),
    (r"\b(is )?(more|greater) than\b", 'For "more than", write ">".'),
    (r"\b(is )?(less|fewer) than\b", 'For "less than", write "<".'),
    (r"[-+*]=", 'An expression changes nothing. Use a step, like "add: {pot: 1}".'),
    (r"\bis (?=(not )?in\b)", 'Leave out "is".'),
    (r"\bis an?(?= +\w)", 'To compare two things, write "==", with no "a" or "an".'),
    (r"===|= =|(?<![=!<>])=(?!=)|\b(is|equals)\b", 'To compare two things, write "==".'),
    (r"\b(the )?next player\b", 'For the next player, write "next_after(player)".'),
    (r"\b(the )?previous player\b", 'For the previous player, write "last_before(player)".'),
    (r"\b(every(one|body) else|(all )?(the )?other players)\b", 'For the others, write "others(player)".'),
    (r"&&?", 'Write "and".'),
    (r"\|\|?", 'Write "or".'),
    (r"!(?!=)|¬", 'For the opposite, write "not".'),
    (r"\?", 'To choose, write "A if CONDITION else B". Put text in quotes.'),
    (r"\bthen\b", 'Leave out "then". To choose between two values, write "A if CONDITION else B".'),
    (r"\b(contains|has|includes)\b", 'Write it the other way round, with "in": "card in player.hand".'),
    (r"(?<=\w)'s\b", 'Use a dot for a part of something: "player.hand".'),
    (r"\b\d+\.\d+", "Numbers are whole. For a share, multiply and then divide."),
    (r"(?<=[\w)])\[", 'For one item of a list, write "first(LIST)" or "item(LIST, 2)".'),
    (r"[{}]", "Braces belong in messages. In an expression, leave them out; a list is in [ ]."),
    (r"\*\*|\^", "There are no powers here. Multiply instead."),
    (r"//", 'To divide, write "/", which rounds down.'),
    (
        r"\b\d+[^\W\d]\w*|\b\w+[♠♥♦♣]",
        'Name a card by its parts, like "card.rank == 5 and card.suit == hearts". Put other words that '
        "start with a digit or hold a sign in quotes.",
    ),
)


def advise(text: str, at: int, accepts: set[str], rule: str) -> Advice:
    """The stretch to underline and the message. `accepts` names the terminals that could stand `at`."""
    if rule == "loop" and not re.match(r"\s*\w+\s+in\b", text):
        return 0, len(text), 'Write a name, "in" and a list, like "p in players".'
    for found in _CARD_IS.finditer(text):
        if found.start() <= at < found.end():
            return found.start(), found.end(), _which_part(found)
    for pattern, message in _HABITS:
        for found in re.finditer(pattern, text):
            if found.start() <= at < found.end():
                return found.start(), found.end(), message
    tokens = [*_TOKEN.finditer(text)]
    if not tokens:
        return 0, len(text), "An expression is missing here."
    earlier = [token for token in tokens if token.end() <= at]
    if len(earlier) == len(tokens):
        return _unfinished(tokens, accepts)
    token = tokens[len(earlier)]
    if "IN" in accepts and "COMPARE" not in accepts and len(earlier) > 1:
        return _two_words(earlier[-2], earlier[-1])
    return token.start(), token.end(), _unexpected(text, token[0], earlier, accepts)


def _which_part(found: re.Match[str]) -> str:
    """Told only to write "==", the author of "card is a 3" would meet two more errors."""
    card, sign = found["card"], "!=" if found["no"] else "=="
    if found["number"]:
        return f'Write "{card}.rank {sign} {found["number"]}".'
    return f'Compare a part of the card, as in "{card}.rank {sign} Q" or "{card}.colour {sign} red".'


def _unfinished(tokens: list[re.Match[str]], accepts: set[str]) -> Advice:
    last = tokens[-1]
    if accepts == {"IN"} and len(tokens) > 1:
        return _two_words(tokens[-2], last)
    if "NAME" in accepts and "DOT" not in accepts:
        return last.start(), last.end(), f"Something is missing after {quote(last[0])}."
    if opened := _open_brackets(tokens):
        return opened[-1].start(), opened[-1].end(), f"This {quote(opened[-1][0])} is never closed."
    for word, partner in (("if", "else"), ("of", "for")):
        if partner.upper() in accepts:
            start = next(token for token in reversed(tokens) if token[0] == word)
            form = "A if CONDITION else B" if word == "if" else "sum of points(card) for card in pile"
            extra = ' For a part of something, use a dot: "card.rank".' if word == "of" else ""
            return start.start(), start.end(), f'This "{word}" needs its "{partner}": "{form}".{extra}'
    return last.start(), last.end(), f"Something is missing after {quote(last[0])}."


def _open_brackets(tokens: list[re.Match[str]]) -> list[re.Match[str]]:
    opened = []
    for token in tokens:
        if token[0] in ("(", "["):
            opened.append(token)
        elif token[0] in (")", "]") and opened:
            opened.pop()
    return opened


def _two_words(first: re.Match[str], second: re.Match[str]) -> Advice:
    """The parser takes any two names for the start of a search."""
    one, two = first[0], second[0]
    if two == "not":
        return second.start(), second.end(), 'For "is not", write "!=". Otherwise "not" comes first.'
    for pattern, message in _HABITS:
        habit, text = re.compile(pattern), second.string
        found = habit.match(text, second.start()) or habit.fullmatch(text, first.start(), second.end())
        if found and one not in SEARCHES:
            return found.start(), found.end(), message
    if one in SEARCHES or one == "for":
        message = f'A search names each item and then its list, like "{one} card in pile where ...".'
        if one in ("count", "sum", "first"):
            message += f' For the whole list, write "{one}({two})".'
        return first.start(), second.end(), message
    if one.lower() == "not":
        return first.start(), first.end(), 'Write "not" in small letters.'
    return second.start(), second.end(), _nothing_between(one, two)


def _nothing_between(one: str, two: str) -> str:
    hint = (
        suggest(two, _JOINING) or ' Join them with "and" or a sign, or put words that go together in quotes.'
    )
    return f"Nothing joins {quote(one)} and {quote(two)}.{hint}"


def _unexpected(text: str, word: str, earlier: list[re.Match[str]], accepts: set[str]) -> str:
    last = earlier[-1][0] if earlier else ""
    opened = _open_brackets(earlier)
    if word in ('"', "'"):
        return "This quote is never closed."
    if word in (")", "]") and not opened:
        return f"This {quote(word)} closes nothing."
    if not re.match(r"""[\w"'()\[\],.<>=!+*/%-]""", word):
        return f"{quote(word)} means nothing in an expression. If it is part of a word, put that in quotes."
    if "NAME" in accepts and "DOT" not in accepts:
        if word == "if" and not earlier:
            return 'Leave out "if". To choose between two values, write "A if CONDITION else B".'
        if word == "not":
            return 'Put "not" and what follows it in brackets, or write "!=".'
        return f"Something is missing before {quote(word)}."
    if word in (")", "]"):
        if "ELSE" in accepts:
            return 'An "if" needs its "else" before this: "A if CONDITION else B".'
        return f"The {quote(opened[-1][0])} before this is not finished."
    if word == ",":
        return 'A list goes in square brackets, like "[J, Q, K]". Join conditions with "and" or "or".'
    if word == "(":
        return 'Only a name can be called, like "count(player.hand)".'
    if word == "not":
        return 'For "is not", write "!=". Otherwise "not" comes first.'
    if word in ("and", "or", "if", "in") or word[0] in "<>=!":
        if "WHERE" in accepts and _SEARCH.search(text):
            return 'To go on after a search, put it in brackets: "(count card in pile) > 2".'
        if word[0] in "<>=!" or word == "in":
            return 'Compare two things at a time, and join the comparisons with "and".'
    if word == "where":
        return '"where" belongs in a search, like "any card in pile where ...", and only once in each.'
    if word == "for":
        return (
            'A search starts with its kind, like "any card in pile" or "each of card.rank for card in pile".'
        )
    if word in _JOINING or not last:
        return f"{quote(word)} does not belong here."
    return _nothing_between(last, word)
