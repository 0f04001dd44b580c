"""Link a Discord account to a seat: the Join button, the choice of seat, and the approval."""

from typing import Annotated

from discord.utils import utcnow

from dealer.api.dealer import Dealer
from dealer.bot import controls
from dealer.bot.bookmarks import digest_of
from dealer.bot.call import Action, Call
from dealer.bot.controls import ControlId
from dealer.bot.discord_text import NOTICE, escaped
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.messenger import Messenger
from dealer.bot.slash_commands import WHICH, Option, SlashCommand, slash
from dealer.english import list_of
from dealer.errors import Refusal

COMMANDS: list[SlashCommand] = []

_NEWCOMER = "+"  # In a control's detail, it comes before a name that has no seat yet.


async def invite(game: HostedGame, messenger: Messenger, occasion: object) -> None:
    """Post the Join button in a game's public channel."""
    if game.channel is None:
        raise Refusal("This game has no public channel to invite players in.")
    view = controls.buttons({"Join": ControlId("join", game.key)})
    awaited = escaped(list_of(game.seating.unlinked, most=10))
    who = (
        f"If you are one of these players, press Join: {awaited}."
        if awaited
        else "To play, press Join."
    )
    text = f"{NOTICE} **{escaped(game.now.title)}**. {who} The host will approve you."
    await messenger.channel(game.channel).send(text, view=view, nonce=digest_of(occasion))


_AWAITS_PLAYERS = Option(
    WHICH,
    prefers=(
        lambda game: not game.now.over,
        lambda game: bool(game.seating.unlinked) or game.now.takes_newcomers,
        lambda game: game.now.is_season,  # Whoever joins that is linked in its matches too.
    ),
)


@slash("host invite", COMMANDS)
async def invite_again(call: Call, game: Annotated[HostedGame, _AWAITS_PLAYERS]) -> None:
    """Post the Join button again, for players who have a seat but are not linked."""
    await invite(game, call.services.messenger, call.interaction.id)
    await call.reply("The invitation is posted.")


async def _join(call: Call) -> None:
    game = call.game
    _refuse_if_seated(call)
    if unlinked := game.seating.unlinked:
        seats = {controls.digest(name): name for name in unlinked}
        menus = controls.menus("Who are you?", ControlId("seat", game.key), seats)
        await call.reply("Pick your seat.", menus)
    elif game.now.takes_newcomers:
        await _ask_the_hosts(call, f"{_NEWCOMER}{call.interaction.user.name}")
    else:
        raise Refusal("Every seat is taken.")


async def _pick_a_seat(call: Call) -> None:
    _refuse_if_seated(call)
    await _ask_the_hosts(call, "".join(call.picked))


def _refuse_if_seated(call: Call) -> None:
    if name := call.game.seating.player(call.user):
        raise Refusal(f"You are {name} already.")


def _name_for(game: HostedGame, seat: str) -> str:
    """Return the name that a control's detail stands for."""
    if seat.startswith(_NEWCOMER):
        return seat.removeprefix(_NEWCOMER)
    for name in game.seating.unlinked:
        if controls.digest(name) == seat:
            return name
    raise Refusal("That seat has been taken since.")


async def _ask_the_hosts(call: Call, seat: str) -> None:
    game = call.game
    name = _name_for(game, seat)
    if not call.services.join_requests.allows(call.user, call.interaction.created_at):
        raise Refusal("The host has been asked already.")
    approve = ControlId("approve", game.key, str(call.user), seat)
    view = controls.buttons({"Approve": approve, "Decline": approve._replace(action="decline")})
    account = f"{call.interaction.user.name} (id {call.user})"
    asking = escaped(f"{game.name}: the account {account} asks to play as {name}.")
    if not await call.services.messenger.tell_hosts(call.interaction.id, asking, view):
        raise Refusal("I could not reach the host. Try again later.")
    await call.reply("I have asked the host, and will write to you when they have answered.")


async def _approve(call: Call) -> None:
    """Link the account, in a season and its running matches alike. `Membership` then greets it."""
    game = call.game
    user = int(call.control.about)
    name = _name_for(game, call.control.detail)
    await in_thread(_link, game.dealer, name, user)
    await call.services.games.refresh()
    await call.reply(f"{escaped(name)} is linked.")


async def _decline(call: Call) -> None:
    game = call.game
    user = int(call.control.about)
    if name := game.seating.player(user):
        raise Refusal(f"That account is {name} already. To replace them, use /host substitute.")
    text = f"{NOTICE} The host has declined your request to join {escaped(game.now.title)}."
    occasion = "declined", game.key, call.control.detail
    is_told = await call.services.messenger.say_once(occasion, user, text)
    await call.reply("I have told them." if is_told else "I can't DM them, so please tell them.")


def _link(dealer: Dealer, name: str, user: int) -> None:
    """Link a Discord account to a seat, or seat it as a newcomer.

    A newcomer's name must not be taken for any seat's, however it is spelt.
    """
    with dealer.transaction():
        seating = dealer.seating()
        now = dealer.situation()
        if seating.player(user):
            raise Refusal("That account has a seat already.")
        if name not in seating.unlinked:
            is_free = now.takes_newcomers and now.names.get(name) is None
            joining = next(iter(dealer.offers(name)), None) if is_free else None
            if joining is None or any(ask["kind"] != "choice" for ask in joining["asks"]):
                raise Refusal(f"There is no free seat for {name}.")
            first_choices = {ask["field"]: ask["choices"][0]["value"] for ask in joining["asks"]}
            dealer.submit(name, move=joining["move"] | first_choices)
        dealer.alias(name, str(user), at=utcnow())  # Nothing that they sent before is a move.


ACTIONS: dict[str, Action] = {"join": _join, "seat": _pick_a_seat}
HOST_ACTIONS: dict[str, Action] = {"approve": _approve, "decline": _decline}
