"""What a guest types, made into keys for the prompt or, where there can be no prompt, into lines."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input import DummyInput
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress

from cardrules.source import limits
from cardrules.source.text import columns


class Keys(DummyInput):
    """prompt_toolkit's own pipe would hold one of a few threads for each guest, on Windows."""

    def __init__(self) -> None:
        self._pressed: list[KeyPress] = []
        self._parser = Vt100Parser(self._pressed.append)
        self._on_keys: Callable[[], None] = lambda: None

    @property
    def closed(self) -> bool:
        return False

    def feed(self, text: str) -> None:
        self._parser.feed(text)
        self._on_keys()

    def read_keys(self) -> list[KeyPress]:
        keys, self._pressed[:] = self._pressed[:], []
        return keys

    def flush_keys(self) -> list[KeyPress]:
        self._parser.flush()
        return self.read_keys()

    @contextmanager
    def attach(self, input_ready_callback: Callable[[], None]) -> Iterator[None]:
        self._on_keys = input_ready_callback
        try:
            yield
        finally:
            self._on_keys = lambda: None


class LineEditor:
    """For a pipe, or a terminal that cannot be redrawn and leaves it to the host to `echo` and rub out."""

    def __init__(
        self, on_line: Callable[[str], None], on_end: Callable[[], None], echo: Callable[[str], None]
    ) -> None:
        self.text = ""
        self._on_line = on_line
        self._on_end = on_end
        self._echo = echo
        self._last = ""

    def feed(self, text: str) -> None:
        for key in text:
            after_return, self._last = self._last == "\r", key
            if key == "\x03" or (key == "\x04" and not self.text):
                return self._on_end()
            if key == "\r" or (key == "\n" and not after_return):
                typed, self.text = self.text, ""
                self._echo("\n")
                self._on_line(typed)
            elif key in "\b\x7f\x15":
                kept = "" if key == "\x15" else self.text[:-1]
                self._echo("\b \b" * columns(self.text[len(kept) :]))
                self.text = kept
            elif (key.isprintable() or key == "\t") and len(self.text) <= limits.LINE_LENGTH:
                self.text += (shown := key.replace("\t", " "))
                self._echo(shown)
