"""The DMs, with their buttons, that show a host a held message, a question or a contract."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import discord

from dealer.api.types import Waiting
from dealer.bot.controls import ControlId, buttons
from dealer.bot.discord_text import escaped
from dealer.bot.hosted_game import HostedGame
from dealer.english import list_of

_LONGEST_QUOTE = 900


class ReviewNotice(NamedTuple):
    """One DM to a host, about entry `seq`."""

    kind: str
    seq: int
    text: str
    view: discord.ui.View


def review_notices(game: HostedGame, waiting: Waiting) -> Iterator[ReviewNotice]:
    """Yield a notice for each thing that waits in this game's own ledger."""
    for kind, items in waiting._asdict().items():
        for item in (each for each in items if each["ledger"] == game.dealer.path.stem):
            what, lines, actions = _DESCRIBERS[kind](item)
            heading = f"{game.name}, entry {item['seq']}: {what}"
            text = "\n".join([heading, item["text"][:_LONGEST_QUOTE], *filter(None, lines)])
            controls = {
                label: ControlId(action, game.key, str(item["seq"]))
                for label, action in actions.items()
            }
            yield ReviewNotice(kind, item["seq"], escaped(text), buttons(controls))


Description = tuple[str, list[str], dict[str, str]]  # What it is, more lines, and each button.


def _held(held: dict[str, Any]) -> Description:
    lines = [held["why"][:400], "\n".join(held["notes"])[:400]]
    actions = {"Dismiss": "dismiss"}
    if held["suggestion"]:
        lines.append(f"Suggested: {held['suggestion']['text'][:200]}")
        actions = {"Accept": "accept", **actions}
    if held["matches"]:
        lines.append(f"To say which match it is for, use /host means with entry {held['seq']}.")
    actions |= {"It means…": "means", "Reply…": "reply"}
    return f"{held['sender']} sent", lines, actions


def _question(question: dict[str, Any]) -> Description:
    actions = {"Reply…": "reply", "Post a ruling…": "ruling", "Dismiss": "unanswered"}
    return f"{question['player']} asks", [], actions


def _contract(contract: dict[str, Any]) -> Description:
    what = f"{list_of(contract['signers'])} have each signed"
    return what, [], {"Confirm": "confirm", "Refuse": "refuse"}


_DESCRIBERS = {"held": _held, "questions": _question, "contracts": _contract}
