"""The web server: the page, the requests that need no table, and the way to the sockets."""

import asyncio
import io
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import segno
from aiohttp import web
from jsonschema import Draft202012Validator

from cardrules.table.saves import SaveError
from cardrules.web import limits, orders, shapes, workshop
from cardrules.web.gate import Gate
from cardrules.web.pauses import keep_pauses_short
from cardrules.web.porch import Porch
from cardrules.web.shapes import Data
from cardrules.web.sockets import Sockets
from cardrules.web.tables import CODE, Tables
from cardrules.web.worker import REFUSALS, reason_for
from cardrules.web.workers import Busy

_PAGE = Path(__file__).parent / "page"
# Not left to `mimetypes`, which on Windows takes whatever the registry says.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# What a worker does for the page: the shape of the request, the function, and its time.
_JOBS: dict[str, tuple[Draft202012Validator, Callable[[Data], Any], int]] = {
    "set-up": (shapes.RULES, orders.set_up, limits.JOB),
    "sentence": (shapes.DRAFT, workshop.sentence, limits.JOB),
    "check": (shapes.DRAFT, workshop.problems, limits.JOB),
    "file": (shapes.DRAFT, workshop.file, limits.JOB),
    "try": (shapes.DRAFT, workshop.trial, limits.TRIAL),
    "fair": (shapes.DRAFT, workshop.fairness, limits.TRIAL),
}
_BYTES_A_CHARACTER = 4
_IDLE_CHECK = 60


class Server:
    """Its tables are kept by port, as a browser keeps its seats. `name` is what `--listen` said."""

    def __init__(self, listener: socket.socket, name: str, public: str | None, *, ssh: bool) -> None:
        _allow_enough_files()
        self.gate = Gate(listener, name, public)
        self.tables = Tables(f"served/{listener.getsockname()[1]}", name if ssh else None)
        self._listener = listener
        self._sockets = Sockets(self.gate, self.tables)
        self._games = orders.games()
        # Read once, so that no request ever names a file.
        files = (path for path in _PAGE.rglob("*") if path.suffix in _TYPES)
        self._page = {path.relative_to(_PAGE).as_posix(): path.read_bytes() for path in files}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        app = web.Application(
            middlewares=[self.gate.check], client_max_size=limits.YAML_LENGTH * _BYTES_A_CHARACTER
        )
        app.on_response_prepare.append(self.gate.add_headers)
        app.router.add_get("/socket", self._sockets.serve)
        app.router.add_get(f"/qr/{{code:{CODE}}}.svg", self._qr_code)
        app.router.add_post(f"/api/{{what:games|tables|{'|'.join(_JOBS)}}}", self._answer)
        app.router.add_get("/{name:.*}", self._file)
        runner = web.AppRunner(app, access_log=None, keepalive_timeout=limits.TIME_TO_ASK, shutdown_timeout=1)
        await runner.setup()
        assert runner.server
        door = await asyncio.get_running_loop().create_server(Porch(runner.server), sock=self._listener)
        chores = [asyncio.create_task(each) for each in (self._tidy(), keep_pauses_short())]
        try:
            yield
        finally:
            door.close()
            for chore in chores:
                chore.cancel()
            await self._sockets.close()
            await runner.cleanup()
            await self.tables.close()

    async def _tidy(self) -> None:
        while True:
            await self.tables.delete_old_saves()
            await asyncio.sleep(_IDLE_CHECK)
            self.tables.close_idle()

    async def _file(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"] or "index.html") not in self._page:
            raise web.HTTPNotFound(text="There is no such page.")
        return web.Response(body=self._page[name], content_type=_TYPES[Path(name).suffix], charset="utf-8")

    async def _qr_code(self, request: web.Request) -> web.Response:
        """For any code, so that it tells nobody which are real."""
        try:
            self.gate.charge(self.gate.caller(request), limits.REQUESTS, 1, "You have asked for too much.")
        except Busy as error:
            raise web.HTTPTooManyRequests(text=error.reason) from None
        link, image = self.gate.link_to(request.match_info["code"], request), io.BytesIO()
        segno.make_qr(link).save(image, kind="svg", light="#fff", border=3, omitsize=True)
        return web.Response(body=image.getvalue(), content_type=_TYPES[".svg"])

    async def _answer(self, request: web.Request) -> web.Response:
        what, caller = request.match_info["what"], self.gate.caller(request)
        try:
            self.gate.charge(caller, limits.REQUESTS, 1, "You have asked for too much.")
            body = await asyncio.wait_for(request.read(), limits.TIME_TO_ASK)
            return web.json_response(await self._work_out(what, body, caller))
        except TimeoutError:
            raise web.HTTPRequestTimeout(text="That request was too slow in coming.") from None
        except Busy as error:
            raise web.HTTPTooManyRequests(text=error.reason) from None
        except REFUSALS as error:
            raise web.HTTPUnprocessableEntity(text=reason_for(error)) from None
        except (SaveError, OSError):
            raise web.HTTPInternalServerError(text="The host cannot save a table just now.") from None

    async def _work_out(self, what: str, body: bytes, caller: str) -> Any:
        if what == "games":
            return self._games
        if what == "tables":
            order = shapes.read(body, shapes.ORDER)
            self.gate.charge(caller, limits.OPENINGS, 1, "You have opened many tables.")
            if not orders.has_yaml(order):
                await self.gate.backstage(caller, partial(orders.rehearse, order))
            return await self.tables.open(order)
        shape, function, seconds = _JOBS[what]
        asked = shapes.read(body, shape)
        workers = self.tables.checkers if orders.has_yaml(asked) else self.tables.readers
        with self.gate.holding(caller, "jobs", limits.JOBS_FROM_ONE_ADDRESS):
            workers = self.tables.triers if seconds > limits.JOB else workers
            return await workers.run(function, asked, seconds=seconds)


def _allow_enough_files() -> None:
    """Each connection and each save is an open file, and some systems allow only 256 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limits.LINES + 5 * limits.TABLES), hard))
