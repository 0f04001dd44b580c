"""A slash command for each simple command that `dealer/api/commands.py` declares."""

from typing import Any

from dealer.api import command_spec
from dealer.api.commands import COMMANDS
from dealer.api.dealer import Dealer
from dealer.api.text import listed
from dealer.api.types import Outcome
from dealer.bot import previews
from dealer.bot.call import Call
from dealer.bot.hosted_game import HostedGame
from dealer.bot.slash_commands import WHICH, Option, Parameter, SlashCommand, player_names

_FOR_THE_WHOLE_SEASON = ("substitute", "alias")  # What a season takes, its matches follow.
_ACCOUNT = Parameter("account", str, False, Option("The newcomer's account: a mention, or an id."))


def slash_commands() -> list[SlashCommand]:
    """Return them all: a season's under `/season`, and the rest under `/host`."""
    return [_as_slash(command) for command in COMMANDS.values()]


def _as_slash(command: command_spec.Command) -> SlashCommand:
    lists = {each.name for each in command.parameters if each.is_list}
    newcomer = next((e.name for e in command.parameters if e.field.kind == "newcomer"), None)

    def fits(game: HostedGame) -> bool:
        if command.name in _FOR_THE_WHOLE_SEASON and game.seating.season:
            return False
        is_its_kind = game.now.is_season or not command.is_for_seasons
        return is_its_kind and command.form.is_offered(game.now)

    async def run(call: Call, game: HostedGame, **given: Any) -> None:
        account = given.pop(_ACCOUNT.name, None) if newcomer else None
        values: dict[str, Any] = given | {
            name: listed(given[name]) for name in lists & given.keys()
        }

        def write(dealer: Dealer) -> Outcome:
            if command.is_for_seasons:
                dealer.check_is_season()
            if account:
                dealer.check_account_is_free(account)
            at = call.services.inbox.now()
            outcome = dealer.run(command.name, at=at, **values)
            # It is a second write, since a season's matches get the newcomer only after the first.
            if newcomer and account and not dealer.session.dry_run:
                dealer.alias(values[newcomer], account, at=at)
            return outcome

        # At the desk a post can be looked at before it is sent. Here a roster's would go at once.
        if command.form.preview or command.is_for_seasons:
            await previews.after_a_preview(call, game, write, f"{command.form.title}?")
        else:
            await previews.at_once(call, game, write)

    parameters = [
        *map(_as_parameter, command.parameters),
        *([_ACCOUNT] if newcomer else []),
        Parameter("game", HostedGame, False, Option(WHICH, fits=fits)),
    ]
    name = command.name if command.is_for_seasons else f"host {command.name}"
    return SlashCommand(name, command.help, parameters, run)


def _as_parameter(each: command_spec.Parameter) -> Parameter:
    field = each.field
    kind = bool if each.is_tick else int if each.is_number else str
    help_text = field.label if field.kind == "paragraph" else field.help
    names = player_names if field.kind.startswith("player") or each.is_list else None
    return Parameter(each.name, kind, each.is_required, Option(help_text, names))
