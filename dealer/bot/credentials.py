"""The bot's token and the webhook's URL. Neither is ever shown, logged or put in a ledger."""

import os
from pathlib import Path

from dealer.api.workshop import config_folder
from dealer.errors import Refusal

TOKEN = "DEALER_DISCORD_TOKEN"
WEBHOOK = "DEALER_DISCORD_WEBHOOK"

_FILES = {TOKEN: "discord-token.txt", WEBHOOK: "discord-webhook.txt"}


def file_of(name: str) -> Path:
    """Return the file in the user's configuration that keeps `TOKEN` or `WEBHOOK`."""
    return config_folder() / _FILES[name]


def find(name: str) -> str | None:
    """Return a secret from the environment, or else from its file, or None."""
    file = file_of(name)
    secret = os.environ.get(name, "")
    if not secret.strip() and file.is_file():
        # Notepad may save it with a BOM, or as UTF-16.
        secret = file.read_bytes().replace(b"\0", b"").decode("ascii", "ignore")
    secret = secret.strip().strip("\"'")
    if secret and not all("!" <= each <= "~" for each in secret):
        raise Refusal(f"{name} has a space or an odd character in it. Copy it from Discord again.")
    return secret or None


def save(name: str, secret: str) -> None:
    """Write a secret to its file, which is created for its owner alone to read."""
    file = file_of(name)
    file.parent.mkdir(parents=True, exist_ok=True)
    handle = os.open(file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
    with os.fdopen(handle, "w", encoding="ascii") as opened:
        opened.write(secret)
