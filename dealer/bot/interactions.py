"""Pass each slash command, button, menu and form to what handles it, and word any refusal."""

import discord

from dealer import remedies
from dealer.bot import (
    account_commands,
    correction_commands,
    host_commands,
    joining,
    opening_commands,
    player_commands,
    posting_commands,
    previews,
    sign_ups,
    simple_commands,
    slash_commands,
)
from dealer.bot.call import Call
from dealer.bot.discord_errors import TRANSIENT_ERRORS, describe_error
from dealer.bot.discord_text import escaped
from dealer.bot.services import Services
from dealer.bot.slash_commands import SlashCommand
from dealer.errors import DealerError, Refusal
from dealer.remedies import in_sentences

_ACTIONS = player_commands.ACTIONS | joining.ACTIONS | sign_ups.ACTIONS
_HOST_ACTIONS = host_commands.HOST_ACTIONS | previews.HOST_ACTIONS | joining.HOST_ACTIONS

_REMEDIES = {
    remedies.REVIEW.name: "Settle each with /host review.",
    remedies.PASS_HELD.name: 'Or use /host resolve with "anyway", which tells each sender so.',
    remedies.FORCE.name: 'To go ahead without them, give "force".',
    remedies.ACCEPT_ANYWAY.name: 'To take it all the same, give "anyway", as in /host means.',
    remedies.REOPEN_ANYWAY.name: 'If that does no harm, give "anyway".',
    remedies.HAND_ON.name: 'If that does no harm, give "anyway".',
    remedies.PAY_AGAIN.name: 'If this is another one, give "anyway".',
    remedies.VOID_LATER.name: 'To void them too, give "void_later".',
    remedies.SEE_LOG.name: "/host log lists the latest entries.",
    remedies.NAME_LEDGER.name: 'Use /host means, and give "into".',
    remedies.LIST_PLAYERS.name: 'Give "players", or first use /season signups.',
}


def all_commands() -> dict[str, SlashCommand]:
    """Return every slash command, by its name."""
    modules = (
        player_commands,
        host_commands,
        account_commands,
        correction_commands,
        opening_commands,
        posting_commands,
        joining,
        sign_ups,
    )
    declared = [command for module in modules for command in module.COMMANDS]
    return {command.name: command for command in (*declared, *simple_commands.slash_commands())}


async def answer(interaction: discord.Interaction, services: Services) -> None:
    """Act on an interaction, and show any reply to its user alone."""
    if interaction.type is discord.InteractionType.autocomplete:
        await _complete(interaction, services)
        return
    call = Call(interaction, services)
    try:
        await services.games.refresh()
        await _act(call)
    except Refusal as refusal:
        await call.reply(escaped(_worded(refusal) if call.is_from_a_host else refusal.cause))
    except DealerError as error:
        services.messenger.report(str(error))
        await call.reply("Something is wrong on my side, so that did nothing. The host is told.")
    except TRANSIENT_ERRORS as trouble:
        await call.reply(f"Discord did not let me finish ({describe_error(trouble)}). Try again.")
    except Exception:
        await call.reply("I have met a bug, and have told the host.")
        raise


async def _act(call: Call) -> None:
    action = call.control.action
    is_a_command = call.interaction.type is discord.InteractionType.application_command
    command = all_commands().get(slash_commands.named_in(call.data)[0]) if is_a_command else None
    is_for_hosts = command.is_for_hosts if command else action in _HOST_ACTIONS
    if is_for_hosts and not call.is_from_a_host:
        raise Refusal("Only a host may do that.")
    if command:
        await slash_commands.run(command, call)
    elif act := _ACTIONS.get(action) or _HOST_ACTIONS.get(action):
        await act(call)
    else:
        raise Refusal("I no longer know that, so it did nothing. /help says what I do.")


async def _complete(interaction: discord.Interaction, services: Services) -> None:
    data = dict(interaction.data or {})
    command = all_commands().get(slash_commands.named_in(data)[0])
    user = interaction.user.id
    values = await slash_commands.completions(command, data, services, user) if command else []
    choices = [discord.app_commands.Choice(name=each, value=each) for each in values]
    await interaction.response.autocomplete(choices)


def _worded(refusal: Refusal) -> str:
    """Return a refusal's text, with its remedies worded as a host's commands."""
    own = (_REMEDIES.get(each.name, str(each)) for each in refusal.remedies)
    return in_sentences(refusal.cause, own)
