"""Answering one player in one game. Only their own view and their own refusals reach them."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from dealer.bot.controls import Press, buttons
from dealer.bot.hosted_game import Table
from dealer.bot.post import Post, as_text
from dealer.errors import Chat, Early, ForTheSeason, Late, Refusal, Repeated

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
class Letter:
    """`source` is as an export's import would give it, so that neither repeats the other."""

    user: int
    text: str
    at: datetime
    source: str
    first_sent: datetime | None = None  # Only if this is an edit.
    move: dict[str, Any] | None = None


class Player:
    def __init__(self, table: Table, name: str, post: Post) -> None:
        self._table = table
        self._dealer = table.dealer
        self._name = name
        self._post = post

    async def answer(self, letter: Letter) -> None:
        try:
            if request := _REQUEST.fullmatch(letter.text.strip()):
                await self._grant(request, letter)
            else:
                await self._take(letter)
        except Repeated:
            pass
        except Refusal as refusal:
            await self._reply(letter, f"That was not logged. {as_text(refusal.cause)}")
        finally:
            self._table.changed.set()

    async def _take(self, letter: Letter) -> None:
        """The receipt goes out with the ledger's other messages, so only once it is on disk."""
        do = self._table.do
        original = letter.source.rpartition(":")[0]
        if letter.first_sent and not await do(self._dealer.is_for_now, letter.first_sent, original):
            raise Refusal("You edited a message of an earlier turn. Send a new one instead.")
        try:
            await do(self._submit, letter, keep=False)
        except Repeated:
            raise
        except Chat:
            await self._reply(letter, f"I see no move in that, so nothing was logged. {HELP}")
        except Refusal as refusal:
            if isinstance(refusal, Late):
                late = f"{self._table.name}: {self._name} sent this too late: {letter.text}"
                await self._post.tell_hosts(as_text(late))
            if not await do(self._needs_the_dealer, letter, refusal):
                raise
            await self._hold(letter)

    def _submit(self, letter: Letter, *, keep: bool) -> dict[str, Any] | None:
        # By id, so that a seat that has just changed hands takes nothing from the leaver.
        text = letter.text if letter.move is None else None
        return self._dealer.submit(
            str(letter.user), text, move=letter.move, keep=keep, source=letter.source, at=letter.at
        ).held

    def _needs_the_dealer(self, letter: Letter, refusal: Refusal) -> bool:
        """A move that the rules refuse is the player's to mend, while there is time for that."""
        now = self._dealer.situation()
        if now.over or letter.move is not None or isinstance(refusal, Late):
            return False
        if (
            isinstance(refusal, Early | ForTheSeason)
            or refusal.suggestion
            or now.deadline_has_passed
        ):
            return True
        is_awaited = now.simultaneous or self._name in now.to_move
        is_unread = not self._dealer.reads_as_move(self._name, letter.text)
        return is_awaited and is_unread and not self._table.seating.is_season

    async def _hold(self, letter: Letter) -> None:
        held = await self._table.do(self._submit, letter, keep=True)
        if held is None:
            return
        if held["suggestion"] and await self._table.do(self._dealer.is_for_now, letter.at):
            moment = str(round(letter.at.timestamp() * 1000))
            key = self._table.seating.key
            view = buttons({"Yes": Press("yes", key, moment), "No": Press("no", key, moment)})
            question = f"Did you mean **{as_text(held['suggestion']['text'])}**?"
            text = f"{question} It does not count until you press Yes."
            await self._post.say(letter.user, text, view, once=letter.source)
        else:
            kept = "It does not count yet. Send it again plainly, or the dealer will look at it."
            await self._reply(letter, f"{as_text(held['why'])[:1500]}\n{kept}")

    def confirm(self, moment: str, *, is_right: bool) -> str | None:
        """What to tell them, unless a receipt will."""
        for held in self._dealer.held():
            sent = round(datetime.fromisoformat(held["at"]).timestamp() * 1000)
            if (held["player"], str(sent)) != (self._name, moment) or not held["this_round"]:
                continue
            if not is_right:
                self._dealer.dismiss([held["seq"]])
                return "Then that one does not count. Send your move again."
            if self._dealer.situation().deadline_has_passed:
                return "The deadline has passed, so the dealer will decide about that message."
            self._dealer.settle(held["seq"])
            return None
        return "That question is closed, so the button did nothing."

    async def _grant(self, request: re.Match[str], letter: Letter) -> None:
        if request["name"] is None:
            words = as_text(f"{self._table.name}: {self._name} writes: {request['words']}")
            has_gone = await self._post.tell_hosts(words)
            texts = ["I have passed that on." if has_gone else "I could not reach the dealer."]
        else:
            texts = await self._table.do(self._pages, request["name"].lower(), request["round"])
        for part, text in enumerate(texts):
            await self._post.say(letter.user, text, once=(letter.source, part))

    def _pages(self, name: str, round_number: str | None) -> list[str]:
        if name == "rules":
            return self._dealer.handbook().rules("discord")
        if name == "help":
            return [HELP]
        view = self._dealer.view(self._name)
        if name == "status":
            return view.summary()
        return view.explain(int(round_number) if round_number else None)

    async def _reply(self, letter: Letter, text: str) -> None:
        await self._post.say(letter.user, text, once=letter.source)
