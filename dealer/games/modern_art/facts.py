"""The facts that Modern Art tells, with their wording. Money is in thousands."""

from typing import Any, NamedTuple

from dealer.kit import Fact, Move, Prompt, Receipt, Seat, Standing


class Lot(NamedTuple):
    paintings: int
    artist: str

    def __str__(self) -> str:
        return f"{'two paintings' if self.paintings > 1 else 'a painting'} by {self.artist}"


class PlayedCard(NamedTuple):
    artist: str
    auction: str

    def __str__(self) -> str:
        return f"{self.artist} ({self.auction})"


# The lobby and the deal


class LobbyOpen(Prompt):
    says = (
        "Send `join game as COLOUR` to take a seat. Free: {free:or}.\n"
        "{ready}Any player may send `start new game`."
    )
    free: tuple[str, ...]
    ready: bool


class Joined(Fact):
    says = "{player} joins as {colour}."
    player: Seat
    colour: str


class Left(Fact):
    says = "{player} leaves the table."
    player: Seat


class Seating(Fact):
    says = (
        "Everyone starts with {cash} thousand, and all bids are in thousands. In seat order:\n\n"
        "{colour}"
    )
    cash: int
    colour: dict[Seat, str]


class RoundOpened(Fact):
    says = "# Round {round} of {rounds}\n{cards:if}Each player is dealt {cards:card}, by PM."
    round: int
    rounds: int
    cards: int


class HeldCard(NamedTuple):
    letter: str
    artist: str
    auction: str


class Hand(Standing):
    says = "Your hand has {count:card}.\n\n{cards}"
    count: int
    cards: tuple[HeldCard, ...]
    hand: tuple[str, ...]


class Cash(Standing):
    says = "You have **{cash}** thousand."
    cash: int


class FinalCash(Standing, Receipt):
    """A player's cash after the last payout. As a receipt, it is no part of any pin."""

    outdates = (Hand, Cash)
    says = "After the bank's last payout, you finish with **{cash}** thousand."
    cash: int
    is_posted_only: bool  # They get no PM from this step, and the post has the same figure.

    @property
    def is_quiet(self) -> bool:
        return self.is_posted_only

    def as_status(self) -> dict[str, Any]:
        return {"cash": self.cash}


# Selling


class YourTurnToSell(Prompt):
    says = (
        "**{seller}** to sell. "
        "Send `play` and a card's letter, or two letters to pair a double, like `play c,d`."
    )
    seller: Seat


class Skipped(Fact):
    says = "{player} has no card to sell, and is skipped."
    player: Seat


class Played(Fact):
    says = "{seller} plays **{cards}**."
    seller: Seat
    cards: tuple[PlayedCard, ...]


class Shown(Standing):
    says = "Played this round: {played}."
    played: dict[str, int]


class DoubleOffered(Prompt):
    says = "**{player}** may add a card by {artist} with `play` and become the seller, or `pass`."
    player: Seat
    artist: str


class OpenBidding(Prompt):
    says = (
        "Open auction of {lot}. Lead: **{lead}** by {leader}.\n"
        "{no_bid}Open auction of {lot}, with no bid yet.\n"
        "Anyone may send me `bid {least}` or more, `pass`, or a secret `max` in private. "
        "{seller} ends it with `close`.\n"
        "Passed since the last bid: {passed}."
    )
    lot: Lot
    seller: Seat
    leader: Seat | None
    lead: int | None
    no_bid: bool
    least: int
    passed: tuple[Seat, ...]


class OnceAroundTurn(Prompt):
    says = (
        "Once around for {lot}. Lead: {lead} by {leader}.\n"
        "{no_bid}Once around for {lot}, with no bid yet.\n"
        "{may_pass}**{player}** may `bid {least}` or more, or `pass`.\n"
        "{must_bid}**{player}** must `bid {least}` or more, unless out of cash.\n"
        "{no_bid}To answer before your turn, PM me `pass`, or `max` and a limit."
    )
    lot: Lot
    player: Seat
    leader: Seat | None
    lead: int | None
    no_bid: bool
    least: int
    may_pass: bool
    must_bid: bool


class SealedBidding(Prompt):
    says = (
        "Sealed auction of {lot}. PM me `bid` and an amount, or `pass`. Waiting for **{waiting}**."
    )
    lot: Lot
    waiting: tuple[Seat, ...]


