"""A host's slash commands and buttons for a game in play: looking, reviewing and resolving."""

from dataclasses import replace
from datetime import timedelta
from typing import Annotated

from dealer.api.dealer import Dealer
from dealer.api.types import Outcome
from dealer.bot import controls
from dealer.bot.call import Action, Call
from dealer.bot.discord_text import escaped
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.inbox import Unread
from dealer.bot.pages import log_pages, pages_of
from dealer.bot.player_conversation import STALE
from dealer.bot.previews import after_a_preview, at_once
from dealer.bot.review_notices import review_notices
from dealer.bot.slash_commands import (
    Current,
    LatestMatch,
    Option,
    Player,
    Running,
    SlashCommand,
    UnderReview,
    slash,
)
from dealer.english import list_of
from dealer.errors import Refusal

COMMANDS: list[SlashCommand] = []

Entry = Annotated[int, Option("The entry's number.")]
Anyway = Annotated[bool, Option("Go ahead, though I have refused it once.")]

_TIMERS = range(5, 86_401)  # In seconds.


# Looking


@slash("host status", COMMANDS)
async def status(call: Call, game: Current) -> None:
    """See how a game stands, with its secrets."""
    await call.reply_with_all(pages_of(await in_thread(game.dealer.status_page), "status"))


@slash("host log", COMMANDS)
async def log(call: Call, game: Current) -> None:
    """See the latest entries, with the numbers that a correction needs."""
    rows = [row for row in await in_thread(game.dealer.log) if row["event"] != "sent"]
    await call.reply_with_all(log_pages(rows, await in_thread(game.dealer.log_page, rows)))


@slash("host explain", COMMANDS)
async def explain(
    call: Call,
    game: LatestMatch,
    round: Annotated[int | None, Option("By default, the last.")] = None,
) -> None:
    """See a round step by step, with its secrets."""
    page = await in_thread(game.dealer.explain_page, round=round)
    await call.reply_with_all(pages_of(page, "explanation"))


# What waits for the host


@slash("host review", COMMANDS)
async def review(call: Call) -> None:
    """See each held message, question and contract that waits, with its buttons."""
    await call.services.inbox.take_all()
    games = [game for game in call.services.games if game.now.to_review]
    notices = [
        notice
        for game in games
        for notice in review_notices(game, await in_thread(game.dealer.waiting))
    ]
    for notice in notices:
        await call.reply(notice.text, notice.view)
    if not notices:
        await call.reply("Nothing waits for you.")


@slash("host means", COMMANDS)
async def means(
    call: Call,
    game: UnderReview,
    entry: Entry,
    meaning: Annotated[str | None, Option("In plain words, such as: bid 5.")] = None,
    into: Annotated[HostedGame | None, Option("The ledger that it is for, if another.")] = None,
    anyway: Anyway = False,
) -> None:
    """Say what a held message means, or which ledger it is for."""
    name = into.name if into else None
    await _settle(call, game, entry, meaning, into=name, anyway=anyway)


async def _settle(
    call: Call,
    game: HostedGame,
    entry: int,
    meaning: str | None,
    *,
    into: str | None = None,
    anyway: bool = False,
) -> None:
    """Take a held message. If that corrects a result, the host sees so first."""
    others = [each.dealer for each in call.services.games.unrelated_to(game)]

    def write(dealer: Dealer) -> Outcome:
        return dealer.settle_among(others, entry, meaning, into=into, anyway=anyway)

    if (await in_thread(write, game.dealer.using(dry_run=True))).changes:
        await after_a_preview(call, game, write, "Take it, and correct the results?")
    else:
        await at_once(call, game, write)


@slash("host reply", COMMANDS)
async def reply(
    call: Call,
    game: UnderReview,
    entry: Entry,
    text: Annotated[str, Option("Your answer.")],
    ruling: Annotated[bool, Option("Post it for everyone, without the asker's words.")] = False,
) -> None:
    """Answer a question, in private or with a ruling."""
    await at_once(call, game, lambda dealer: dealer.reply(entry, text, public=ruling))


