"""Make words safe to show on Discord, and name Discord's errors without their secrets."""

import aiohttp
import discord

# Failures that may pass if the request is tried again later.
TRANSIENT_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
OPENING_DMS_TOO_FAST = 40003
LONGEST_MESSAGE = 2_000
NOTICE = "🔔"  # Starts a message of the bot's own, which is in no ledger.

_LONGEST_QUOTE = 1_800


def escaped(words: str) -> str:
    """Return words that may be a player's, with markup escaped and cut to fit one message."""
    escaped = discord.utils.escape_markdown(words, ignore_links=False).replace("<", "\\<")
    return discord.utils.escape_mentions(escaped)[:_LONGEST_QUOTE]


def fitted(text: str) -> str:
    """Return a text cut to the length of one message, as counted in UTF-16."""
    units = text.encode("utf-16-le", "replace")[: 2 * LONGEST_MESSAGE]
    return units.decode("utf-16-le", "ignore")


def describe_error(trouble: BaseException) -> str:
    """Name an error without its own words, which may hold an address or a token."""
    if isinstance(trouble, discord.HTTPException):
        return f"error {trouble.status}, code {trouble.code}"
    return type(trouble).__name__


def is_lasting(trouble: BaseException) -> bool:
    """Return whether Discord has refused a request, and will again until someone acts."""
    is_refusal = isinstance(trouble, discord.HTTPException) and trouble.status in (400, 403, 404)
    return is_refusal and getattr(trouble, "code", None) != OPENING_DMS_TOO_FAST
