"""Hand players' messages to their ledgers, and answer each with only what its sender may know."""

import asyncio
import re
from collections.abc import Callable, Iterable, Sequence

import discord

from dealer.api.live_input import ends_play
from dealer.api.types import Answer, ChatMessage
from dealer.bot import game_choice
from dealer.bot.controls import ControlId, buttons
from dealer.bot.discord_text import escaped
from dealer.bot.hosted_game import HostedGame, in_thread
from dealer.bot.hosted_games import HostedGames
from dealer.bot.incoming import Incoming
from dealer.bot.messenger import Messenger
from dealer.bot.rate_limiter import RateLimiter
from dealer.errors import DealerError, Refusal, Repeated

AT_ONCE = 20
HELP = (
    "Send your move here in your own words, or with `/move`. You also have `/status`, `/rules` "
    "and `/explain`, and `/ask` to write to the host."
)
STALE = "That was for an earlier turn, so it did nothing."
STRANGER = "You have no seat in a game that I deal. Press Join in its channel, or ask its host."

_TOO_MANY = (
    f"That is over {AT_ONCE} messages, so I did not read it. "
    "I will read one more each minute: wait, then send your move again."
)
TO_A_HOST = "Your commands start with `/host`, `/season` and `/correct`. Type one to see them."
_NOT_NOW = (
    "I can't take that just now. Send it to me as a message, which counts from when it is sent."
)
_KEPT = "I have kept it for the dealer to look at."
_NO_TEXT = "I can't read a picture, a file or a forwarded message. Please type your move."
_REQUEST = re.compile(
    r"[!/]?(?P<name>status|rules|help|explain)(?: (?:round )?(?P<round>\d{1,6}))?[.?!]?"
    r"|(?:[!/]dealer\b:?|dealer:)\s*(?P<words>.+)",
    re.IGNORECASE | re.DOTALL,
)

MarkAsRead = Callable[[Incoming], None]


