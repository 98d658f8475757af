"""One guest's SSH session: keys in at a limited rate, their own screen out, and nothing else."""

import asyncio
import codecs
import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO, cast

import asyncssh
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.output.vt100 import Vt100_Output

from cardrules.table.members import Member
from cardrules.table.rate_limits import Allowance
from cardrules.table.room import Room
from cardrules.terminal.guest import Guest
from cardrules.terminal.lines import Line, Look, line
from cardrules.terminal.printing import rendered, usable_width
from cardrules.terminal.prompt import Prompt
from cardrules.terminal.remote_keys import Keys, LineEditor

_PIECE = re.compile(rb"[^\r\n\t]{0,200}[\r\n\t]|.{1,200}", re.DOTALL)
_UNREAD_BYTES = 1_000_000
# Some lines, such as a sentence, take far more work than their length tells.
_SECONDS_OF_WORK = 5
_SHARE_OF_THE_HOST = 0.2


class Session(asyncssh.SSHServerSession[bytes]):
    """Commands, subsystems and file transfer are refused, as they are unless a session says otherwise."""

    def __init__(self, room: Room, member: Member | None, command: Callable[[str], str]) -> None:
        self.guest = Guest(room, Look(), self._redraw, command)
        self._member = member
        self._prompt: Prompt | None = None
        self._editor = LineEditor(self._hear, self.guest.depart, self._echo)
        self._typed: asyncio.Queue[bytes] = asyncio.Queue()
        self._done = asyncio.Event()
        self._shown: list[Line] = []
        self._mid_line = False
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

    def write(self, text: str) -> None:
        if self._channel.get_write_buffer_size() > _UNREAD_BYTES:
            self._channel.abort()
            self._done.set()
        elif text:
            with suppress(OSError):
                newline = "\r\n" if self._has_terminal else "\n"
                self._channel.write(text.replace("\n", newline).encode("utf-8", "replace"))

    def flush(self) -> None:
        """With `write`, all that the prompt needs of a stream."""

    @property
    def _has_terminal(self) -> bool:
        return self._channel.get_terminal_type() is not None

    def _redraw(self) -> None:
        if self._prompt:
            self._prompt.refresh()
        else:
            self._print_news()
        if self.guest.left:
            self._done.set()

    def _print_news(self) -> None:
        guest = self.guest
        lines = guest.news()
        if guest.pressing and not guest.left and (panel := guest.panel()) != self._shown:
            self._shown = panel
            lines += [line(), *panel]
        if lines:
            self._echo("\n" * self._mid_line)
            self.write(rendered(lines, guest.look))
        if not self._mid_line and not guest.left:
            self._echo("\a" * guest.rings + f"{guest.speaker or ''}> {self._editor.text}")
        guest.rings = False

    def _echo(self, text: str) -> None:
        if text and self._has_terminal:
            self._mid_line = not text.endswith("\n")
            self.write(text)

    async def _stay(self) -> None:
        try:
            if self._channel.get_terminal_type() in (None, "", "dumb", "unknown"):
                await self._take_part(self._editor.feed)
            else:
                await self._stay_at_terminal()
        finally:
            self._channel.exit(0)

    async def _stay_at_terminal(self) -> None:
        settings = self._channel.get_environment()
        locale = settings.get("LC_ALL") or settings.get("LC_CTYPE") or settings.get("LANG") or "utf-8"
        symbols = "utf" in locale.lower()
        self.guest.look = Look(80, symbols, not settings.get("NO_COLOR"), "utf-8" if symbols else "ascii")
        keys, output = Keys(), Vt100_Output(cast(TextIO, self), self._size, enable_cpr=False)
        with create_app_session(keys, output):
            self._prompt = Prompt(self.guest, self._hear, keys, output)
            await self._take_part(keys.feed)

    async def _take_part(self, feed: Callable[[str], None]) -> None:
        # The prompt's task is first, so that it is listening before there are keys for it.
        prompting = [asyncio.create_task(self._prompt.run())] if self._prompt else []
        tasks = [asyncio.create_task(self._done.wait()), asyncio.create_task(self._pass_on(feed))]
        try:
            self.guest.arrive(self._member)
            await asyncio.wait([*tasks, *prompting], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            self.guest.depart()
            self._redraw()
            await asyncio.gather(*prompting)

    async def _pass_on(self, feed: Callable[[str], None]) -> None:
        clock = asyncio.get_running_loop().time
        allowance, decoder = Allowance(clock()), codecs.getincrementaldecoder("utf-8")("replace")
        effort = Allowance(clock(), _SECONDS_OF_WORK, _SHARE_OF_THE_HOST)
        while not self.guest.left and (data := await self._typed.get()):
            for piece in _PIECE.findall(data):
                await asyncio.sleep(allowance.delay(piece, clock()))
                began = time.thread_time()
                feed(decoder.decode(piece))
                if self.guest.left:
                    return
                await asyncio.sleep(effort.pay(time.thread_time() - began, clock()))
            self._channel.resume_reading()

    def _hear(self, text: str) -> None:
        self.guest.hear(text, self.guest.room.now)

    def _size(self) -> Size:
        width, height, _, _ = self._channel.get_terminal_size()
        return Size(rows=min(max(height or 24, 5), 200), columns=usable_width(width) + 1)
