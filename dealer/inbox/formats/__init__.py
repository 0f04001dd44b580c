"""Inbox files, told apart by their content."""

from collections.abc import Sequence

from dealer.errors import Refusal
from dealer.inbox.formats.copied_posts import read_copied
from dealer.inbox.formats.discord import is_discord_text, read_discord_json, read_discord_text
from dealer.inbox.formats.named_lines import read_named_lines, starts_with_a_player
from dealer.inbox.formats.phpbb import read_phpbb_xml
from dealer.inbox.formats.spreadsheets import read_sheet, read_undated_sheet
from dealer.inbox.letters import Inbox, IsPlayer, check_lines
from dealer.parsing.text import Upload, unix_lines


def read_inbox(
    file: Upload, is_player: IsPlayer, columns: Sequence[str] = (), encoding: str | None = None
) -> Inbox:
    text = file.text_in(encoding)
    try:
        return read_inbox_text(text, is_player, columns)
    except Refusal as refusal:
        raise refusal.reworded(f"{file.name}: {refusal.cause}") from None


def read_inbox_text(text: str, is_player: IsPlayer, columns: Sequence[str] = ()) -> Inbox:
    text = unix_lines(text).strip("\ufeff\n\0\x1a")
    if text.startswith("```") and text.endswith("\n```"):  # Copied out of a chat's code block.
        text = text.partition("\n")[2].removesuffix("\n```")
    start = "".join(text[:200].split())
    if start.startswith(('{"', "{}", "[{", "[]")):
        return read_discord_json(text)
    if start.startswith(("<?xml", "<phpbb", "<!")):
        return read_phpbb_xml(text)
    check_lines(text)
    if is_discord_text(text):
        return read_discord_text(text)
    # A time that a player mentions must not make these lines pass for something else.
    if starts_with_a_player(text, is_player) and (inbox := read_named_lines(text, is_player)):
        return inbox
    inbox = (
        read_sheet(text, is_player, columns)
        or read_copied(text, is_player)
        or read_undated_sheet(text, is_player, columns)
        or read_named_lines(text, is_player)
    )
    if inbox is None:
        raise Refusal(
            "I find no messages in this. "
            "It should be a table with a player and a message column, a Discord or phpBB export, "
            'copied posts that each start with a name and a time, or lines like "Ada: bid 5".'
        )
    return inbox
