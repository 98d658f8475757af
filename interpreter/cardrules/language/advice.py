"""What to tell the author of an expression that does not parse."""

from lark import UnexpectedInput


def advise(text: str, lexed: str, error: UnexpectedInput, rule: str) -> tuple[int, int, str]:
    at = error.pos_in_stream or 0
    return at, at + 1, "This expression cannot be read from here on."
