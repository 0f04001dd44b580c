"""Sign-ups with a button, for a season or a game that has no ledger yet.

They are kept in the bookmarks, by channel. Nobody has a seat until a host opens the ledger.
"""

from dealer.api.text import check_names, fold
from dealer.bot import controls
from dealer.bot.call import Action, Call
from dealer.bot.controls import ControlId, buttons
from dealer.bot.discord_text import NOTICE, escaped
from dealer.bot.slash_commands import SlashCommand, slash
from dealer.english import list_of
from dealer.errors import Refusal

COMMANDS: list[SlashCommand] = []

_MOST_SIGN_UPS = 200


@slash("season signups", COMMANDS)
async def open_sign_ups(call: Call) -> None:
    """Post a button here for players to sign up with, or see who has."""
    channel = call.interaction.channel_id
    if call.interaction.guild_id is None or channel is None:
        raise Refusal("Give that command in the channel where players should sign up.")
    bookmarks = call.services.bookmarks
    names = bookmarks.get("sign-ups", channel)
    if names is None:
        control = ControlId("sign up", "")
        view = buttons({"Sign up": control, "Withdraw": control._replace(action="withdraw")})
        text = f"{NOTICE} Sign-ups are open. Press the button, and say what you want to be called."
        await call.services.messenger.channel(channel).send(text, view=view)
        _save(call, {})
    so_far = (
        f"Signed up: {list_of(names.values())}."
        if names
        else "The button is up. Nobody has pressed it yet."
    )
    await call.reply(f"{escaped(so_far)} To begin, use `/season new` or `/host new` here.")


def accounts_of(call: Call, players: list[str]) -> dict[str, int | None]:
    """Return each player's account, where they signed up here. By default it is all who did."""
    signed = call.services.bookmarks.get("sign-ups", call.interaction.channel_id, {})
    users = {fold(name): int(user) for user, name in signed.items()}
    return {name: users.get(fold(name)) for name in players or signed.values()}


def close(call: Call) -> None:
    """End the sign-ups in the channel of a command."""
    _save(call, None)


def _signed_up(call: Call) -> dict[str, str]:
    names = call.services.bookmarks.get("sign-ups", call.interaction.channel_id)
    if names is None:
        raise Refusal("Sign-ups are closed. Ask the host if you can still join.")
    return dict(names)


def _save(call: Call, names: dict[str, str] | None) -> None:
    call.services.bookmarks.set("sign-ups", call.interaction.channel_id, names)
    call.services.bookmarks.save()


async def _ask_for_a_name(call: Call) -> None:
    start = _signed_up(call).get(str(call.user), call.interaction.user.display_name)
    control = call.control._replace(action="named")
    await call.open_form(controls.form("Sign up", "Your name in the game", control, start))


async def _take_the_name(call: Call) -> None:
    name = " ".join(call.typed.split())
    names = _signed_up(call) | {str(call.user): name}
    if len(names) > _MOST_SIGN_UPS:
        raise Refusal("The list is full. Ask the host.")
    check_names(names.values())
    _save(call, names)
    await call.reply(f"You are signed up as **{escaped(name)}**. I will write when play begins.")


async def _withdraw(call: Call) -> None:
    _save(call, {user: name for user, name in _signed_up(call).items() if user != str(call.user)})
    await call.reply("You are not on the list now.")


ACTIONS: dict[str, Action] = {
    "sign up": _ask_for_a_name,
    "named": _take_the_name,
    "withdraw": _withdraw,
}
