"""The command that opens the desk in a browser."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

from dealer.cli.console import Console
from dealer.cli.options import argument, flag

Folder = Annotated[Path, argument("[FOLDER]", "Where your ledgers are. By default, ledgers.")]
Port = Annotated[int | None, flag("--port", "By default 8642, or a free one.", min=0, max=65535)]
NoBrowser = Annotated[bool, flag("--no-browser", "Only print the address.")]

_KEEP_OPEN = "That address opens every secret, so share it with nobody. Ctrl+C closes the desk."


def web(
    console: Console,
    folder: Folder = Path("ledgers"),
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    """Run your games in your own browser.

    Example: dealer web
    """
    from dealer.web.server import Server

    server = Server(folder, port, console.games)
    console.reply({"address": server.address}, server.address, last_word=_KEEP_OPEN)
    if not no_browser:
        # A browser that runs in the terminal does not return until it is closed.
        Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
