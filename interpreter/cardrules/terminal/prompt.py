"""The prompt on a terminal, here or at the far end of a connection.

What happens scrolls by above. Under it a panel shows how things stand, and is redrawn in place, so that
a person can go on typing while the others play.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_completions
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.menus import MultiColumnCompletionMenuControl
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth, Output
from prompt_toolkit.styles import Style

from cardrules.source import limits
from cardrules.source.text import plain
from cardrules.terminal.lines import Line, Span, line
from cardrules.terminal.printing import painted, rendered, usable_width
from cardrules.terminal.screen import Face

_HISTORY = 200
_REDRAW_SECONDS = 0.01
# The last of these clears the scrollback, where a hand could otherwise be found.
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"
_STYLE = Style.from_dict(
    {
        "completion-menu": "bg:default fg:default",
        "completion-menu.completion.current": "bg:default fg:default reverse",
    }
)
# Repeat counts and macros would let a few keys do a great deal of work; the others are never asked for.
_DEAD_KEYS: list[tuple[str, ...]] = [
    *(("escape", key) for key in "0123456789-"),
    *((key,) for key in ("c-x", "c-z", Keys.CPRResponse, Keys.Vt100MouseEvent)),
]


class Prompt:
    """Shows `face`, and hands each line that is typed to `on_line`."""

    def __init__(self, face: Face, on_line: Callable[[str], None], keys: Input, output: Output) -> None:
        self.face = face
        self._on_line = on_line
        self._output = output
        self._panel = self._prompt = ""
        self._closed = False
        self._histories: defaultdict[str | None, list[str]] = defaultdict(list)
        self._recalled = 0
        self._buffer = Buffer(multiline=False, on_text_changed=self._limit_length)
        typing = BufferControl(self._buffer, [BeforeInput(lambda: ANSI(self._prompt))])
        menu = Window(MultiColumnCompletionMenuControl(1), dont_extend_height=True, height=self._menu_height)
        parts = [
            Window(FormattedTextControl(lambda: ANSI(self._panel)), dont_extend_height=True),
            Window(typing, wrap_lines=True, dont_extend_height=True),
            ConditionalContainer(menu, has_completions),
        ]
        self._app: Application[None] = Application(
            Layout(HSplit(parts), typing),
            style=_STYLE,
            key_bindings=self._bindings(),
            color_depth=ColorDepth.DEPTH_4_BIT if face.look.colour else ColorDepth.DEPTH_1_BIT,
            erase_when_done=True,
            min_redraw_interval=_REDRAW_SECONDS,
            before_render=lambda _: self._follow_size(),
            input=keys,
            output=output,
        )
        self._size = output.get_size()
        face.look.width = usable_width(self._size.columns)

    async def run(self) -> None:
        """Returns after `close`, Ctrl-C or the end of input."""
        try:
            await self._app.run_async(self.refresh, set_exception_handler=False, handle_sigint=False)
        except EOFError:
            pass
        finally:
            self._closed = True

    def close(self) -> None:
        self._closed = True
        if self._app.future and not self._app.future.done():
            self._app.exit()

    def refresh(self) -> None:
        """Prints the news, and redraws the panel if it has changed."""
        face = self.face
        news = face.news()
        changed = not self._closed and self._lay_out()
        if news or changed or face.wiped:
            if self._app.is_running:
                self._app.renderer.erase()
            self._output.write_raw((_CLEAR if face.wiped else "\r") + rendered(news, face.look))
            self._output.flush()
            self._app.invalidate()
        if face.rings:
            face.rings = False
            self._output.bell()
        if face.wiped:
            face.wiped = False
            self._buffer.reset()
        if face.left or self._closed:
            self.close()

    def resized(self) -> None:
        self._app.invalidate()

    def _lay_out(self) -> bool:
        face = self.face
        lines = face.panel()
        if reaction := face.reaction():
            lines.append(line(Span("Tab", "bold"), f" types `{reaction}`.", style="magenta"))
        rows = face.look.rows([line(), *lines] if lines else [])[-max(self._size.rows - 2, 1) :]
        before = self._panel, self._prompt
        self._panel = "\n".join(map(painted, rows))
        self._prompt = rendered([Line((self._label(),), whole=True)], face.look)[:-1]
        return before != (self._panel, self._prompt)

    def _label(self) -> Span:
        return Span(f"{self.face.speaker or ''}> ", "bold")

    def _follow_size(self) -> None:
        if (size := self._output.get_size()) != self._size:
            self._size = size
            self.face.look.width = usable_width(size.columns)
            self._lay_out()

    def _menu_height(self) -> int:
        state = self._buffer.complete_state
        words = [each.text for each in state.completions] if state else []
        across = max(self._size.columns // (max(map(len, words), default=0) + 4), 1)
        return min(-(-len(words) // across), 5)

    def _limit_length(self, buffer: Buffer) -> None:
        if len(buffer.text) > limits.LINE_LENGTH + 1:
            buffer.text = buffer.text[: limits.LINE_LENGTH + 1]

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        bindings.add("enter")(lambda _: self._enter())
        bindings.add("tab")(lambda _: self._complete())
        bindings.add("s-tab")(lambda _: self._buffer.complete_previous())
        bindings.add("up")(lambda _: self._recall(1))
        bindings.add("down")(lambda _: self._recall(-1))
        bindings.add("c-c")(lambda _: self.close())
        bindings.add("c-d")(lambda _: self._buffer.delete() if self._buffer.text else self.close())
        bindings.add(Keys.BracketedPaste)(self._paste)
        for keys in _DEAD_KEYS:
            bindings.add(*keys, eager=True)(lambda _: None)
        return bindings

    def _enter(self) -> None:
        text = self._buffer.text
        self._buffer.reset()
        self._recalled = 0
        if self._closed:
            return
        if text.strip() and self.face.private:
            history = self._histories[self.face.speaker]
            history[:] = [*(each for each in history[-_HISTORY:] if each != text), text]
        if text.strip():
            self.face.echo = line(f"{self._label().text}{text}", style="dim")
        self._on_line(text)

    def _paste(self, event: KeyPressEvent) -> None:
        *whole, rest = re.split("\r\n?|\n", event.data)
        for text in whole:
            self._buffer.insert_text(text)
            self._enter()
        self._buffer.insert_text(rest)

    def _complete(self) -> None:
        """Done at once, not in the background, so that Enter can follow Tab however quickly."""
        buffer = self._buffer
        if buffer.complete_state:
            buffer.complete_next()
        elif not buffer.text and (reaction := self.face.reaction()):
            buffer.insert_text(reaction)
        else:
            self._offer([*map(plain, self.face.completions(buffer.document.text_before_cursor))])

    def _offer(self, words: list[str]) -> None:
        buffer = self._buffer
        begun = re.split(r"[\s;:]", buffer.document.text_before_cursor)[-1]
        shared = f"{words[0]} " if len(words) == 1 else os.path.commonprefix(words)  # noqa: RUF071
        if len(shared) > len(begun):
            buffer.apply_completion(Completion(shared, -len(begun)))
            begun = shared
        if len(words) > 1:
            buffer.complete_state = CompletionState(
                buffer.document, [Completion(each, -len(begun)) for each in words]
            )

    def _recall(self, back: int) -> None:
        """Each person has their own history, and nobody's is open while their hand is hidden."""
        history = self._histories[self.face.speaker] if self.face.private else []
        self._recalled = min(max(self._recalled + back, 0), len(history))
        self._buffer.document = Document(history[-self._recalled] if self._recalled else "")
