"""The loops that keep one game going: its messages, its notices, its timer and its resolves."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

from discord.utils import utcnow

from dealer.bot.controls import ControlId, buttons
from dealer.bot.discord_errors import TRANSIENT_ERRORS, describe_error
from dealer.bot.discord_text import NOTICE, escaped
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.messenger import Messenger
from dealer.bot.outbox_delivery import Sender
from dealer.bot.review_notices import ReviewNotice, review_notices
from dealer.bot.services import Services
from dealer.bot.setup_checks import SetupChecks
from dealer.bot.turn_notices import TurnNotices
from dealer.errors import DealerError, StillHeld, describe_bug

_LOOK_EVERY = 0.25  # Seconds between checks for what another door has logged.
_WAIT_AFTER_TROUBLE = 2
_TIMED_OUT = f"{NOTICE} Your time ran out, so I made the default move for you."
_FOR_A_HOST_WHO_PLAYS = (
    f"{NOTICE} A message waits for a host. `/host review` shows it, but you are playing, "
    "and it may be a rival's secret."
)


class Scheduler:
    """The background work for one game."""

    def __init__(self, game: HostedGame, services: Services) -> None:
        self.game = game
        self.sender = Sender(game, services.games, services.messenger)
        self.setup = SetupChecks(game, services)
        self._services = services
        self._messenger = services.messenger
        self._turn_notices = TurnNotices(game, services.games, services.messenger)
        self._reviewed: object = None  # The ledger's version when what waits was last listed.
        self._to_review: list[ReviewNotice] = []
        seconds = services.bookmarks.get("timer", game.key, services.options.timer)
        game.timer = timedelta(seconds=seconds) if seconds else None
        game.ends_breaks = services.options.resolving != "command"

    async def run(self) -> None:
        """Run until cancelled. Each job has its own loop, so that none holds up a receipt."""
        try:
            await asyncio.gather(
                keep_doing(self._send, self._messenger, self.game.name, pause=0),
                *(
                    keep_doing(job, self._messenger, self.game.name)
                    for job in (self._advance, self._tell_players, self._show_held, self.setup.run)
                ),
            )
        finally:
            self.sender.stop()

    async def _send(self) -> None:
        game = self.game
        game.changed.clear()
        await self.sender.start_sending()
        with suppress(TimeoutError):
            # Not wait_for, which can swallow the cancellation that stops the bot.
            async with asyncio.timeout(_LOOK_EVERY):
                await game.changed.wait()

    async def _tell_players(self) -> None:
        game = self.game
        await game.refresh()
        is_open = not (game.now.over or game.now.read_only or game.seating.dealer_answers)
        if is_open and self.sender.is_up_to_date and not self._is_past_the_deadline():
            inbox = self._services.inbox
            unread = {n for n, user in game.seating.users.items() if inbox.may_have_more_from(user)}
            await self._turn_notices.send(but_for=self.sender.pending_readers, unread=unread)

    async def _show_held(self) -> None:
        """Show the hosts each held message, question and contract once, and each warning.

        A host who is in a game with any of its players is not shown their words unasked.
        """
        game = self.game
        players = set(game.seating.users.values())
        tables = (set(e.seating.users.values()) for e in self._services.games if not e.now.over)
        playing = self._messenger.hosts & players.union(
            *(each for each in tables if each & players)
        )
        if self._reviewed != game.version:
            version = game.version
            waiting = await in_thread(game.dealer.waiting) if game.now.to_review else None
            self._to_review = list(review_notices(game, waiting)) if waiting else []
            self._reviewed = version
            for warning in await in_thread(game.dealer.warnings):
                tell = self._messenger.log if playing else self._messenger.report
                tell(f"{game.name}: {getattr(warning, 'cause', warning)}")
        others = self._messenger.hosts - playing
        for kind, seq, text, view in self._to_review:
            for host in others:
                await self._messenger.say_once((game.key, kind, seq), host, text, view)
            if not others:
                await self._messenger.tell_hosts((game.key, kind, seq), _FOR_A_HOST_WHO_PLAYS)

    # Moving play on

    async def _advance(self) -> None:
        """Resolve the round or end the turn if that is due, or else tell the hosts what is."""
        game = self.game
        await game.refresh()
        now = game.now
        if now.over or now.read_only or now.is_season or now.paused or now.takes_newcomers:
            return
        if game.turn_ends and game.channel and self.sender.is_failing(None):
            game.restart_timer()  # Nobody can see whose turn it is.
        if game.seating.dealer_answers:
            await self._tell_hosts("waits for you to judge it. Use /host submit for each player")
        elif self._is_due():
            await self._resolve()
        elif self._is_past_the_deadline():
            await self._tell_hosts("is past its deadline", can_resolve=True)
        elif now.simultaneous and not now.waiting_for:
            await self._tell_hosts("has all its moves in", can_resolve=True)
        elif not (now.simultaneous or now.to_move or game.turn_ends):
            await self._tell_hosts("waits for you to move play on", can_resolve=True)

    @property
    def _is_timed(self) -> bool:
        """Whether a table waits on the timer. A typo that nobody has confirmed must not stop it."""
        return self.game.turn_ends is not None

    def _is_past_the_deadline(self) -> bool:
        deadline = self.game.now.deadline
        return deadline is not None and utcnow() > deadline

    def _is_due(self) -> bool:
        game = self.game
        ends = game.turn_ends
        if ends and utcnow() >= ends and self._services.is_connected:
            return True
        if game.seating.was_reopened and game.now.simultaneous:  # The host is mending it.
            return False
        resolving = self._services.options.resolving
        # If few were asked in secret, going on early would tell the others so.
        may_go_early = resolving == "all-in" and not game.seating.hides_who_is_asked
        are_all_in = game.now.simultaneous and not game.now.waiting_for
        is_on_time = resolving != "command" and self._is_past_the_deadline()
        return not game.now.paused and (is_on_time or (may_go_early and are_all_in))

    async def _resolve(self) -> None:
        game = self.game
        inbox = self._services.inbox
        try:
            await in_thread(
                game.dealer.using(dry_run=True).resolve, force=True, anyway=self._is_timed
            )
            await inbox.read_everything(game)
            await game.refresh()
            await self._show_held()  # The resolve takes a late move off the queue.
            if self._is_due() and not game.now.over:
                timed_out = game.now.to_move if game.is_live and game.turn_ends else []
                occasion = "timed out", game.key, str(game.seating.turn_opened)
                if await in_thread(self._resolve_unless_changed, game.seating.turn_opened):
                    game.changed.set()
                    if len(timed_out) == 1 and (user := game.seating.users.get(timed_out[0])):
                        await self._messenger.say_once(occasion, user, _TIMED_OUT, game=game)
        except StillHeld:
            await self._tell_hosts("is due, but I am waiting for you to settle what is held")
            await asyncio.sleep(_WAIT_AFTER_TROUBLE)
        game.changed.set()

    def _resolve_unless_changed(self, turn_opened: object) -> bool:
        dealer = self.game.dealer
        with dealer.transaction():
            now = dealer.situation()
            before = self.game.now
            is_unchanged = (now.deadline, now.waiting_for) == (before.deadline, before.waiting_for)
            if is_unchanged and not now.paused and dealer.seating().turn_opened == turn_opened:
                dealer.resolve(force=True, anyway=self._is_timed, at=self._services.inbox.now())
                return True
        return False

    async def _tell_hosts(self, what: str, *, can_resolve: bool = False) -> None:
        game = self.game
        seating = game.seating
        occasion = (
            game.key,
            what,
            seating.occasion,
            str(seating.turn_opened),
            str(game.now.deadline) * self._is_past_the_deadline(),
        )
        text = f"{NOTICE} {escaped(game.name)}: {escaped(game.now.headline)} {what}."
        view = buttons({"Resolve…": ControlId("resolve", game.key, seating.occasion)})
        await self._messenger.tell_hosts(occasion, text, view if can_resolve else None)


async def keep_doing(
    job: Callable[[], Awaitable[None]], messenger: Messenger, about: str, pause: float | None = None
) -> None:
    """Do a job again and again, with a pause between. If it fails, report that and go on."""
    while True:
        try:
            await job()
        except DealerError as error:
            messenger.report(f"{about}: {error}")
        except TRANSIENT_ERRORS as trouble:
            messenger.log(f"{about}: trouble with Discord ({describe_error(trouble)}).")
        except Exception as bug:  # One game's bug must not stop the others.
            messenger.report(f"{about}: there is a bug at {describe_bug(bug)}")
        else:
            await asyncio.sleep(_LOOK_EVERY if pause is None else pause)
            continue
        await asyncio.sleep(_WAIT_AFTER_TROUBLE)
