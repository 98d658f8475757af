"""Who may ask the server for anything, from where, and how often."""

import socket
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TypeVar

import psutil
from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from cardrules.table.rate_limits import Allowance
from cardrules.table.rehearsals import backstage
from cardrules.terminal.listening import HostError
from cardrules.web import limits
from cardrules.web.workers import Busy

_Result = TypeVar("_Result")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_ADDRESSES_REMEMBERED = 10_000
# The host's own browser, and whatever else runs beside the server, is not rationed.
THIS_MACHINE = "this machine"


class Gate:
    """`public` is the address that guests use, if it is a proxy's or a name. Raises HostError."""

    def __init__(self, listener: socket.socket, name: str, public: str | None) -> None:
        address, port = listener.getsockname()[:2]
        self.is_private = ip_address(address).is_loopback and not public
        host = _on_the_network() if ip_address(address).is_unspecified else name
        self.link = _whole(public) if public else URL.build(scheme="http", host=host, port=port)
        self._public = public
        machine = socket.gethostname().lower()
        self._names = {"localhost", name.lower(), machine, f"{machine}.local", self.link.host}
        self._held: Counter[tuple[str, str]] = Counter()
        self._allowance = lru_cache(_ADDRESSES_REMEMBERED)(_new_allowance)

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site's page is turned away, even if it has pointed its own name at this machine."""
        host = _host(request)
        if host not in self._names and not _as_address(host):
            raise web.HTTPMisdirectedRequest(
                text="This server is not known by that name. Start it with --url."
            )
        origins = {f"http://{request.host}", str(self.link.origin()), None}
        if request.headers.get("Origin") not in origins:
            raise web.HTTPForbidden(
                text="That came from another site. Behind a proxy, start the server with --url."
            )
        return await handler(request)

    async def add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    def link_to(self, code: str, request: web.Request) -> str:
        """An address that one guest has reached from afar is the best guess for their friends."""
        address = _as_address(_host(request))
        reached = address and not address.is_loopback and not address.is_unspecified and not self._public
        return f"{f'http://{request.host}' if reached else str(self.link).rstrip('/')}/#table/{code}"

    def caller(self, request: web.Request) -> str:
        """Only a proxy on this machine is believed about whom it speaks for."""
        if (caller := caller_at(request.remote or "")) != THIS_MACHINE:
            return caller
        return caller_at(",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2].strip())

    def charge(self, caller: str, kind: tuple[int, float], cost: float, refusal: str) -> None:
        """Draws on one of the allowances in `limits`. Raises Busy if that is overdrawn."""
        if caller != THIS_MACHINE:
            allowance, now = self._allowance(caller, kind), time.monotonic()
            if wait := allowance.pay(cost, now):
                allowance.pay(-cost, now)
                raise Busy(f"{refusal} Try again in {wait + 0.5:.0f} s.")

    async def backstage(self, caller: str, work: Callable[[], _Result]) -> _Result:
        """Raises Busy if this caller has had too much time there."""
        return await backstage(self.timing(caller, limits.COMPILING)(work))

    @contextmanager
    def timing(self, caller: str, kind: tuple[int, float]) -> Iterator[None]:
        """For work that others wait for. Raises Busy if this caller has had too much of that `kind`."""
        self.charge(caller, kind, 0, "You have kept the server busy.")
        began = time.thread_time()
        try:
            yield
        finally:
            if (extra := time.thread_time() - began - limits.ORDINARY_WORK) > 0:
                self._allowance(caller, kind).pay(extra, time.monotonic())

    @contextmanager
    def holding(self, caller: str, what: str, most: int) -> Iterator[None]:
        """Raises Busy if the caller has that many of these already."""
        if caller != THIS_MACHINE and self._held[caller, what] >= most:
            raise Busy(f"There are {most} {what} from your address already, which is the limit.")
        self._held[caller, what] += 1
        try:
            yield
        finally:
            self._held -= Counter([(caller, what)])


def caller_at(text: str) -> str:
    if (address := _as_address(text)) is None or address.is_loopback:
        return THIS_MACHINE
    # One household has a whole network of IPv6 addresses.
    return str(ip_network((address, 64), strict=False) if address.version == 6 else address)


def _whole(url: str) -> URL:
    """It ends in a slash, since the page finds all else from there."""
    with suppress(ValueError):
        if (link := URL(url)).scheme in ("http", "https") and link.host:
            return link.with_path(f"{link.path.rstrip('/')}/")
    raise HostError("--url takes a whole address, such as https://cards.example.org")


def _new_allowance(_caller: str, kind: tuple[int, float]) -> Allowance:
    return Allowance(time.monotonic(), *kind)


def _host(request: web.Request) -> str:
    with suppress(ValueError):
        return request.url.host or ""
    return ""


def _as_address(text: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        address = ip_address(text)
        return getattr(address, "ipv4_mapped", None) or address
    return None


def _on_the_network() -> str:
    """Home networks use 192.168, and containers 172, so the likeliest address is told by how it starts."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        each.address
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    order = ("192.168.", "10.", "", "172.", "169.254.", "127.")
    return min(
        found, key=lambda each: order.index(max(filter(each.startswith, order), key=len)), default="localhost"
    )
