"""The WebSocket of each browser at a table."""

import asyncio
import time
from contextlib import suppress

from aiohttp import WSMsgType, web

from cardrules.engine.records import Refused, Unreadable
from cardrules.table.rate_limits import Allowance
from cardrules.web import limits, shapes
from cardrules.web.gate import Gate
from cardrules.web.guest import message, say_goodbye
from cardrules.web.tables import Tables
from cardrules.web.workers import Busy

_HEARTBEAT = 30
_TIME_TO_CLOSE = 2
# How far past its allowance of messages a connection may go, in seconds, before it is dropped.
_FLOOD = 10


class Sockets:
    def __init__(self, gate: Gate, tables: Tables) -> None:
        self._gate, self._tables = gate, tables
        self._open: set[_Outbox] = set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            timeout=_TIME_TO_CLOSE, heartbeat=_HEARTBEAT, max_msg_size=limits.MESSAGE_BYTES, compress=False
        )
        await socket.prepare(request)
        outbox, caller = _Outbox(request, socket), self._gate.caller(request)
        self._open.add(outbox)
        try:
            if len(self._open) > limits.CONNECTIONS:
                raise Busy(f"The server is full: it has {limits.CONNECTIONS:,} connections.")
            with self._gate.holding(caller, "connections", limits.CONNECTIONS_FROM_ONE_ADDRESS):
                await self._visit(request, socket, outbox, caller)
        except Refused as refusal:
            say_goodbye(outbox.send, refusal.reason)
        finally:
            self._open.remove(outbox)
            await outbox.close()
        return socket

    async def close(self) -> None:
        """With no goodbye, so that each page comes back by itself when the server does."""
        await asyncio.gather(*(outbox.close() for outbox in self._open))

    async def _visit(
        self, request: web.Request, socket: web.WebSocketResponse, outbox: "_Outbox", caller: str
    ) -> None:
        try:
            async with asyncio.timeout(limits.TIME_TO_NAME_A_TABLE):
                hello = shapes.read(await socket.receive_str())
        except (TimeoutError, TypeError):
            return
        if hello["do"] != "enter":
            raise Unreadable("Name a table first.")
        self._gate.charge(caller, limits.REQUESTS, 1, "You have connected too often.")
        code, token = hello["code"].lower(), hello["token"]
        await self._slow_guesses(caller, code, token)
        if not (guest := self._tables.enter(code, token, self._gate.link_to(code, request), outbox.send)):
            return
        allowance = Allowance(time.monotonic(), *limits.MESSAGES)
        try:
            async for sent in socket:
                debt = allowance.pay(1, time.monotonic())
                if sent.type is not WSMsgType.TEXT or debt > _FLOOD:
                    raise Busy("This connection sent too much, and has been closed. Your seat is kept.")
                try:
                    if debt:
                        raise Busy("That was too fast. Wait a moment, and try again.")
                    if (asked := shapes.read(sent.data))["do"] == "pulse":
                        outbox.send(message("pulse"))
                        continue
                    if rehearsal := guest.rehearsal(asked):
                        await self._gate.backstage(caller, rehearsal)
                    with self._gate.timing(caller, limits.SLOW_WORK):
                        guest.hear(asked)
                except Refused as refusal:
                    outbox.send(message("refusal", reason=refusal.reason))
                # Messages that came together would otherwise be handled before any other table had a turn.
                await asyncio.sleep(0)
        finally:
            guest.leave()

    async def _slow_guesses(self, caller: str, code: str, token: str) -> None:
        """A seat's token cannot be guessed, so whoever has one is not kept waiting."""
        rooms = self._tables.hall.rooms
        room, member = rooms.find(token) or (None, None)
        if not (room and member and room.code == code):
            delay = rooms.wrong_codes.delay(caller, time.monotonic())
            if not self._tables.knows(code):
                rooms.wrong_codes.note(caller, time.monotonic())
            await asyncio.sleep(delay)


class _Outbox:
    """Lets a table send without waiting. A browser that stops reading is dropped."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._request, self._socket = request, socket
        self._queue: asyncio.Queue[str | None] = asyncio.Queue()
        self._unread = 0
        self._sending = asyncio.create_task(self._send_all())

    def send(self, text: str | None) -> None:
        self._unread += len(text or "")
        if self._unread > limits.UNREAD_BYTES:
            self._drop()
        else:
            self._queue.put_nowait(text)

    async def close(self) -> None:
        self._queue.put_nowait(None)
        await asyncio.wait([self._sending], timeout=2 * _TIME_TO_CLOSE)
        if self._sending.cancel():
            self._drop()

    def _drop(self) -> None:
        if self._request.transport:
            self._request.transport.abort()

    async def _send_all(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._queue.get()) is not None:
                await self._socket.send_str(text)
                self._unread -= len(text)
            await self._socket.close()
