"""A host's commands, which are DMs that start with `!`.

Besides its own few, the bot takes each simple command that `dealer/api/commands.py` declares. The
first line has that command's arguments, with commas between. Each further line is `name: value`.
"""

import asyncio
import re
from collections.abc import Callable, Sequence
from typing import Any

import discord

from dealer import remedies
from dealer.api.command_spec import Command, Parameter
from dealer.api.commands import COMMANDS
from dealer.api.text import as_pastes
from dealer.api.types import Outcome
from dealer.bot.controls import ControlId, buttons
from dealer.bot.direct_messages import TRANSIENT_ERRORS, Messenger, escaped
from dealer.bot.hosted_game import HostedGame
from dealer.bot.inbox import Inbox
from dealer.bot.review_notices import review_notices
from dealer.errors import DealerError, Refusal
from dealer.remedies import in_sentences

_BY_VERB = {command.verb: command for command in COMMANDS.values()}

_HELP = [
    "Commands for hosts. With several games, put the ledger's name after the command.",
    "`!status`, `!review`, `!means NUMBER TEXT`, `!invite`, `!reveal`",
    "`!reply NUMBER TEXT`, `!ruling NUMBER TEXT`",
    "`!resolve`, `!resolve force`, `!resolve anyway`, `!undo`",
]
_FLAGS = {"resolve": ("force", "anyway"), "undo": ("anyway",)}
_REMEDIES = {
    remedies.REVIEW.name: "Settle each with !review.",
    remedies.PASS_HELD.name: "Or use !resolve anyway, which tells each sender so.",
    remedies.FORCE.name: "To go ahead without them, use !resolve force.",
    remedies.REOPEN_ANYWAY.name: "If that does no harm, use !undo anyway.",
}


class HostCommands:
    """The handler of hosts' commands, which runs one at a time."""

    def __init__(self, games: Sequence[HostedGame], messenger: Messenger, inbox: Inbox) -> None:
        self._games = games
        self._messenger = messenger
        self._inbox = inbox
        self._one_at_a_time = asyncio.Lock()

    async def run(self, host: int, command: str) -> None:
        """Carry out a command and DM the answer to the host. An unknown one gets the help."""
        async with self._one_at_a_time:
            await self._run(host, command)

    async def _run(self, host: int, command: str) -> None:
        name, rest, *_ = [*command.removeprefix("!").split(maxsplit=1), "", ""]
        try:
            game, rest = self._game_named(rest.strip())
            texts = await self._carry_out(host, game, name.lower(), rest)
            texts += map(escaped, game.dealer.warnings())
            game.changed.set()
        except DealerError as error:
            texts = [escaped(_worded(error))]
        for text in texts:
            await self._messenger.say(host, text)

    def _game_named(self, words: str) -> tuple[HostedGame, str]:
        """Return the game that the words start with, or the only game, and the remaining words."""
        for game in sorted(self._games, key=lambda game: -len(game.name)):
            if re.match(rf"{re.escape(game.name)}(?!\S)", words, re.IGNORECASE):
                return game, words[len(game.name) :].strip()
        if len(self._games) > 1:
            names = ", ".join(game.name for game in self._games)
            raise Refusal(f"Put the game's name after the command: one of {names}.")
        return self._games[0], words

    async def _carry_out(self, host: int, game: HostedGame, name: str, rest: str) -> list[str]:
        """Run one command, and return the texts to send back."""
        dealer = game.dealer
        flags = rest.lower().split()
        if name in _FLAGS and not set(flags) <= set(_FLAGS[name]):
            raise Refusal(f"After !{name}, I know only: {', '.join(_FLAGS[name])}.")
        writes: dict[str, Callable[[], Any]] = {
            "undo": lambda: dealer.undo(anyway="anyway" in flags),
            "means": lambda: dealer.settle(*_number_and_text(rest, "!means 7 bid 5")),
            "reply": lambda: dealer.reply(*_number_and_text(rest, "!reply 7 Yes, you may.")),
            "ruling": lambda: dealer.reply(
                *_number_and_text(rest, "!ruling 7 Ties go to nobody."), public=True
            ),
            "resolve": lambda: dealer.resolve(
                force="force" in flags, anyway="anyway" in flags, at=discord.utils.utcnow()
            ),
        }
        if name == "resolve":
            await self._read_every_dm(game, is_forced="force" in flags)
        if name in writes:
            return await game.in_thread(lambda: _confirmation(game, writes[name]()))
        if command := _BY_VERB.get(name):
            values = _values_in(command, rest)
            return await game.in_thread(
                lambda: _confirmation(game, dealer.run(command.name, **values))
            )
        if name == "status":
            return as_pastes(await game.in_thread(dealer.status_page), "discord")
        if name == "review":
            notices = list(review_notices(game, await game.in_thread(dealer.waiting)))
            for notice in notices:
                await self._messenger.say(host, notice.text, notice.view)
            return [] if notices else ["Nothing is held."]
        if name == "invite":
            await invite(game, self._messenger)
            return ["The invitation is posted."]
        if name == "reveal":
            await _post_reveal(game, self._messenger)
            return ["The reveal is posted."]
        return ["\n".join([*_HELP, *map(_usage, _BY_VERB.values())])]

    async def _read_every_dm(self, game: HostedGame, *, is_forced: bool) -> None:
        """Read any missed DMs before a resolve. Unless it is forced, refuse if that fails."""
        try:
            await self._inbox.catch_up(game)
        except TRANSIENT_ERRORS:
            if not is_forced:
                raise Refusal("I can't read every DM just now. Wait, or !resolve force.") from None


