"""Keeps Python itself from holding up every table."""

import asyncio
import gc
import sys

_SWEEP = 1
# The tables' thread gives way at each read and write, and would wait 5 ms each time for the backstage one.
_SWITCH = 0.0002


async def keep_pauses_short() -> None:
    """A full collection walks every table's rules. So what outlives a sweep is left out of the next.

    Closed tables are still freed, by a full collection each time that memory has doubled.
    """
    sys.setswitchinterval(_SWITCH)
    size = 0
    while True:
        if is_full := sys.getallocatedblocks() > 2 * size:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        size = sys.getallocatedblocks() if is_full else size
        await asyncio.sleep(_SWEEP)
