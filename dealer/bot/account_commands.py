"""The slash commands for what players owe and are owed: transfers, contracts and settlements."""

from dataclasses import replace
from typing import Annotated

from dealer.api.dealer import Dealer
from dealer.api.types import Outcome
from dealer.bot.call import Call
from dealer.bot.host_commands import Anyway
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.previews import after_a_preview
from dealer.bot.services import Services
from dealer.bot.slash_commands import Finished, Option, Player, Season, SlashCommand, slash
from dealer.english import list_of
from dealer.errors import Refusal

COMMANDS: list[SlashCommand] = []


async def _holdings(_: Services, games: list[HostedGame]) -> list[str]:
    return [name for game in games for name in await in_thread(game.dealer.tradable)]


@slash("host transfer", COMMANDS)
async def transfer(
    call: Call,
    game: Season,
    giver: Player,
    taker: Player,
    amount: Annotated[str, Option("Such as 2, or 5m.")],
    holding: Annotated[str, Option("What is paid, such as garnets.", _holdings)],
    anyway: Anyway = False,
) -> None:
    """Pay one player from another."""

    def write(dealer: Dealer) -> Outcome:
        return dealer.transfer(
            giver, taker, holding, amount, anyway=anyway, at=call.services.inbox.now()
        )

    await after_a_preview(call, game, write, f"Pay {taker} {amount} {holding} from {giver}?")


@slash("season end-contract", COMMANDS)
async def end_contract(
    call: Call,
    game: Season,
    code: Annotated[str, Option("The contract's code, or its entry's number.")],
    how: Annotated[str, Option("How it ended. Its signers are told.")],
) -> None:
    """End a contract."""
    await after_a_preview(call, game, lambda dealer: dealer.end_contract(code, how), "End it?")


@slash("season settle", COMMANDS)
async def settle(call: Call, match: Finished) -> None:
    """Post a finished match's gains and losses to its season."""
    season = call.services.games.season_of(match)
    if season is match:
        raise Refusal(f"{match.name} is no match of a season that I deal.")

    def write(dealer: Dealer) -> Outcome:
        outcome, _, at_risk = dealer.settle_match(match.dealer, at=call.services.inbox.now())
        if outcome is None:
            raise Refusal("That is settled already, so nothing is posted.")
        facing = f"Facing elimination: {list_of(at_risk)}. " if at_risk else ""
        return replace(outcome, briefing=f"{facing}Nobody is out until you use /season eliminate.")

    await after_a_preview(call, season, write, f"Settle {match.name}?")