async def invite(game: HostedGame, messenger: Messenger) -> None:
    """Post the Join button in a game's public channel."""
    if game.channel is None:
        raise Refusal("This game has no public channel to invite players in.")
    view = buttons({"Join": ControlId("join", game.seating.key)})
    text = (
        f"To play **{escaped(game.seating.title)}** by DM, press Join. The host will approve you."
    )
    await messenger.client.get_partial_messageable(game.channel).send(text, view=view)


async def _post_reveal(game: HostedGame, messenger: Messenger) -> None:
    if game.channel is None:
        raise Refusal("This game has no public channel to post the reveal in.")
    for post in await game.in_thread(game.dealer.using(format="discord").reveal):
        await messenger.client.get_partial_messageable(game.channel).send(post.text)


def _worded(error: DealerError) -> str:
    """Return a refusal's text, with its remedies worded as a host's commands."""
    return in_sentences(
        error.cause, (_REMEDIES.get(each.name, str(each)) for each in error.remedies)
    )


def _confirmation(game: HostedGame, outcome: Outcome) -> list[str]:
    """Return what to tell the host alone: the entry, what it corrected, and any briefing."""
    with game.dealer.beside((outcome.ledger or game.dealer.path).stem) as there:
        page = there.changes_page(outcome) if outcome.changes else []
    return [
        f"Logged as {escaped(outcome.entry_in_words)}.",
        *as_pastes(page + outcome.briefing_page(), "discord"),
    ]


def _number_and_text(words: str, example: str) -> tuple[int, str]:
    found = re.fullmatch(r"(\d{1,9}) +(.+)", words, re.DOTALL)
    if found is None:
        raise Refusal(f"Give the entry's number and then your text, like: {example}")
    return int(found[1]), found[2]


# The simple commands


def _usage(command: Command) -> str:
    """Return how to send a command, such as "`!remove PLAYER`, then `reason: ...`"."""
    first = _on_the_first_line(command)
    names = ", ".join(each.field.argument or each.name.upper() for each in first)
    line = f"`{f'!{command.verb} {names}'.strip()}`"
    later = [f"`{_line_for(each)}`" for each in command.parameters if each not in first]
    return f"{line}, then on new lines {', '.join(later)}" if later else line


def _values_in(command: Command, text: str) -> dict[str, Any]:
    """Return the command's values from whatever follows its name."""
    first = _on_the_first_line(command)
    named = {each.name: each for each in command.parameters if each not in first}
    # Everything up to the first `name:` line is the arguments, so a note may have several lines.
    start, *pieces = re.split(rf"(?im)^ *({'|'.join(named) or '(?!)'}) *:", text)
    typed = dict(zip((each.name for each in first), _arguments(start, len(first)), strict=False))
    typed |= dict(zip(map(str.lower, pieces[::2]), map(str.strip, pieces[1::2]), strict=True))
    values = {}
    for each in command.parameters:
        if typed.get(each.name):
            values[each.name] = _value_of(each, typed[each.name])
        elif each.is_required:
            raise Refusal(f"That lacks its {each.name}. Send {_usage(command)}.".replace("`", '"'))
    return values


def _on_the_first_line(command: Command) -> list[Parameter]:
    """Return the parameters that are typed on the same line as the command's name.

    Those are its arguments, as Ada is in `!remove Ada`. If it has none, its first text parameter
    goes there, as the reason does in `!pause Holiday`.
    """
    arguments = [each for each in command.parameters if each.field.argument]
    return arguments or [each for each in command.parameters if each.type is str][:1]


def _line_for(parameter: Parameter) -> str:
    return f"{parameter.name}: {'yes' if parameter.is_tick else '...'}"


def _arguments(text: str, count: int) -> list[str]:
    """Split the arguments at commas, or at spaces if that gives just one word for each."""
    is_spaced = "," not in text and len(text.split()) == count
    return [each.strip() for each in text.split(None if is_spaced else ",", max(0, count - 1))]


def _value_of(parameter: Parameter, text: str) -> Any:
    if parameter.is_list:
        return list(filter(None, map(str.strip, text.split(","))))
    if parameter.is_tick:
        if text.lower() not in ("yes", "no"):
            raise Refusal(f'After "{parameter.name}:", say yes or no.')
        return text.lower() == "yes"
    if parameter.is_number and not re.fullmatch("[0-9]{1,9}", text):
        raise Refusal(f'After "{parameter.name}:", give a whole number.')
    return int(text) if parameter.is_number else text
