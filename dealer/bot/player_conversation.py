"""The bot's conversation with one player. Only their own view and their own refusals reach them."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from dealer.api.text import asks_a_question
from dealer.bot.controls import ControlId, buttons
from dealer.bot.direct_messages import Messenger, escaped
from dealer.bot.hosted_game import HostedGame
from dealer.errors import Chat, Early, ForTheSeason, InDoubt, Late, Refusal, Repeated

HELP = (
    "Send your move here, in your own words. You can also send `status`, `rules`, "
    "`explain` with a round's number, or `dealer:` and a message for the host."
)

_REQUEST = re.compile(
    r"[!/]?(?P<name>status|rules|help|explain)(?: (?:round )?(?P<round>\d{1,6}))?[.?!]?"
    r"|(?:[!/]dealer\b:?|dealer:)\s*(?P<words>.*)",
    re.IGNORECASE | re.DOTALL,
)


@dataclass(frozen=True)
class PlayerMessage:
    """A DM from a player, or the text or move that they gave with a control.

    `source` is as an export's import would give it, so that neither repeats the other.
    """

    user: int
    text: str
    at: datetime
    source: str
    first_sent: datetime | None = None  # Only if this is an edit.
    move: dict[str, Any] | None = None


class Conversation:
    """The bot's side of the DMs with one player about one game."""

    def __init__(self, game: HostedGame, name: str, messenger: Messenger) -> None:
        self._game = game
        self._dealer = game.dealer
        self._name = name
        self._messenger = messenger

    async def answer(self, incoming: PlayerMessage) -> None:
        """Answer a request such as `status`, or else take the message as a move."""
        try:
            if request := _REQUEST.fullmatch(incoming.text.strip()):
                await self._answer_request(request, incoming)
            else:
                await self._take(incoming)
        except Repeated:
            pass
        except Refusal as refusal:
            await self._reply(incoming, f"That was not logged. {escaped(refusal.cause)}")
        finally:
            self._game.changed.set()

    async def _take(self, incoming: PlayerMessage) -> None:
        """Log a message as a move, hold it, or refuse it.

        The receipt goes out with the ledger's other messages, so only once it is on disk.
        """
        in_thread = self._game.in_thread
        original = incoming.source.rpartition(":")[0]
        if incoming.first_sent and not await in_thread(
            self._dealer.is_for_now, incoming.first_sent, original
        ):
            raise Refusal("You edited a message of an earlier turn. Send a new one instead.")
        try:
            await in_thread(self._submit, incoming, keep=False)
        except Repeated:
            raise
        except Refusal as refusal:
            asks = asks_a_question(incoming.text)
            if isinstance(refusal, Chat) and not asks:
                await self._reply(incoming, f"I see no move in that, so nothing was logged. {HELP}")
                return
            if isinstance(refusal, Late):
                late = f"{self._game.name}: {self._name} sent this too late: {incoming.text}"
                await self._messenger.tell_hosts(escaped(late))
            if not (asks or await in_thread(self._needs_the_dealer, incoming, refusal)):
                raise
            await self._hold(incoming)

    def _submit(self, incoming: PlayerMessage, *, keep: bool) -> dict[str, Any] | None:
        """Submit a message. Return its details if it was held, which `keep` allows."""
        # By id, so that a seat that has just changed hands takes nothing from the leaver.
        text = incoming.text if incoming.move is None else None
        return self._dealer.submit(
            str(incoming.user),
            text,
            move=incoming.move,
            keep=keep,
            source=incoming.source,
            at=incoming.at,
        ).held

    def _needs_the_dealer(self, incoming: PlayerMessage, refusal: Refusal) -> bool:
        """Return whether a refused message should be held for the host.

        A move that the rules refuse is the player's to mend, while there is time for that.
        """
        now = self._dealer.situation()
        if now.over or incoming.move is not None or isinstance(refusal, Late):
            return False
        if (
            isinstance(refusal, Early | ForTheSeason | InDoubt)
            or refusal.suggestion
            or now.deadline_has_passed
        ):
            return True
        is_awaited = now.simultaneous or self._name in now.to_move
        is_unread = not self._dealer.reads_as_move(self._name, incoming.text)
        return is_awaited and is_unread and not self._game.seating.is_season

    async def _hold(self, incoming: PlayerMessage) -> None:
        """Hold a message, and ask the player to confirm its likely meaning if it has one."""
        held = await self._game.in_thread(self._submit, incoming, keep=True)
        if held is None:
            return
        if held["only_a_question"]:
            await self._reply(incoming, "I have passed your question to the dealer.")
        elif held["suggestion"] and await self._game.in_thread(
            self._dealer.is_for_now, incoming.at
        ):
            moment = str(round(incoming.at.timestamp() * 1000))
            key = self._game.seating.key
            view = buttons(
                {"Yes": ControlId("yes", key, moment), "No": ControlId("no", key, moment)}
            )
            question = f"Did you mean **{escaped(held['suggestion']['text'])}**?"
            text = f"{question} It does not count until you press Yes."
            await self._messenger.say(incoming.user, text, view, once=incoming.source)
        else:
            kept = "It does not count yet. Send it again plainly, or the dealer will look at it."
            await self._reply(incoming, f"{escaped(held['why'])[:1500]}\n{kept}")

    def confirm(self, moment: str, *, is_right: bool) -> str | None:
        """Act on Yes or No to "Did you mean...?". Return the reply, or None if a receipt follows.

        `moment` identifies the held message: it is when that was sent, in Unix milliseconds.
        """
        for held in self._dealer.held():
            sent = round(datetime.fromisoformat(held["at"]).timestamp() * 1000)
            if (held["player"], str(sent)) != (self._name, moment) or not held["this_round"]:
                continue
            if not is_right:
                self._dealer.dismiss([held["seq"]])
                return "Then that one does not count. Send your move again."
            if self._dealer.situation().deadline_has_passed:
                return "The deadline has passed, so the dealer will decide about that message."
            self._dealer.settle(held["seq"], by_its_sender=True)
            return None
        return "That question is closed, so the button did nothing."

    async def _answer_request(self, request: re.Match[str], incoming: PlayerMessage) -> None:
        if request["name"] is None:
            words = escaped(f"{self._game.name}: {self._name} writes: {request['words']}")
            has_gone = await self._messenger.tell_hosts(words)
            texts = ["I have passed that on." if has_gone else "I could not reach the dealer."]
        else:
            texts = await self._game.in_thread(
                self._pages, request["name"].lower(), request["round"]
            )
        for part, text in enumerate(texts):
            await self._messenger.say(incoming.user, text, once=(incoming.source, part))

    def _pages(self, name: str, round_number: str | None) -> list[str]:
        """Return the texts that answer `rules`, `help`, `status` or `explain`."""
        if name == "rules":
            return self._dealer.handbook().rules("discord")
        if name == "help":
            return [HELP]
        view = self._dealer.view(self._name)
        if name == "status":
            return view.summary()
        return view.explain(int(round_number) if round_number else None)

    async def _reply(self, incoming: PlayerMessage, text: str) -> None:
        await self._messenger.say(incoming.user, text, once=incoming.source)
