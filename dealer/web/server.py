"""The desk's HTTP server, which listens on this computer alone."""

import gc
import logging
import socket
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from waitress.server import create_server
from waitress.wasyncore import close_all

from dealer.errors import Refusal
from dealer.web.access_guard import LARGEST_REQUEST, Guard
from dealer.web.app import create_app
from dealer.web.folder import Folder

_HOST = "127.0.0.1"
_USUAL_PORT = 8642


class Server:
    """A server that is listening already. Its `address` carries the key that lets a browser in."""

    def __init__(self, folder: Path, port: int | None = None, games: Iterable[Path] = ()) -> None:
        served = Folder(folder, games)
        listening = _listen(port)
        guard = Guard(listening.getsockname()[1])
        self.address = f"http://{_HOST}:{guard.port}/?key={guard.key}"
        self.home = f"http://{_HOST}:{guard.port}{guard.root}/"  # Where the address leads.
        self._sockets: dict[int, Any] = {}
        self._server: Any = create_server(
            create_app(served, guard),
            map=self._sockets,
            sockets=[listening],
            threads=6,
            ident="dealer",
            # Waitress cuts a larger one off unread. Up to this, the desk can say what the limit is.
            max_request_body_size=LARGEST_REQUEST * 5,
        )

    def run(self) -> None:
        """Serve until Ctrl+C or `stop`."""
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        tune_collector()
        self._server.run()

    def stop(self) -> None:
        """Stop serving. Call it from another thread."""
        self._server.task_dispatcher.shutdown()
        self._server.trigger.pull_trigger(partial(close_all, self._sockets))


def tune_collector() -> None:
    """Make garbage collection rare.

    Open games are many objects that last. To keep rescanning them would stall the pages.
    """
    gc.set_threshold(50_000, 50, 100)


def _listen(port: int | None) -> socket.socket:
    """Return a socket on this port. With None, take the usual port or else any free one.

    We make our own, since on Windows waitress's would let another program share the port.
    """
    if port is None:
        with suppress(OSError):
            return socket.create_server((_HOST, _USUAL_PORT))
    try:
        return socket.create_server((_HOST, port or 0))
    except OSError:
        raise Refusal(f"Port {port} is in use, or not allowed. Pick another, or none.") from None