class Conversations:
    """The bot's side of its conversations with all the players."""

    def __init__(self, games: HostedGames, messenger: Messenger) -> None:
        self._games = games
        self._messenger = messenger
        self._messages = RateLimiter(AT_ONCE, seconds_each=60)
        self._moves_after_chat = RateLimiter(AT_ONCE // 4, seconds_each=60)
        self._strangers = RateLimiter(at_once=1, seconds_each=600)
        self._all_strangers = RateLimiter(at_once=10, seconds_each=10)
        self._left_unread: set[int] = set()
        self._put_off: set[str] = set()  # The sources of the messages that are to be met again.
        self._last_reply: dict[int, asyncio.Task[None]] = {}

    async def take(
        self, sent: Sequence[Incoming], mark_as_read: MarkAsRead, unread: set[int]
    ) -> None:
        """Take some messages in order. Those in a row for one ledger are written together.

        The users in `unread` may have sent others, which can't be read just now.
        """
        self._left_unread = set()
        batch: list[tuple[Incoming, ChatMessage]] = []
        target: list[HostedGame] = []
        for incoming in sent:
            own = await self._games_if_allowed(incoming)
            if not own or not (incoming.message.text or incoming.move):
                if own and incoming.has_a_file:
                    self._reply(incoming, own[-1], _NO_TEXT)
                self._unless_left_unread(mark_as_read, incoming)
                continue
            if any(game.is_live for game in own):  # What came just before may end the turn.
                await self._take_texts(target, batch, mark_as_read)
                batch = []
            if incoming.occasion not in (None, own[0].seating.occasion):
                self._reply(incoming, own[0], STALE)
                continue
            if self._has_to_wait(incoming, own, unread):
                self._put_off_until_later(incoming, own[-1])
                continue
            choice = await game_choice.choose(self._games, own, incoming)
            request = _REQUEST.fullmatch(choice.message.text)
            if batch and (choice.games != target or incoming.move or request):
                await self._take_texts(target, batch, mark_as_read)
                batch = []
            if incoming.move or request:
                is_named = choice.message.text != incoming.message.text
                games = choice.games if is_named or incoming.move else own
                await self._take_other(incoming, games, request, mark_as_read)
            else:
                target = choice.games
                batch.append((incoming, choice.message))
        await self._take_texts(target, batch, mark_as_read)

    def _has_to_wait(self, incoming: Incoming, own: list[HostedGame], unread: set[int]) -> bool:
        """Return whether a message may be for a damaged ledger, or follow a turn that is unread."""
        if incoming.reply:
            return incoming.user in unread and not incoming.occasion
        # If many may move, one whose DMs Discord has yet to open does not hold up the rest.
        on_turn = {
            user
            for game in own
            for name, user in game.seating.users.items()
            if game.is_live and name in game.now.to_move
            if len(game.now.to_move) == 1 or self._messenger.may_have_written(user)
        }
        return incoming.user in self._left_unread or bool(on_turn & (unread | self._left_unread))

    def users_left_unread(self) -> set[int]:
        """Return whose messages the last `take` could not write, as when a ledger is damaged."""
        return self._left_unread

    def stop(self) -> None:
        """Cancel the replies that are under way."""
        for task in self._last_reply.values():
            task.cancel()

    def _unless_left_unread(self, mark: MarkAsRead, incoming: Incoming) -> None:
        if incoming.user not in self._left_unread:
            self._put_off.discard(incoming.message.source)
            mark(incoming)

    # Who may write

    async def _games_if_allowed(self, incoming: Incoming) -> list[HostedGame]:
        """Return the sender's games that a message can be for, or none if it is not to be read."""
        user = incoming.user
        message = incoming.message
        seated = self._games.of_user(user)
        own = [game for game in seated if incoming.games is None or game in incoming.games]
        if not own:
            self._answer_a_stranger(incoming)
            return []
        sent = message.first_sent or message.at
        own = [game for game in own if game.seating.linked_at[user] <= sent]
        if not own or message.source in self._put_off:  # It has been counted once already.
            return own
        if incoming.was_missed:
            holder = await in_thread(game_choice.game_that_has, own, message)
            if holder:
                return own
        turn = [game.seating.turn_opened for game in seated]
        if self._messages.allows(user, message.at, turn):
            return own
        # So that chat never costs anyone their move, a few more are read that look like one.
        is_a_move = incoming.move is not None or await in_thread(
            lambda: any(game.dealer.may_be_for(user, message.text) for game in own)
        )
        if is_a_move and self._moves_after_chat.allows(user, message.at, turn):
            return own
        limiter = self._moves_after_chat if is_a_move else self._messages
        if limiter.needs_warning(user) or incoming.reply:
            self._reply(incoming, own[-1], _TOO_MANY)
        return []

    def _answer_a_stranger(self, incoming: Incoming) -> None:
        at = incoming.message.at
        if self._strangers.allows(incoming.user, at) and self._all_strangers.allows(None, at):
            is_a_host = incoming.user in self._messenger.hosts
            self._reply(incoming, None, TO_A_HOST if is_a_host else STRANGER)

    # Moves in words

    async def _take_texts(
        self, games: list[HostedGame], batch: list[tuple[Incoming, ChatMessage]], mark: MarkAsRead
    ) -> None:
        if not batch:
            return
        messages = [message for _, message in batch]
        try:
            answers = [await in_thread(game.dealer.take_chat, messages) for game in games]
        except DealerError as error:
            self._leave_unread([incoming for incoming, _ in batch], games[0], error)
            return
        for game in (each for head in games for each in self._games.family_of(head)):
            game.changed.set()
        await self._games.refresh()
        for (incoming, message), *own in zip(batch, *answers, strict=True):
            if any(answer.fate == "unplaced" for answer in own):
                await self._ask_which(incoming, message, dict(zip(games, own, strict=True)))
            else:
                self._answer(incoming, games[0], own[0])
            if own[0].fate == "logged":
                family = self._games.family_of(games[0])
                incoming.logged_in = next((g.key for g in family if g.name == own[0].ledger), None)
                for game in (each for each in self._games.of_user(incoming.user) if each.now.held):
                    await in_thread(game.dealer.dismiss_repeated, message)
            self._unless_left_unread(mark, incoming)

    def _leave_unread(self, sent: list[Incoming], game: HostedGame, error: DealerError) -> None:
        self._messenger.report(f"{game.name}: players' messages wait unread. {error}")
        for incoming in sent:
            self._put_off_until_later(incoming, game)

    def _put_off_until_later(self, incoming: Incoming, game: HostedGame) -> None:
        """Leave a message to be read again. An interaction can't be, so its user is told."""
        self._left_unread.add(incoming.user)
        if incoming.reply:
            self._reply(incoming, game, _NOT_NOW)
        else:
            self._put_off.add(incoming.message.source)

    def _answer(self, incoming: Incoming, game: HostedGame, answer: Answer) -> None:
        """Answer a message. A receipt is no part of that: it goes with the ledger's messages."""
        words = escaped(answer.words)[:1500]
        view = None
        match answer.fate:
            case "logged":
                self._pass_on_if_it_ends_play(incoming, game, answer.words)
                where = self._naming(game, incoming, "in")
                text = f"Logged{where}: **{words}**" if words else f"That is logged{where}."
                text *= incoming.reply is not None
                text += "\nI have passed your question to the dealer." * answer.asks
            case "question":
                what = "your question" if "?" in incoming.message.text else "that"
                text = f"I have passed {what} to the dealer{self._naming(game, incoming, 'of')}."
            case "chat":
                text = "I see no move in that."
                text += "" if answer.stands else " Any move that you sent before still stands."
            case "refused" | "unseated":
                text = f"{'Your edit' if answer.stands else 'That'} does not count. {words}"
            case "suggested":
                text = f"Did you mean **{words}**? It does not count until you press Yes."
                yes = ControlId("yes", game.key, detail=incoming.message.source)
                view = buttons({"Yes": yes, "No": yes._replace(action="no")})
            case "held" if answer.stands:
                text = f"{words}\nYour edit changes nothing yet. {_KEPT}"
            case "held":
                text = f"{words}\nThat message changes nothing yet. {_KEPT}"
            case _:
                text = "I have answered that in private." * (incoming.reply is not None)
        if text:
            self._reply(incoming, game, _with_what_stands(text, [answer]), view)

    async def _ask_which(
        self, incoming: Incoming, message: ChatMessage, answers: dict[HostedGame, Answer]
    ) -> None:
        """Ask which game a held message is for."""
        options: list[HostedGame] = []
        for head, answer in answers.items():
            family = [g for g in self._games.family_of(head) if g.seating.player(incoming.user)]
            options += [g for g in family if g.name in answer.matches]
            able = await in_thread(_able_to_take, family, message)
            options += able or (
                [] if answer.matches else [g for g in family if not g.now.over][-1:]
            )
        choices = {
            self._games.label_of(game): ControlId("game", game.key, detail=message.source)
            for game in options
        }
        kept = "I have kept it, and it will count from when you sent it."
        if len(choices) > 1:
            question = f"Which game is that for? {kept}"
        elif choices and message.is_in_doubt:
            ((label, yes),) = choices.items()
            choices = {"Yes": yes, "No": yes._replace(action="no")}
            question = f"Another game of yours is over. Is that for {escaped(label)}? {kept}"
        else:
            choices = {}
            question = (
                "I can't tell what that is about, so I have kept it for the dealer to look at."
            )
        question = _with_what_stands(question, answers.values())
        self._reply(incoming, next(iter(answers)), question, buttons(choices) if choices else None)

    def _naming(self, game: HostedGame, incoming: Incoming, joint: str) -> str:
        """Return `joint` and a game's name, if the sender has an unrelated game running too."""
        others = (each for each in self._games.unrelated_to(game) if not each.now.over)
        is_needed = any(each.seating.player(incoming.user) for each in others)
        return f" {joint} {escaped(self._games.label_of(game))}" if is_needed else ""

    def _pass_on_if_it_ends_play(self, incoming: Incoming, game: HostedGame, move: str) -> None:
        if ends_play({"words": move}):
            who = next(filter(None, (g.seating.player(incoming.user) for g in self._games)), "")
            self._messenger.report(
                f'{game.name}: {who} has sent "{move}". /host finish ends a game.'
            )

    # Buttons and requests

    async def _take_other(
        self,
        incoming: Incoming,
        games: list[HostedGame],
        request: re.Match[str] | None,
        mark: MarkAsRead,
    ) -> None:
        """Log a button's move, keep words for the host, or answer a request such as `status`."""
        game = next((each for each in reversed(games) if not each.now.over), games[-1])
        message = incoming.message
        try:
            if request is None:
                outcome = await in_thread(
                    game.dealer.submit,
                    str(incoming.user),  # By id, so that a seat takes nothing from its leaver.
                    move=incoming.move,
                    source=message.source,
                    at=message.at,
                )
                self._answer(incoming, game, Answer("logged", outcome.reading))
            elif request["words"]:
                await in_thread(
                    game.dealer.pass_to_the_host, message._replace(text=request["words"])
                )
                self._answer(incoming, game, Answer("question"))
            else:
                await self._answer_request(
                    incoming, games, request["name"].lower(), request["round"]
                )
        except Repeated:
            pass
        except Refusal as refusal:
            self._reply(incoming, game, escaped(refusal.cause))
        except DealerError as error:
            self._leave_unread([incoming], game, error)
        game.changed.set()
        await self._games.refresh()
        self._unless_left_unread(mark, incoming)

    async def _answer_request(
        self, incoming: Incoming, games: list[HostedGame], name: str, number: str | None
    ) -> None:
        running = [game for game in games if not game.now.over] or games[-1:]
        matches = [game for game in running if not game.now.is_season]
        if name == "explain" and not matches:  # It is most likely about the match that has ended.
            matches = [game for game in games if not game.now.is_season][-1:]
        for game in (
            running if name == "status" else (matches or running)[: 1 if name == "help" else None]
        ):
            pages = await in_thread(_pages, game, incoming.user, name, number)
            for part, text in enumerate(pages):
                self._reply(incoming, game, text, part=(game.key, part))

    # Replies

    def _reply(
        self,
        incoming: Incoming,
        game: HostedGame | None,
        text: str,
        view: discord.ui.View | None = None,
        part: object = None,
    ) -> None:
        """Start to send a reply, after the user's earlier ones. A slow one holds up no move."""
        user = incoming.user
        earlier = self._last_reply.get(user)

        async def send() -> None:
            if earlier and not earlier.done():
                await asyncio.wait([earlier])
            if incoming.reply:
                await incoming.reply(text, view)
            else:
                answering = incoming.message.source, part
                await self._messenger.say(
                    user, text, view, game=game, answering=answering, under=incoming.reference
                )

        self._last_reply[user] = asyncio.create_task(send())


def _with_what_stands(text: str, answers: Iterable[Answer]) -> str:
    return "\n".join([text, *(escaped(each.stands) for each in answers if each.stands)]).strip()


def _able_to_take(games: list[HostedGame], message: ChatMessage) -> list[HostedGame]:
    return [game for game in games if game.dealer.may_be_for(message.user, message.text)]


def _pages(game: HostedGame, user: int, name: str, round_number: str | None) -> list[str]:
    """Return the texts that answer `rules`, `help`, `status` or `explain`."""
    if name == "rules":
        return game.dealer.handbook().rules("discord")
    if name == "help":
        return [HELP]
    view = game.dealer.view(str(user))
    if name == "status":
        return view.summary()
    return view.explain(int(round_number) if round_number else None)
