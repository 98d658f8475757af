"""The socket on which a host waits for guests."""

import errno
import socket


class HostError(Exception):
    """A table that cannot be opened, with the reason in a player's words."""


def listen(address: str, port: int, *, any_port: bool = False) -> socket.socket:
    """With `any_port`, another will do if that one is taken."""
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return socket.create_server((address, port), family=family)
    except (OSError, TypeError) as error:
        taken = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        if taken and any_port:
            return listen(address, 0)
        advice = "Choose another with --port." if taken else "--listen takes an address of this machine."
        raise HostError(f"The table cannot listen on {address}, port {port}. {advice}") from None
