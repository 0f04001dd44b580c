"""Answering a press of a button, a pick from a menu, or a form."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from dealer.api.dealer import Dealer
from dealer.bot import controls
from dealer.bot.controls import Press
from dealer.bot.hosted_game import Table
from dealer.bot.inbox import Flood, Inbox, letter_of
from dealer.bot.players import Letter, Player
from dealer.bot.post import TROUBLE, Post, as_text
from dealer.errors import DealerError, Refusal

_STALE = "That was for an earlier turn, so it did nothing."
_FOR_HOSTS = ("accept", "dismiss", "approve", "decline")


class Presses:
    def __init__(self, tables: Sequence[Table], post: Post, inbox: Inbox) -> None:
        self._tables = tables
        self._post = post
        self._inbox = inbox
        self._requests = Flood(at_once=3, seconds_each=600)

    async def answer(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        press = Press.read(str(data.get("custom_id", "")))
        table = next((each for each in self._tables if each.seating.key == press.table), None)
        try:
            if table is None:
                raise Refusal("That game is not being dealt now, so that did nothing.")
            reply = await self._in_turn(interaction, table, press, data)
            table.changed.set()
        except Refusal as refusal:
            reply = as_text(refusal.cause)
        except DealerError as error:
            await self._post.report(str(error))
            reply = "Something is wrong on my side, so that did nothing. The dealer has been told."
        if reply:
            await _tell(interaction, reply)

    async def _in_turn(
        self, interaction: discord.Interaction, table: Table, press: Press, data: dict[str, Any]
    ) -> str | None:
        """In line with the sender's DMs, so that no resolve or second press can overtake it."""
        if press.action in ("form", "join"):  # These answer with a form or a menu.
            await table.look()
            return await self._act(interaction, table, press, data)
        # Discord waits only three seconds.
        deferring = asyncio.create_task(interaction.response.defer())
        try:
            async with self._inbox.locks[interaction.user.id]:
                await table.look()
                return await self._act(interaction, table, press, data)
        finally:
            with suppress(*TROUBLE):
                await deferring

    async def _act(
        self, interaction: discord.Interaction, table: Table, press: Press, data: dict[str, Any]
    ) -> str | None:
        user = interaction.user.id
        if press.action in _FOR_HOSTS:
            if user not in self._post.hosts:
                raise Refusal("Only a host may do that.")
            return await table.do(_as_host, table, press)
        if press.action in ("join", "seat"):
            return await self._join(interaction, table, data.get("values", []))
        name = table.seating.player(user)
        if name is None:
            raise Refusal("You have no seat in that game, so that did nothing.")
        letter = Letter(user, "", interaction.created_at, f"discord:{interaction.id}")
        if not await self._inbox.allows(letter):
            return "That is too many at once, so it did nothing."
        if press.action in ("yes", "no"):
            player = Player(table, name, self._post)
            return await table.do(player.confirm, press.about, is_right=press.action == "yes")
        if press.action == "game":
            return await self._choose_game(table, user, int(press.about))
        offers = await table.do(table.dealer.offers, name)
        offer = next((each for each in offers if controls.tag_of(each) == press.detail), None)
        if offer is None or press.about != table.seating.turn:
            return _STALE
        if press.action == "form":
            await interaction.response.send_modal(controls.form(offer, press))
        elif press.action == "typed":
            await self._inbox.hand_to(table, replace(letter, text=controls.typed_in(data)))
        elif move := controls.move_from(offer, data.get("values", [])):
            await self._inbox.hand_to(table, replace(letter, move=move))
        else:
            return _STALE
        return None

    async def _choose_game(self, table: Table, user: int, message: int) -> str | None:
        """It counts from when it was sent."""
        for each in self._tables:
            if await each.do(each.dealer.has_taken, f"discord:{message}"):
                return f"That message has gone to {as_text(each.name)} already."
        try:
            original = await (await self._post.dm(user)).fetch_message(message)
        except discord.NotFound:
            return "That message is gone. Send it again."
        await self._inbox.hand_to(table, letter_of(original))
        return None

    async def _join(
        self, interaction: discord.Interaction, table: Table, picked: list[str]
    ) -> str | None:
        seating = table.seating
        user = interaction.user
        if name := seating.player(user.id):
            return f"You are {as_text(name)} already."
        if not picked and seating.unlinked:
            view = controls.menu(
                "Who are you?", Press("seat", seating.key), {n: n for n in seating.unlinked}
            )
            await interaction.response.send_message("Pick your seat.", view=view, ephemeral=True)
            return None
        if not picked and not (await table.do(table.dealer.situation)).takes_newcomers:
            return "Every seat is taken."
        if not self._requests.allows(user.id, interaction.created_at):
            return "The host has been asked already."
        if not picked:
            await interaction.response.defer()
        name = picked[0] if picked else user.name
        approve = Press("approve", seating.key, str(user.id), name)
        view = controls.buttons({"Approve": approve, "Decline": approve._replace(action="decline")})
        asking = f"{table.name}: the account {user.name} (id {user.id}) asks to play as {name}."
        if not await self._post.tell_hosts(as_text(asking), view):
            return "I could not reach the host. Try again later."
        return "I have asked the host. Once they approve, your messages come by DM."


def _as_host(table: Table, press: Press) -> str:
    dealer = table.dealer
    if press.action == "accept":
        return f"Logged as entry {dealer.settle(int(press.about)).seq}."
    if press.action == "dismiss":
        dealer.dismiss([int(press.about)])
        return "Dismissed."
    if press.action == "decline":
        return "Declined."
    with dealer.transaction():
        _link(dealer, press.detail, int(press.about))
    return f"{as_text(press.detail)} is linked."


def _link(dealer: Dealer, name: str, user: int) -> None:
    """A newcomer's name must not be taken for any seat's, however it is spelt."""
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
    dealer.alias(name, str(user))


async def _tell(interaction: discord.Interaction, text: str) -> None:
    if interaction.response.is_done():
        await interaction.followup.send(text, ephemeral=True)
    else:
        await interaction.response.send_message(text, ephemeral=True)
