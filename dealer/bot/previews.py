"""Carry out what a host asks for, at once or after a preview that they confirm.

The bot sends a ledger's messages as soon as they are written, and nobody can unread one.
"""

import secrets
from collections.abc import Awaitable, Callable, Iterable

from dealer.api.dealer import Dealer
from dealer.api.types import Outcome
from dealer.bot.call import Call
from dealer.bot.controls import ControlId, buttons
from dealer.bot.discord_text import escaped
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.pages import Page, changes_pages, pages_of
from dealer.english import list_of
from dealer.errors import Refusal
from dealer.remedies import SEND_THERE, offers

Write = Callable[[Dealer], Outcome]

_MOST_PREVIEWS = 50


class _Changed(Exception):
    """The ledger is no longer as it was when the preview was made."""


async def at_once(call: Call, game: HostedGame, write: Write) -> None:
    """Log something after all that the players have sent, and tell the host."""
    await call.services.inbox.take_all()
    await _log(call, game, write)


async def _log(call: Call, game: HostedGame, write: Write, token: str | None = None) -> None:
    """Log something, and tell the host. With a `token`, the ledger must still be at it."""

    def log() -> list[str | Page]:
        if token not in (None, game.dealer.page_token()):
            raise _Changed
        outcome = write(game.dealer)
        where = "" if outcome.ledger else f" of {game.name}"
        said = escaped(f"Logged as {outcome.entry_in_words}{where}.")
        return [said, *_for_the_host(game.dealer, outcome, is_shown=token is not None)]

    texts = await in_thread(log)
    for each in call.services.games.family_of(game):
        each.changed.set()
    await call.reply_with_all(texts)


async def after_a_preview(
    call: Call,
    game: HostedGame,
    write: Write,
    question: str,
    first: Callable[[], Awaitable[None]] | None = None,
) -> None:
    """Show what a write would do, and log it if the host confirms. `first` comes before both."""
    await (first or call.services.inbox.take_all)()

    def preview() -> tuple[str, list[str | Page]]:
        outcome = write(game.dealer.using(dry_run=True))
        pages = [*messages_in(outcome), *_for_the_host(game.dealer, outcome)]
        return game.dealer.page_token(), pages

    token, pages = await in_thread(preview)

    async def go_ahead(press: Call) -> None:
        await (first or call.services.inbox.take_all)()
        try:
            await _log(press, game, write, token)
        except _Changed:
            await press.reply("Something has been logged since that preview. Here is a new one.")
            await after_a_preview(press, game, write, question, first)

    await ask_to_confirm(call, pages, f"{game.name}: {question}", go_ahead)


async def ask_to_confirm(
    call: Call,
    pages: Iterable[str | Page],
    question: str,
    go_ahead: Callable[[Call], Awaitable[None]],
) -> None:
    """Show a preview and then a question, with buttons to go ahead and to leave it."""
    waiting = call.services.previews
    if len(waiting) >= _MOST_PREVIEWS:
        del waiting[next(iter(waiting))]
    control = ControlId("go", "", secrets.token_hex(8))
    waiting[control.about] = go_ahead
    await call.reply_with_all(pages)
    view = buttons({"Go ahead": control, "Leave it": control._replace(action="stop")})
    await call.reply(f"{escaped(question)} Nothing is logged or sent yet.", view)


def messages_in(outcome: Outcome) -> list[str]:
    """Return the posts that an outcome would send, and a line on who would get a PM."""
    posts = [message.text for message in outcome.messages if message.to is None]
    readers = list(dict.fromkeys(filter(None, (message.to for message in outcome.messages))))
    lead = ["**This would be posted:**"] if posts else []
    return lead + posts + ([escaped(f"PMs would go to {list_of(readers)}.")] if readers else [])


def _for_the_host(dealer: Dealer, outcome: Outcome, *, is_shown: bool = False) -> list[str | Page]:
    """Return any briefing and warnings, and what a correction changes unless that `is_shown`."""
    changes = []
    if outcome.changes and not is_shown:
        changes = changes_pages(dealer.changes_page(outcome), len(outcome.changes["messages"]))
    # The bot itself sends another ledger's messages.
    warnings = [escaped(each) for each in dealer.warnings() if not offers(each, SEND_THERE)]
    return [*changes, *pages_of(outcome.briefing_page(), "briefing"), *warnings]


async def _go(call: Call) -> None:
    go_ahead = call.services.previews.pop(call.control.about, None)
    if go_ahead is None:
        raise Refusal("That preview is closed, so the button did nothing. Give the command again.")
    await go_ahead(call)


async def _stop(call: Call) -> None:
    was_open = call.services.previews.pop(call.control.about, None)
    await call.reply("Nothing is changed." if was_open else "That preview is closed already.")


HOST_ACTIONS = {"go": _go, "stop": _stop}
