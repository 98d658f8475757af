"""Inside a worker process: its limits, and its line to the server. The first message is what it is to run."""

import faulthandler
import math
import os
import pickle
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from threading import Thread
from typing import Any

import psutil

from cardrules.engine.records import CannotStart, Refused
from cardrules.source.diagnostics import RulesetError
from cardrules.web import limits

HEADER = 4
# The exit status that faulthandler gives.
PAST_A_LIMIT = 1
# Their text is for the guest.
REFUSALS = (Refused, CannotStart, RulesetError)
_CHECKS_A_SECOND = 10
_NICENESS = 5
# How many times longer than its work a job may take by the clock.
_SLOWEST_MACHINE = 10
_NOWHERE = os.open(os.devnull, os.O_WRONLY)
_deadline = [math.inf]


def framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(HEADER) + data


def messages() -> Iterator[Any]:
    """Until the server has gone."""
    while header := sys.stdin.buffer.read(HEADER):
        yield pickle.loads(sys.stdin.buffer.read(int.from_bytes(header)))


def reply(message: object) -> None:
    with suppress(OSError):
        sys.stdout.buffer.write(framed(message))
        sys.stdout.buffer.flush()


def allow(seconds: float) -> None:
    """The process ends once it has worked for that long, unless this is called again first."""
    _deadline[0] = time.process_time() + seconds
    # For when it is so stuck that no other thread of Python's can run.
    faulthandler.dump_traceback_later(seconds * _SLOWEST_MACHINE, exit=True, file=_NOWHERE)


def reason_for(error: Exception) -> str:
    """Without the places in shipped files, which mean nothing to a guest."""
    if isinstance(error, RulesetError):
        return "\n".join(each.message for each in error.diagnostics if each.severity == "error")
    return str(error)


def do_jobs() -> None:
    for seconds, function, arguments in messages():
        allow(seconds)
        try:
            reply((function(*arguments), None))
        except REFUSALS as error:
            reply((None, reason_for(error)))
        _deadline[0] = math.inf
        faulthandler.cancel_dump_traceback_later()


def main() -> None:
    # Ctrl-C is the server's to handle. A worker ends when its input does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # It is refused if the server itself runs lower still.
    with suppress(psutil.AccessDenied):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", _NICENESS))
    Thread(target=_watch, daemon=True).start()
    next(messages(), lambda: None)()


def _watch() -> None:
    this = psutil.Process()
    while this.memory_info().rss < limits.WORKER_BYTES and time.process_time() < _deadline[0]:
        time.sleep(1 / _CHECKS_A_SECOND)
    os._exit(PAST_A_LIMIT)