def _opening_a_form(title: str, label: str, then: str) -> Action:
    async def open_form(call: Call) -> None:
        await call.open_form(controls.form(title, label, call.control._replace(action=then), ""))

    return open_form


async def _on_a_notice(call: Call) -> None:
    """Do what a button or a form under a review notice stands for."""
    game = call.game
    entry = int(call.control.about)
    action = call.control.action
    if action in ("accept", "meant"):
        await _settle(call, game, entry, call.typed or None)
    elif action in ("replied", "ruled"):
        await reply(call, game, entry, call.typed, ruling=action == "ruled")
    elif action == "dismiss":
        await at_once(call, game, lambda dealer: dealer.dismiss([entry]))
    elif action == "unanswered":
        await at_once(call, game, lambda dealer: dealer.dismiss_question(entry))
    elif action == "confirm":
        await at_once(call, game, lambda dealer: dealer.confirm_contract(entry))
    else:
        await at_once(call, game, lambda dealer: dealer.decline_contract(entry))


# Moving play on


@slash("host resolve", COMMANDS)
async def resolve(
    call: Call,
    game: Running,
    force: Annotated[bool, Option("Go on without those who have sent nothing.")] = False,
    anyway: Annotated[bool, Option("Go on without held or unread messages.")] = False,
) -> None:
    """Close the round or the turn."""
    inbox = call.services.inbox

    async def read_everything() -> None:
        try:
            await inbox.read_everything(game)
        except Unread as refusal:
            if not anyway:
                raise Refusal(f'{refusal.cause} Wait, or give "anyway".') from None

    def write(dealer: Dealer) -> Outcome:
        missing = dealer.situation().waiting_for
        outcome = dealer.resolve(force=force, anyway=anyway, at=inbox.now())
        without = f"This goes ahead without a move from {list_of(missing)}." if missing else ""
        return replace(outcome, briefing=f"{without}\n{outcome.briefing}".strip())

    if contracts := await in_thread(game.dealer.contracts_page):
        await call.reply_with_all(pages_of(contracts, "contracts"))
    await after_a_preview(call, game, write, "Move play on?", read_everything)


async def _resolve_from_a_notice(call: Call) -> None:
    if call.control.about != call.game.seating.occasion:
        raise Refusal(STALE)
    await resolve(call, call.game, force=True)


@slash("host submit", COMMANDS)
async def submit(
    call: Call,
    game: Running,
    player: Player,
    text: Annotated[str, Option("Their move, or what you judge of them.")],
    anyway: Anyway = False,
) -> None:
    """Log a move for a player."""
    now = call.services.inbox.now
    await at_once(call, game, lambda dealer: dealer.submit(player, text, anyway=anyway, at=now()))


@slash("host timer", COMMANDS)
async def timer(
    call: Call, game: Running, seconds: Annotated[int, Option("For each turn, or 0 for none.")]
) -> None:
    """Give each turn of a live game a time, after which its default move is made."""
    if seconds and seconds not in _TIMERS:
        raise Refusal(f"Give {_TIMERS[0]} to {_TIMERS[-1]:,} seconds, or 0 for no timer.")
    if game.now.is_season:
        raise Refusal("A season has no turns. Name one of its matches.")
    call.services.bookmarks.set("timer", game.key, seconds)
    game.timer = timedelta(seconds=seconds) or None
    game.restart_timer()
    each = f"each turn has {seconds} seconds" if seconds else "turns have no timer"
    await call.reply(escaped(f"In {game.name}, {each}."))


HOST_ACTIONS: dict[str, Action] = {
    "resolve": _resolve_from_a_notice,
    "means": _opening_a_form("What it means", "In plain words, such as: bid 5", then="meant"),
    "reply": _opening_a_form("Your reply", "Only its sender reads this", then="replied"),
    "ruling": _opening_a_form("Your ruling", "Posted without the question", then="ruled"),
    **dict.fromkeys(("accept", "meant", "replied", "ruled"), _on_a_notice),
    **dict.fromkeys(("dismiss", "unanswered", "confirm", "refuse"), _on_a_notice),
}
