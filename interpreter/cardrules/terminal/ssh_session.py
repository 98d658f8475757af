"""One guest's SSH session: keys in at a limited rate, their own screen out, and nothing else."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO, cast

import asyncssh
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from cardrules.source import limits
from cardrules.table.rate_limits import Allowance
from cardrules.table.room import Room
from cardrules.terminal.guest import Guest
from cardrules.terminal.lines import Line, Look, line
from cardrules.terminal.printing import rendered, usable_width
from cardrules.terminal.prompt import Prompt

_PIECE = re.compile(rb"[^\r\n\t]{0,200}[\r\n\t]|.{1,200}", re.DOTALL)
_UNREAD_BYTES = 1_000_000


class Session(asyncssh.SSHServerSession[bytes]):
    """Commands, subsystems and file transfer are refused, as they are unless a session says otherwise."""

    def __init__(self, room: Room, code: str, command: Callable[[str], Line]) -> None:
        self._room = room
        self._code = code
        self.face = Guest(room, Look(), self.refresh, command)
        self._prompt: Prompt | None = None
        self._typed: asyncio.Queue[bytes] = asyncio.Queue()
        self._done = asyncio.Event()
        self._shown: list[Line] = []
        self._half_line = b""
        self._after_return = False
        self._task: asyncio.Task[None] | None = None

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return self._task is None

    def session_started(self) -> None:
        self._task = self._task or asyncio.create_task(self._stay())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        # Whoever sends too fast is made to wait, which loses nothing of theirs and costs the others nothing.
        if data:
            self._channel.pause_reading()
            self._typed.put_nowait(data)

    def eof_received(self) -> bool:
        self._typed.put_nowait(b"")
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._done.set()

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._prompt:
            self._prompt.resized()

    def refresh(self) -> None:
        if self._prompt:
            self._prompt.refresh()
        else:
            lines = self.face.news()
            if self.face.pressing and not self.face.left and (panel := self.face.panel()) != self._shown:
                self._shown = panel
                lines += [line(), *panel]
            self.write(rendered(lines, self.face.look))
        if self.face.left:
            self._done.set()

    def write(self, text: str) -> None:
        if self._channel.get_write_buffer_size() > _UNREAD_BYTES:
            self._channel.abort()
            self._done.set()
        elif text:
            with suppress(OSError):
                newline = "\n" if self._channel.get_terminal_type() is None else "\r\n"
                self._channel.write(text.replace("\n", newline).encode("utf-8", "replace"))

    def flush(self) -> None:
        """With `write`, all that the prompt needs of a stream."""

    async def _stay(self) -> None:
        try:
            if self._channel.get_terminal_type() in (None, "", "dumb", "unknown"):
                await self._take_part(self._gather)
            else:
                await self._stay_at_terminal()
        finally:
            self._channel.exit(0)

    async def _stay_at_terminal(self) -> None:
        settings = self._channel.get_environment()
        locale = settings.get("LC_ALL") or settings.get("LC_CTYPE") or settings.get("LANG") or "utf-8"
        symbols = "utf" in locale.lower()
        width = usable_width(self._size().columns)
        self.face.look = Look(width, symbols, not settings.get("NO_COLOR"), "utf-8" if symbols else "ascii")
        output = Vt100_Output(cast(TextIO, self), self._size, enable_cpr=False)
        with create_pipe_input() as keys, create_app_session(keys, output):
            self._prompt = Prompt(self.face, self._hear, keys, output)
            await self._take_part(keys.send_bytes)

    async def _take_part(self, feed: Callable[[bytes], None]) -> None:
        tasks = [asyncio.create_task(self._done.wait()), asyncio.create_task(self._pass_on(feed))]
        prompting = [asyncio.create_task(self._prompt.run())] if self._prompt else []
        try:
            self.face.arrive(self._code)
            await asyncio.wait([*tasks, *prompting], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            self.face.depart()
            self.refresh()
            await asyncio.gather(*prompting)

    async def _pass_on(self, feed: Callable[[bytes], None]) -> None:
        clock = asyncio.get_running_loop().time
        allowance = Allowance(clock())
        while data := await self._typed.get():
            for piece in _PIECE.findall(data):
                await asyncio.sleep(allowance.delay(piece, clock()))
                feed(piece)
            self._channel.resume_reading()
        if self._prompt:
            # The prompt may still have keys to read, so it is left to close itself after them.
            feed(b"\x03")
            await self._done.wait()

    def _gather(self, piece: bytes) -> None:
        """Lines from a guest who has no terminal."""
        self._half_line = (self._half_line + piece)[: 8 * limits.LINE_LENGTH]
        if piece.endswith((b"\n", b"\r")):
            text, self._half_line = self._half_line.decode("utf-8", "replace").rstrip("\r\n"), b""
            if text or not (piece == b"\n" and self._after_return):
                self._hear(text)
        self._after_return = piece.endswith(b"\r")

    def _hear(self, text: str) -> None:
        self.face.hear(text, self._room.now)

    def _size(self) -> Size:
        width, height, _, _ = self._channel.get_terminal_size()
        return Size(rows=min(max(height or 24, 5), 200), columns=usable_width(width) + 1)
