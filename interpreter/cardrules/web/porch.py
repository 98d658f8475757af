"""Counts connections as they arrive, before any has said what it wants."""

import asyncio
from collections.abc import Callable

from cardrules.web import limits
from cardrules.web.gate import THIS_MACHINE, caller_at


class Porch:
    """`handler` makes the protocol for a connection that is let in."""

    def __init__(self, handler: Callable[[], asyncio.Protocol]) -> None:
        self._handler = handler
        self._callers: dict[asyncio.Transport, str] = {}

    def __call__(self) -> asyncio.Protocol:
        return _Arrival(self._meet)

    def _meet(self, transport: asyncio.Transport) -> None:
        caller = caller_at((transport.get_extra_info("peername") or [""])[0])
        if refusal := self._refusal(caller):
            head = f"HTTP/1.1 503 Service Unavailable\r\nContent-Length: {len(refusal)}\r\nConnection: close"
            transport.write(f"{head}\r\n\r\n{refusal}".encode())
            transport.close()
        else:
            self._callers[transport] = caller
            transport.set_protocol(handler := self._handler())
            handler.connection_made(transport)

    def _refusal(self, caller: str) -> str:
        self._callers = {each: whose for each, whose in self._callers.items() if not each.is_closing()}
        if len(self._callers) >= limits.LINES:
            return f"The server is full: it has {limits.LINES:,} connections."
        held = [*self._callers.values()].count(caller)
        if caller != THIS_MACHINE and held >= limits.LINES_FROM_ONE_ADDRESS:
            return f"There are {held} connections from your address already, which is the limit."
        return ""


class _Arrival(asyncio.Protocol):
    def __init__(self, meet: Callable[[asyncio.Transport], None]) -> None:
        self._meet = meet

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._meet(transport)
