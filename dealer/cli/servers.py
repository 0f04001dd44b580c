"""The commands that start the other doors: `web` and `discord`."""

import getpass
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated, Literal

from dealer.cli.console import Console
from dealer.cli.options import argument, flag
from dealer.cli.streams import is_terminal
from dealer.errors import Refusal

Folder = Annotated[Path, argument("[FOLDER]", "Where your ledgers are. By default, ledgers.")]
Port = Annotated[int | None, flag("--port", "By default 8642, or a free one.", min=0, max=65535)]
NoBrowser = Annotated[bool, flag("--no-browser", "Only print the address.")]

Ledgers = Annotated[
    list[str], argument("FOLDER|LEDGER...", "A folder of ledgers, or each one to deal.")
]
HostIds = Annotated[
    list[int] | None, flag("--host", "A host's id. By default, the bot's owner.", "ID")
]
Channel = Annotated[int | None, flag("--channel", "In place of the setting discord_channel.", "ID")]
Resolving = Annotated[
    Literal["command", "deadline", "all-in"],
    flag("--resolve", "On your command, at the deadline, or also once all have moved."),
]
Channels = Annotated[
    bool, flag("--channels", "Give each player a private channel, in place of DMs.")
]
Timer = Annotated[
    int | None,
    flag("--timer", "The time for each turn of a live game.", "SECONDS", min=5, max=86_400),
]

_KEEP_OPEN = "That address opens every secret, so share it with nobody. Ctrl+C closes the desk."
_FIRST_RUN = """The bot needs a token of its own:
1. Open https://discord.com/developers/applications and press New Application.
2. On its Bot page, press Reset Token and copy the token.
   Only --channels needs a privileged intent: Message Content, on that same page."""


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


def discord(
    console: Console,
    ledgers: Ledgers,
    hosts: HostIds = None,
    channel: Channel = None,
    resolving: Resolving = "command",
    channels: Channels = False,
    timer: Timer = None,
) -> None:
    """Deal on Discord: take moves in private, and send every message. Ctrl+C stops it.

    Example: dealer discord ledgers --resolve deadline
    """
    import asyncio

    from dealer.bot import client, credentials
    from dealer.bot.hosted_games import HostedGames
    from dealer.bot.services import Options

    games = HostedGames(ledgers, console.games, channel)
    options = Options(tuple(hosts or ()), resolving, channels, timer)
    saved = credentials.find(credentials.TOKEN)
    token = saved or _ask_for_token(console)

    def logged_in() -> None:
        if saved is None:
            credentials.save(credentials.TOKEN, token)

    def log(line: str) -> None:
        console.note(line.replace(token, "(the token)"))

    client.use_addresses_from_environment()
    with suppress(KeyboardInterrupt):
        asyncio.run(client.serve(client.Bot(games, options, log), token, logged_in))
    console.reply(
        {}, last_word="The bot has stopped. When it starts again, it reads what it missed."
    )


def _ask_for_token(console: Console) -> str:
    """Explain how to get a bot's token, and read it from the terminal without echo."""
    from dealer.bot import credentials

    if not is_terminal(sys.stdin):
        where = f"{credentials.TOKEN} or in {credentials.file_of(credentials.TOKEN)}"
        raise Refusal(f"{_FIRST_RUN}\n3. Put it in {where}, or run this at a terminal.")
    console.note(_FIRST_RUN)
    token = getpass.getpass("3. Paste it here (it won't show), and press Enter: ").strip()
    if not token or not token.isascii() or len(token.split()) > 1:
        raise Refusal("That is not a token. Copy it again, and run this once more.")
    return token
