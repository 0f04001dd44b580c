"""DiscordChatExporter's JSON and phpBB's XML."""

import html
import json
import re
from typing import Any
from xml.etree import ElementTree

from dealer.errors import Refusal
from dealer.intake.inbox.letter import Inbox, Letter
from dealer.intake.text import fold

_SPOKEN = ("default", "reply", "0", "19")
_SYSTEM = re.compile("pin|join|thread|recipient|call|channel")  # Discord's own notices.


def read_discord_json(text: str) -> Inbox:
    try:
        export = json.loads(text, object_hook=_lower_keys)
    except (ValueError, RecursionError) as error:
        reason = "it is nested too deeply" if isinstance(error, RecursionError) else error
        raise Refusal(f"this JSON is broken or cut short ({reason}). Export it again.") from None
    messages = export.get("messages") if isinstance(export, dict) else export
    if not isinstance(messages, list) or not all(map(_has_author, messages)):
        raise Refusal(
            'this JSON has no "messages" with authors. Export it with DiscordChatExporter.'
        )
    spoken = (message for message in messages if not _SYSTEM.search(_type(message)))
    return Inbox("Discord JSON", list(map(_discord_letter, spoken)))


def _lower_keys(fields: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in fields.items()}


def _has_author(message: object) -> bool:
    return isinstance(message, dict) and isinstance(message.get("author"), dict)


def _discord_letter(message: dict[str, Any]) -> Letter:
    author = message["author"]
    edited = message.get("timestampedited")
    return Letter(
        sender=str(author.get("name") or ""),
        when=str(edited or message.get("timestamp") or message.get("id") or ""),
        text=str(message.get("content") or ""),
        account=str(author.get("id") or ""),
        nickname=str(author.get("nickname") or ""),
        edited=bool(edited),
        bot=str(author.get("isbot")).lower() == "true",
        doubt="" if _type(message) in _SPOKEN else "It is not an ordinary message.",
    )


def _type(message: dict[str, Any]) -> str:
    return fold(str(message.get("type", "default")))


def read_phpbb_xml(text: str) -> Inbox:
    if re.search(r"<!(DOCTYPE|ENTITY)", text, re.IGNORECASE):
        raise Refusal(
            "this has a DOCTYPE or entities, which no PM export has. Export the PMs as XML or CSV."
        )
    try:
        root = ElementTree.fromstring(re.sub(r"\A\s*<\?xml[^>]*>", "", text))
    except ElementTree.ParseError as error:
        raise Refusal(f"this XML is broken or cut short ({error}). Export it again.") from None
    if _tag(root) != "phpbb":
        raise Refusal("this XML is not a phpBB export of private messages. Export them again.")
    letters = []
    for pm in (element for element in root if _tag(element) == "privmsg"):
        fields = {_tag(child): child.text or "" for child in pm}
        doubt = "The message has markup inside it that I can't read." if any(map(len, pm)) else ""
        sender, when, message = (fields.get(tag, "") for tag in ("sender", "date", "message"))
        letters.append(phpbb_letter(sender, when, message, doubt))
    return Inbox("phpBB XML", letters)


def phpbb_letter(sender: str, when: str, message: str, doubt: str = "") -> Letter:
    return Letter(html.unescape(sender), when, html.unescape(message), doubt=doubt)


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2].lower()
