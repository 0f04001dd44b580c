"""A host's commands, which are DMs that start with `!`."""

import asyncio
import re
from collections.abc import Callable, Sequence
from typing import Any

import discord

from dealer import remedies
from dealer.api.text import as_pastes
from dealer.api.types import Outcome
from dealer.bot.controls import Press, buttons
from dealer.bot.hosted_game import Table
from dealer.bot.inbox import Inbox
from dealer.bot.post import TROUBLE, Post, as_text
from dealer.bot.simple_commands import BY_VERB, usage, values_in
from dealer.errors import DealerError, Refusal
from dealer.remedies import in_sentences

_HELP = [
    "Commands for hosts. With several games, put the ledger's name after the command.",
    "`!status`, `!review`, `!means NUMBER TEXT`, `!invite`",
    "`!resolve`, `!resolve force`, `!resolve anyway`, `!undo`",
    *map(usage, BY_VERB.values()),
]

_FLAGS = {"resolve": ("force", "anyway"), "undo": ("anyway",)}
_REMEDIES = {
    remedies.REVIEW.name: "Settle each with !review.",
    remedies.PASS_HELD.name: "Or use !resolve anyway, which tells each sender so.",
    remedies.FORCE.name: "To go ahead without them, use !resolve force.",
    remedies.REOPEN_ANYWAY.name: "If that does no harm, use !undo anyway.",
}


def _worded(error: DealerError) -> str:
    """A refusal, with its remedies as a host's commands."""
    return in_sentences(
        error.cause, (_REMEDIES.get(each.name, str(each)) for each in error.remedies)
    )


def held_notice(table: Table, held: dict[str, Any]) -> tuple[str, discord.ui.View]:
    lines = [
        f"{table.name}, entry {held['seq']}: {held['player']} sent",
        held["text"][:900],
        held["why"][:400],
    ]
    presses = {"Dismiss": Press("dismiss", table.seating.key, str(held["seq"]))}
    if held["suggestion"]:
        lines.append(f"Suggested: {held['suggestion']['text'][:200]}")
        presses = {"Accept": presses["Dismiss"]._replace(action="accept"), **presses}
    if not held["this_round"]:
        lines.append("Its round is closed, so to take it corrects the results.")
    lines.append(f"Or say what it means: !means {held['seq']} TEXT")
    return as_text("\n".join(lines)), buttons(presses)


async def invite(table: Table, post: Post) -> None:
    if table.channel is None:
        raise Refusal("This game has no public channel to invite players in.")
    view = buttons({"Join": Press("join", table.seating.key)})
    text = (
        f"To play **{as_text(table.seating.title)}** by DM, press Join. The host will approve you."
    )
    await post.client.get_partial_messageable(table.channel).send(text, view=view)


class Hosts:
    def __init__(self, tables: Sequence[Table], post: Post, inbox: Inbox) -> None:
        self._tables = tables
        self._post = post
        self._inbox = inbox
        self._one_at_a_time = asyncio.Lock()

    async def obey(self, host: int, command: str) -> None:
        async with self._one_at_a_time:
            await self._obey(host, command)

    async def _obey(self, host: int, command: str) -> None:
        name, rest, *_ = [*command.removeprefix("!").split(maxsplit=1), "", ""]
        try:
            table, rest = self._table_named(rest.strip())
            texts = await self._carry_out(host, table, name.lower(), rest)
            texts += map(as_text, table.dealer.warnings())
            table.changed.set()
        except DealerError as error:
            texts = [as_text(_worded(error))]
        for text in texts:
            await self._post.say(host, text)

    def _table_named(self, words: str) -> tuple[Table, str]:
        for table in sorted(self._tables, key=lambda table: -len(table.name)):
            if re.match(rf"{re.escape(table.name)}(?!\S)", words, re.IGNORECASE):
                return table, words[len(table.name) :].strip()
        if len(self._tables) > 1:
            names = ", ".join(table.name for table in self._tables)
            raise Refusal(f"Put the game's name after the command: one of {names}.")
        return self._tables[0], words

    async def _carry_out(self, host: int, table: Table, name: str, rest: str) -> list[str]:
        dealer = table.dealer
        flags = rest.lower().split()
        if name in _FLAGS and not set(flags) <= set(_FLAGS[name]):
            raise Refusal(f"After !{name}, I know only: {', '.join(_FLAGS[name])}.")
        logging: dict[str, Callable[[], Any]] = {
            "undo": lambda: dealer.undo(anyway="anyway" in flags),
            "means": lambda: dealer.settle(*_number_and_text(rest)),
            "resolve": lambda: dealer.resolve(
                force="force" in flags, anyway="anyway" in flags, at=discord.utils.utcnow()
            ),
        }
        if name == "resolve":
            await self._read_every_dm(table, is_forced="force" in flags)
        if name in logging:
            return await table.do(lambda: logged(table, logging[name]()))
        if command := BY_VERB.get(name):
            values = values_in(command, rest)
            return await table.do(lambda: logged(table, dealer.run(command.name, **values)))
        if name == "status":
            return as_pastes(await table.do(dealer.status_page), "discord")
        if name == "review":
            waiting = await table.do(dealer.held)
            for held in waiting:
                await self._post.say(host, *held_notice(table, held))
            return [] if waiting else ["Nothing is held."]
        if name == "invite":
            await invite(table, self._post)
            return ["The invitation is posted."]
        return ["\n".join(_HELP)]

    async def _read_every_dm(self, table: Table, *, is_forced: bool) -> None:
        try:
            await self._inbox.catch_up(table)
        except TROUBLE:
            if not is_forced:
                raise Refusal("I can't read every DM just now. Wait, or !resolve force.") from None


def logged(table: Table, outcome: Outcome) -> list[str]:
    """For a host alone: with what a correction has changed, and any briefing."""
    page = table.dealer.changes_page(outcome) if outcome.changes else []
    return [
        f"Logged as entry {outcome.seq}.",
        *as_pastes(page + outcome.briefing_page(), "discord"),
    ]


def _number_and_text(words: str) -> tuple[int, str]:
    found = re.fullmatch(r"(\d{1,9}) +(.+)", words, re.DOTALL)
    if found is None:
        raise Refusal("Give the entry's number and its meaning, like: !means 7 bid 5")
    return int(found[1]), found[2]