class NameYourPrice(Prompt):
    says = (
        "Fixed price for {lot}. "
        "**{seller}** sets it with `bid` and an amount, and pays it if nobody buys."
    )
    lot: Lot
    seller: Seat


class BuyOrPass(Prompt):
    says = (
        "The price of {lot} is **{price}**. **{player}** may `buy` or `pass`.\n"
        "To answer before your turn, PM me `pass`, or `max {price}` to buy."
    )
    lot: Lot
    price: int
    player: Seat


class Bids(Fact):
    says = "{player} bids {amount}."
    player: Seat
    amount: int


class HoldsLead(Fact):
    says = "{player} leads at {amount}: an earlier maximum beats a bid that only equals it."
    player: Seat
    amount: int


class Passes(Fact):
    says = "{player} passes."
    player: Seat


class HasBid(Fact):
    says = "{player} has bid."
    player: Seat


class BidTakenBack(Fact):
    says = "{player} has taken back their bid, and is still to bid."
    player: Seat


class Unsealed(Fact):
    says = (
        "All the bids are in.\n\n"
        "{bid}\n\n"
        "{tied}The tie goes to the seller, or the nearest to the seller's left."
    )
    bid: dict[Seat, int]
    tied: bool


class ProxyBid(Fact):
    says = "That bid was made for {player} from a maximum of {maximum}."
    player: Seat
    maximum: int


class Sold(Fact):
    says = "**{buyer} buys {lot} for {price}**, paid to {seller|the bank}."
    buyer: Seat
    lot: Lot
    price: int
    seller: Seat | None


class Gallery(Standing):
    says = "{paintings}"
    paintings: dict[Seat, tuple[str, ...]]


class KeptFree(Fact):
    says = "**{seller} keeps {lot}** for nothing."
    seller: Seat
    lot: Lot


class Unsold(Fact):
    says = "Unsold, but counting towards the ranks: {lot}."
    lot: Lot


class Resigned(Fact):
    says = "{player} resigns. Play goes on without them."
    player: Seat


class AsksToFinish(Fact):
    says = "{player} asks to finish the game. That is for the dealer to decide."
    player: Seat


# Moves made for a player

_UNTIL_THEN = (
    "\nUntil then this is secret, and you may change it or take it back. "
    "It is void if the lot goes first."
)


class WillPass(Receipt):
    says = "When your turn comes, I will pass for you on {lot}." + _UNTIL_THEN
    lot: Lot


class WillBid(Receipt):
    says = (
        "When your turn comes, I will bid one above the lead for {lot}, "
        "or pass if that is more than {limit}." + _UNTIL_THEN
    )
    lot: Lot
    limit: int


class WillBuy(Receipt):
    says = (
        "When your turn comes, I will buy {lot} for you, "
        "or pass if the price is more than {limit}." + _UNTIL_THEN
    )
    lot: Lot
    limit: int


EarlyAnswer = WillPass | WillBid | WillBuy


class AnswerLapsed(Fact):
    says = "Nobody has bid for {lot}, so I can't play your early pass. As the seller, you must bid."
    lot: Lot


class AnswerPlayed(Fact):
    says = "That move was made for {player} from an early answer: {answer}."
    player: Seat
    answer: Move


class NoChoice(Fact):
    says = "You had no choice, so I made your move for you: `{move}`."
    move: Move


# Scoring


class NobodyCanPlay(Fact):
    says = "Nobody has a card to sell."


class RoundEnded(Fact):
    says = "# Round {round} is over\n\n{ranking}"
    round: int
    ranking: tuple[dict[str, Any], ...]


class ValueBoard(Standing):
    says = "The value board:\n\n{board}"
    board: tuple[dict[str, Any], ...]
    values: dict[str, int]


class Payout(NamedTuple):
    player: Seat
    paid: int
    paintings: dict[str, int]


class Payouts(Fact):
    says = "The bank buys every painting:\n\n{payouts}"
    payouts: tuple[Payout, ...]


class Placing(NamedTuple):
    rank: int | None
    player: Seat
    cash: int


class FinalResults(Standing):
    outdates = (Shown, Gallery)
    says = "# Final standings\n\n{players}"
    players: tuple[Placing, ...]
