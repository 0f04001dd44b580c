"""The moves of Modern Art, which are the MUD's commands. Money is in thousands."""

import re
from collections.abc import Mapping
from typing import Literal

from dealer.games.modern_art.settings import COLOURS, Card
from dealer.kit import Move, Refusal

Verb = Literal["pass", "buy", "close", "resign", "start", "finish"]


class Play(Move):
    """One card or a pair to put up for sale, by their letters."""

    play: tuple[str, ...]

    def __str__(self) -> str:
        return f"play {','.join(self.play)}"


class PricedPlay(Move):
    """A play for a fixed-price auction, together with the price."""

    play: tuple[str, ...]
    price: int

    def __str__(self) -> str:
        return f"{Play(self.play)} for {self.price}"


class Bid(Move):
    """A bid in an auction, or the seller's fixed price."""

    bid: int

    def __str__(self) -> str:
        return f"bid {self.bid}"


class Maximum(Move):
    """A secret limit, up to which the dealer bids or buys for the player."""

    max: int

    def __str__(self) -> str:
        return f"max {self.max}"


class Join(Move):
    """A request for a seat, in this colour or else the first free one."""

    join: str | None

    def __str__(self) -> str:
        return f"join game as {self.join}" if self.join else "join game"


class Say(Move):
    """A move of one word, such as `pass` or `close`."""

    action: Verb

    def __str__(self) -> str:
        return {"start": "start new game", "finish": "finish game"}.get(self.action, self.action)


AnyMove = Play | PricedPlay | Bid | Maximum | Join | Say

PASS = Say("pass")
BUY = Say("buy")
CLOSE = Say("close")
RESIGN = Say("resign")
START = Say("start")
FINISH = Say("finish")

MOST_MONEY = 10**12

_LETTER = re.compile("[a-c]?[a-z]")


def is_always_allowed(move: AnyMove) -> bool:
    """Return whether it is `finish game` or `resign`, which need no turn and no lot."""
    return isinstance(move, Say) and move.action in ("finish", "resign")


def refuse_if_malformed(move: AnyMove) -> None:
    """Refuse what is no move at any point of any game. What passes is short enough to quote."""
    if isinstance(move, Bid):
        _refuse_unless_money(move.bid)
    elif isinstance(move, Maximum):
        _refuse_unless_money(move.max)
    elif isinstance(move, Play):
        _refuse_unless_letters(move.play)
    elif isinstance(move, PricedPlay):
        _refuse_unless_letters(move.play)
        _refuse_unless_money(move.price)
    elif isinstance(move, Join) and move.join not in (None, *COLOURS):
        raise Refusal(f"There is no such colour. The colours are {', '.join(COLOURS)}.")


def _refuse_unless_money(amount: int) -> None:
    if amount < 0:
        raise Refusal("A bid can't be below 0.")
    if amount > MOST_MONEY:
        raise Refusal("That is far more than any game holds. Send a smaller number.")


def _refuse_unless_letters(letters: tuple[str, ...]) -> None:
    if len(letters) not in (1, 2) or len(set(letters)) < len(letters):
        raise Refusal(
            'Play one card, as in "play c", or a double with one other card, as in "play c,d".'
        )
    if not all(map(_LETTER.fullmatch, letters)):
        raise Refusal('That is not a card. Name its letter, as in "play c".')


def list_hand(hand: Mapping[str, Card]) -> str:
    """Return a sentence that lists a hand, for a refusal."""
    cards = ", ".join(f"{letter} {card}" for letter, card in hand.items())
    return f"Your hand: {cards or 'empty'}."
