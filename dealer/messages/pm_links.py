"""The address of a forum's form for a new PM, filled in for one message."""

import re
from urllib.parse import quote

from dealer.messages.compose import Message

_LONGEST = 2000  # Some browsers and forums refuse a longer address.


def link_for(pm_link: str | None, message: Message) -> str | None:
    """Return the setting `pm_link` with a PM's reader, subject and text, or None for a post.

    A text that would make the address too long is left out, for the host to paste.
    """
    if not pm_link or message.to is None:
        return None
    values = {"name": message.to, "subject": message.subject, "text": message.text}
    link = _filled(pm_link, values)
    return link if len(link) <= _LONGEST else _filled(pm_link, values | {"text": ""})


def _filled(pm_link: str, values: dict[str, str]) -> str:
    def encoded(field: re.Match[str]) -> str:
        return quote(values[field[1]], safe="", errors="replace")

    return re.sub(r"\{(name|subject|text)\}", encoded, pm_link)
