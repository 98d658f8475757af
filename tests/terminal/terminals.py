"""Real programs on real pseudo-terminals. Every wait is for a condition, and gives up only after minutes."""

import os
import re
import signal
import sys
import time
from contextlib import suppress

import pexpect

CARDRULES = (sys.executable, "-m", "cardrules")
CLEAR = "\x1b[2J"
PATIENCE = 180
_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def without_codes(text):
    return _CODES.sub("", text)


class Program:
    """`raw` is all that it has written."""

    def __init__(self, command, env=None, columns=80):
        self.child = pexpect.spawn(
            command[0],
            command[1:],
            env={**os.environ, **(env or {})},
            dimensions=(40, columns),
            encoding="utf-8",
            codec_errors="replace",
            use_poll=True,
        )
        self.child.delaybeforesend = None
        self.raw = ""
        self.ended = False
        self._matched = 0

    @property
    def text(self):
        return without_codes(self.raw)

    def read(self, seconds=0.0):
        try:
            self.raw += self.child.read_nonblocking(65_536, seconds)
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            self.ended = True

    def until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert not self.ended, f"It ended before {what}:\n{self.text[-3000:]}"
            assert time.monotonic() < deadline, f"No sign of {what}:\n{self.text[-3000:]}"
            self.read(0.05)
        return result

    def sees(self, pattern):
        """Waits for a match that comes after the last one."""
        found = self.until(lambda: re.compile(pattern).search(self.text, self._matched), repr(pattern))
        self._matched = found.end()
        return found

    def press(self, keys):
        self.child.send(keys)

    def enter(self, line=""):
        self.press(line + "\r")

    def exit_code(self):
        self.until(lambda: self.ended, "its end")
        return self.child.wait()

    def kill(self):
        if self.child.isalive():
            with suppress(ProcessLookupError):
                os.kill(self.child.pid, signal.SIGKILL)
            self.child.wait()
        self.child.ptyproc.delayafterclose = 0
        self.child.close()
