"""The people in a room, the codes that let them in, and their connections."""

import re
import secrets
from dataclasses import dataclass, field
from textwrap import wrap
from typing import Protocol

from cardrules.engine.records import Illegal
from cardrules.source.text import fold

# Thirty-two signs that are hard to mistake for one another, so sixteen of them hold 80 bits.
_SIGNS = "abcdefghijkmnpqrstuvwxyz23456789"
_NAME = re.compile(r"[^\W\d_][\w-]{0,15}")
_LOBBY_WORDS = ("start", "quit", "help", "watch")


def new_code(signs: int = 16) -> str:
    code = "".join(secrets.choice(_SIGNS) for _ in range(signs))
    return "-".join(wrap(code, 4)) if signs > 8 else code


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name) or fold(name) in _LOBBY_WORDS:
        raise Illegal("A name is one word of up to 16 letters and digits, and starts with a letter.")


@dataclass(eq=False)
class Member:
    """`seat` is their name in the game: their own, or a bot's that they took over. A watcher has none."""

    name: str
    token: str = field(default_factory=new_code)
    seat: str | None = None


class Listener(Protocol):
    """One connection to a room."""

    def refresh(self) -> None:
        """Something has changed."""

    def dismiss(self, reason: str) -> None:
        """The room has let go of it."""
