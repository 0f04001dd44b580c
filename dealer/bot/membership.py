"""Invite, greet and see off a game's players, and keep their private channels in line."""

import time

from dealer.bot import joining
from dealer.bot.discord_text import NOTICE, escaped
from dealer.bot.hosted_game import HostedGame
from dealer.bot.player_conversation import HELP
from dealer.bot.services import Services


class Membership:
    """What the bot does as one game's players come and go."""

    def __init__(self, game: HostedGame, services: Services) -> None:
        self._game = game
        self._services = services
        self._messenger = services.messenger
        self._followed: object = None  # The seats, when the private channels last matched them.

    async def update(self, *, can_post: bool) -> None:
        """Catch up with the ledger's seats. The invitation waits until the bot `can_post`."""
        await self._follow_seats()
        await self._see_off_leavers()
        if not self._game.now.over:
            if can_post:
                await self._invite()
            await self._greet()

    async def _follow_seats(self) -> None:
        channels = self._messenger.channels
        seating = self._game.seating
        seats = seating.users, seating.removed, seating.teams
        if channels and seats != self._followed and self._messenger.client.guilds:
            await channels.follow_seats(self._game)
            self._followed = seats

    async def _see_off_leavers(self) -> None:
        """DM each user who has lost their seat, since the ledger has nothing more for them.

        The bookmark has each seated user's name, and when the bot first saw them there.
        """
        game = self._game
        games = self._services.games
        bookmarks = self._services.bookmarks
        before = bookmarks.get("seated", game.key, {})
        seated = {
            user: before.get(user, [name, time.time()]) for user, name in _seated_in(game).items()
        }
        for user in before.keys() - seated.keys():
            head = games.season_of(game)
            await head.refresh()
            if game is not head and user not in _seated_in(head):
                continue  # The season tells them.
            name, since = before[user]
            label = escaped(games.label_of(game))
            text = f"{NOTICE} You are no longer playing in {label} as {escaped(name)}."
            is_told = await self._messenger.say_once(("left", game.key, since), int(user), text)
            if not (is_told or self._messenger.is_refusing(int(user))):
                seated[user] = before[user]
        if seated != before:
            bookmarks.set("seated", game.key, seated)

    async def _invite(self) -> None:
        """Post the Join button, once for each set of players who are new to the bot."""
        game = self._game
        head = self._services.games.season_of(game)
        unlinked = game.seating.unlinked
        if not (unlinked or game.now.takes_newcomers):
            return
        bookmarks = self._services.bookmarks
        invited = bookmarks.get("invited", head.key)
        if invited is None or not set(invited).issuperset(unlinked):
            bookmarks.set("invited", head.key, [*(invited or ()), *unlinked])
            try:
                await joining.invite(game, self._messenger, occasion=(head.key, unlinked))
            except BaseException:
                bookmarks.set("invited", head.key, invited)
                raise
            if unlinked:
                waiting = (
                    f"These players have yet to join, so their PMs wait: {', '.join(unlinked)}."
                )
                self._messenger.report(f"{game.name}: {waiting}")

    async def _greet(self) -> None:
        """Greet each player once. Only a message shows whether a DM is open."""
        game = self._game
        head = self._services.games.season_of(game)
        for name, user in game.seating.users.items():
            text = f"{NOTICE} I deal {escaped(head.now.title)}, and you are {escaped(name)}. {HELP}"
            is_told = await self._messenger.say_once(("hello", head.key), user, text, game=game)
            if not (is_told or self._messenger.channels) and self._messenger.is_refusing(user):
                remedy = "Ask them to allow DMs from your server, and to DM me."
                self._messenger.report(f"{head.name}: I can't DM {name}. {remedy}")


def _seated_in(game: HostedGame) -> dict[str, str]:
    """Return the name of each linked player who has not been removed, by their id as text."""
    seating = game.seating
    return {str(user): name for name, user in seating.users.items() if name not in seating.removed}
