"""Play at this machine's own terminal, in real time."""

import asyncio
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial

from prompt_toolkit.input import create_input
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from cardrules.table.real_time import Pacer
from cardrules.terminal.prompt import Prompt
from cardrules.terminal.screen import Screen
from cardrules.terminal.signals import stopping


def play_at_terminal(screen: Screen, pool: Executor) -> None:
    """Hints are worked out in the pool, so that typing goes on meanwhile."""
    asyncio.run(_play(screen, pool))


async def _play(screen: Screen, pool: Executor) -> None:
    table = screen.table
    failures: list[BaseException] = []

    def refresh() -> None:
        prompt.refresh()
        if table.finished or screen.left:
            pacer.stop()
            prompt.close()

    def hear(text: str) -> None:
        screen.hear(text, pacer.now)
        if screen.passed and not table.needed():
            pacer.step()
        else:
            pacer.run()
            refresh()

    def fail(_loop: object, context: dict[str, object]) -> None:
        """A fault in a key's or a timer's callback would otherwise leave a table that only looks alive."""
        if isinstance(error := context.get("exception"), BaseException):
            failures.append(error)
            prompt.close()

    output = create_output()
    if isinstance(output, Vt100_Output):
        # Nothing here needs the cursor's position, and not every terminal answers when asked for it.
        output.enable_cpr = False
    prompt = Prompt(screen, hear, create_input(), output)
    pacer = Pacer(table, refresh)
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(fail)
    # At a shared keyboard, a hint that came late might be read by the next player.
    if len(table.people) == 1:
        # The worker starts now, before the prompt has threads and signal handlers for it to inherit.
        pool.submit(int)
        table.thinker.leave_hints_to(partial(loop.run_in_executor, pool), refresh)
    pacer.run()
    try:
        with stopping(prompt.close):
            await prompt.run()
    finally:
        pacer.stop()
        screen.close()
        with suppress(OSError):
            prompt.refresh()
    if failures:
        raise failures[0]
