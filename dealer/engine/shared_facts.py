"""The facts that every game shares, with their wording. Their rules are in games/table-rules.md."""

from datetime import datetime
from typing import Any

from dealer.engine.contest import Number
from dealer.engine.facts import Fact, Move, Prompt, Receipt, Standing
from dealer.parsing.names import Seat


def is_shared(fact: Fact | type[Fact]) -> bool:
    """Return whether a fact is one of those in this module, and not a game's own."""
    return fact.__module__ == __name__


# Rounds and deadlines


class Welcome(Fact):
    says = "# {title}\n{summary}\n{credit}\nPlayers: {players}."
    title: str
    summary: str
    credit: str
    players: tuple[Seat, ...]


class RoundOpen(Prompt):
    says = "**Round {round} is open.** Send me your move in private.\nFor example: `{example}`"
    round: int
    example: str


class PhaseOpen(Prompt):
    says = "**Round {round}: {phase}.** Send me your move in private.\nFor example: `{example}`"
    round: int
    phase: str
    example: str


class Prompted(Prompt):
    """What a game's `prompt` returned. It is shared, so not pinned: older ledgers lack it."""

    says = "{facts}"
    facts: tuple[Fact]

    def as_status(self) -> dict[str, Any]:
        (fact,) = self.facts
        return fact.as_status() if isinstance(fact, Standing) else {}


class Deadline(Standing):
    says = "Deadline: {at}."
    at: datetime


class DeadlineMoved(Fact):
    says = "# More time\nThe deadline for round {round} has moved.\n{reason}"
    round: int
    reason: str


class DeadlineSooner(Fact):
    says = "# Less time\nThe deadline for round {round} has been brought forward.\n{reason}"
    round: int
    reason: str


class ClockStopped(Fact):
    says = (
        "# The clock is stopped\n{reason}\nYou may still send your moves.\n"
        "When it starts again, there will be {left} to go."
    )
    reason: str
    left: str


class NoDeadline(Standing):
    says = "There is no deadline until I start the clock again."


class ClockRestarted(Fact):
    says = "# The clock is running again\nWe are in round {round}."
    round: int


# Receipts


class Received(Receipt):
    says = (
        "Received, and read as: **{move}**\nSent {at}.\n"
        "{excused}I have accepted it outside the usual time."
    )
    move: Move
    at: datetime
    excused: bool


class ForPhase(Receipt):
    says = "It counts for round {round}: {phase}."
    round: int
    phase: str


class Interpreted(Receipt):
    says = "That is my reading of your words. If it is wrong, tell me. You wrote: `{text}`"
    text: str


class Unclear(Fact):
    subject_line = "please say what you meant"
    is_urgent = True
    says = (
        "I could not take this message of yours, so **it does not count yet**: `{text}`\n{why}\n"
        "Did you mean `{meaning}`?\nPlease tell me plainly what you meant."
    )
    text: str
    why: str
    meaning: str | None


class OutOfTime(Fact):
    subject_line = "a message that came too late"
    is_urgent = True
    says = "This message of yours did not come in time, so **it does not count**: `{text}`\n{why}"
    text: str
    why: str


class NeverCounted(Fact):
    says = "On {at}, you sent me `{text}`, which did not count.\n{late}It came after the deadline."
    at: datetime
    text: str
    late: bool


class OrderKept(Receipt):
    says = (
        "I have your order for round {round}, and will play it when that round opens.\n"
        "I read it as: **{reading}**\n{is_unread}I can only read it then.\n"
        "It stays secret. To replace it, send another for that round."
    )
    round: int
    reading: str | None
    is_unread: bool


class OrderRefused(Fact):
    subject_line = "your order was not played"
    is_urgent = True
    says = "**Your order for round {round} was not played:** `{text}`\n{why}"
    round: int
    text: str
    why: str


class SignatureNoted(Receipt):
    says = (
        "I have your contract with {others}. It does not bind until each signer has sent the same "
        "text and I have confirmed it. It reads:\n\n{text}"
    )
    others: tuple[Seat, ...]
    text: str


class ContractRefused(Fact):
    subject_line = "your contract"
    is_urgent = True
    says = "I have not confirmed this contract, so **it does not bind**:\n\n{text}"
    text: str


class YouAsked(Fact):
    subject_line = "an answer to your question"
    says = "You asked: `{text}`"
    text: str


class Reply(Fact):
    subject_line = "an answer to your question"
    says = "My answer:\n{text}"
    text: str


class AnsweredInPublic(Fact):
    subject_line = "an answer to your question"
    says = "I have answered that for everyone, in a public post."


class OrderCancelled(Receipt):
    says = "You have taken back your order for round {round}."
    round: int


class FromOrder(Receipt):
    says = "That is the order which you sent in advance."


class CameLate(Fact):
    says = (
        "A move of yours came after the deadline of the round that has just closed, "
        "so **it was not counted**. Only what came in time has counted."
    )


class NotCounted(Fact):
    says = (
        "A message of yours was still waiting for me to settle when I moved play on, "
        "so **it was not counted**. Anything for which you have a receipt did count."
    )


class TakenBack(Receipt):
    says = "You have taken back **{move}**. It no longer counts, and you may send another move."
    move: Move


class Replaces(Receipt):
    says = "This replaces what you sent before."


class Outdated(Receipt):
    says = "You sent another message after this one, and **that one still counts**."


class Superseded(Fact):
    says = "Entry {entry} no longer counts: entry {by} was sent later."
    entry: int
    by: int


# Standings, the ending and the dealer's rulings


class Balances(Standing):
    says = "{players}"
    players: tuple[dict[str, Any], ...]


class CalledOff(Fact):
    says = "I am ending the game now, on the standings as they are.\n{reason}"
    reason: str


class WinnersNamed(Fact):
    says = "I am ending the game now, and naming who wins.\n{reason}"
    reason: str


class LastOneLeft(Fact):
    says = "Only {player} is left."
    player: Seat


class GameOver(Fact):
    says = (
        "**The game is over.**\nCongratulations to **{winners}**!\n{nobody_won}Nobody wins.\n"
        "Thank you for playing."
    )
    winners: tuple[Seat, ...]
    nobody_won: bool


class YouAreOut(Fact):
    says = "**You are out of the game.** Thank you for playing."


class Adjustment(Fact):
    subject_line = "a change to what you hold"
    says = "From the dealer, for {player}: {changes}.\nReason: {reason}"
    player: Seat
    changes: tuple[str, ...]
    reason: str


class AdjustmentForSeveral(Fact):
    says = "From the dealer, for each of {players}: {changes}.\nReason: {reason}"
    players: tuple[Seat, ...]
    changes: tuple[str, ...]
    reason: str


class Ruling(Fact):
    says = "**A ruling,** which is part of the rules from now on:\n{text}"
    text: str


class SettingsChanged(Fact):
    says = "**The rules change from now on:** {changes}."
    changes: tuple[str, ...]


class ResultStands(Fact):
    says = (
        "I made a mistake in round {round}. "
        "The posted result stands, and I have put it right in private."
    )
    round: int


# Changes of player, recaps and notes


class Substitution(Fact):
    says = "**{newcomer}** takes over from {leaver}, with everything that seat holds. Welcome!"
    leaver: str
    newcomer: str


class SeatReturned(Fact):
    says = "{newcomer} does not take over after all, and **{leaver}** has that seat."
    leaver: str
    newcomer: str


class LeftPending(Fact):
    says = (
        "Before you took over, {leaver} sent **{move}**, and that is still pending.\n"
        "{may_replace}It counts unless you send another move, or take it back."
    )
    leaver: str
    move: Move
    may_replace: bool


class StrikesInherited(Fact):
    says = (
        "Your seat comes with {count:strike} for rounds that were missed before you took over. "
        "That counts towards its removal."
    )
    count: int


class StrikesCleared(Fact):
    says = "I have cleared your seat's strikes for the rounds that were missed before."


class PlayerRemoved(Fact):
    says = "**{player}** is no longer in the game, and nobody takes that seat."
    player: Seat


class CatchUp(Fact):
    subject_line = "welcome"
    is_urgent = True
    says = (
        "Welcome to the game! Here is all that your seat has been told so far.\n"
        "What {leaver} did is told as if you had done it."
    )
    leaver: str


class Introduction(Fact):
    """The `Welcome` as a PM retells it, under a heading that has the title already."""

    says = "{summary}\nPlayers: {players}."
    summary: str
    players: tuple[Seat, ...]


class YouSent(Fact):
    says = "You sent **{move}**."
    move: Move


class Recap(Fact):
    says = "**From round {round}:**\n\n{facts}"
    round: int | None
    facts: tuple[Fact, ...]


class AsItStands(Fact):
    says = "**As things stand:**\n\n{facts}"
    facts: tuple[Fact, ...]


class SinceThen(Fact):
    says = "**Since then:**\n\n{facts}"
    facts: tuple[Fact, ...]


class Note(Fact):
    subject_line = "a note from the dealer"
    says = "A note from the dealer:\n{text}"
    text: str


# Corrections


class PublicCorrection(Fact):
    says = (
        "# Correction\nI have corrected a mistake in my records. Sorry for the trouble.\n"
        "{unchanged}Nothing that I posted here changes. Anyone affected hears from me in private."
    )
    unchanged: bool


class NotOverAfterAll(Fact):
    says = "**The game is not over after all,** so the result that I announced does not stand."


class PrivateCorrection(Fact):
    subject_line = "a correction"
    is_urgent = True
    says = (
        "**Correction.** I made a mistake, and it changes what I told you. Sorry for the trouble."
    )


class Changed(Fact):
    says = "- Your {what}: now **{after|none}**."
    what: str
    after: Any


class ChangedFrom(Changed):
    says = "- Your {what}: now **{after|none}**, not {before|none}."
    before: Any


class MoveStruck(Fact):
    subject_line = "a correction"
    is_urgent = True
    says = (
        "The move that I logged for you in round {round}, sent {at}, no longer counts. "
        "That does not affect any that you made in its place."
    )
    round: int
    at: datetime


class TurnUndone(Fact):
    says = (
        "**{player}'s last move is taken back,** with all that followed from it.\n"
        "{is_unnamed}**The last step is taken back,** with all that followed from it."
    )
    player: Seat | None
    is_unnamed: bool


class OrderWaitsAgain(Fact):
    says = "Round {round} is not open yet after all. Your order for it is kept until it is."
    round: int


class NotResolved(Fact):
    says = (
        "Round {round} has not been resolved. "
        "If you have seen a result of it, here or in a PM, that result does not count."
    )
    round: int


class Disregard(Fact):
    subject_line = "a correction"
    says = "If you have seen a post or a PM of mine about what I logged at {at}, it does not count."
    at: datetime


class Overtaken(Fact):
    subject_line = "a correction"
    says = "If an earlier message of mine says otherwise, go by this one."


class Replacement(Receipt):
    says = "This replaces any earlier version of this message."


class ResultsAccepted(Fact):
    subject_line = "a correction"
    is_urgent = True
    says = (
        "# Correction\nThe program that works out this game has changed, and with it some results "
        "that I sent before. The new ones count from now on. Sorry for the trouble."
    )


class Withdrawn(Fact):
    """The dealer takes back a message. For a player who takes back a move, see `TakenBack`."""

    says = "Please disregard my message about round {round}, from {at}."
    round: int
    at: datetime


class Corrected(Fact):
    says = "**For round {round}, I should have said:**\n\n{facts}"
    round: int
    facts: tuple[Fact, ...]


# Reminders, headings and the codes that prove a message


class Reminder(Fact):
    subject_line = "a reminder"
    says = (
        "A friendly reminder: I am still waiting for your move in round {round}.\n"
        "You have **{left}** left.\n{overdue}The deadline has passed.\n"
        "Deadline: {deadline}.\n\n{facts}"
    )
    round: int
    deadline: datetime | None
    left: str
    overdue: bool
    facts: tuple[Fact, ...]


class NotSettledYet(Fact):
    subject_line = "please say what you meant"
    says = (
        "I have your message for round {round}, but could not take it as it was, so **it does not "
        "count yet**. I will look at it, or you can send your move again in plain words.\n"
        "Deadline: {deadline}."
    )
    round: int
    deadline: datetime | None


class LateHeld(Fact):
    subject_line = "a message that came too late"
    says = (
        "I have your message for round {round}, but it came after the deadline. "
        "**It does not count** unless I tell you so."
    )
    round: int


class PlainHeading(Fact):
    says = "# {title}: for {player} only"
    title: str
    player: Seat


class PrivateHeading(Fact):
    says = "# {title}, round {round}: for {player} only"
    title: str
    round: int
    player: Seat


class AboutRound(Fact):
    says = "**Round {round}**"
    round: int


class Commitment(Fact):
    says = (
        "Keep this code. With it you can check afterwards that I changed no draw, and none of the "
        "opening settings.\nCommitment: {commitment}"
    )
    commitment: str


class SecretRevealed(Fact):
    says = "The game's secret, for anyone who wants to check the ledger: {secret}"
    secret: str


class Fingerprint(Fact):
    says = "Fingerprint: {code}"
    code: str


class SeasonsFingerprint(Fingerprint):
    says = "Season Fingerprint: {code}"


class MovesFingerprint(Fact):
    says = "Fingerprint of the moves: {code}"
    code: str


class ReceiptCode(Fact):
    says = "Receipt code: {code}"
    code: str


class SeasonsReceiptCode(ReceiptCode):
    says = "Receipt code for the season: {code}"


# Transfers and contracts. Only those who are party to one hear of it.


class Payment(Fact):
    says = "- {giver} gives {taker} {amount} {holding}."
    giver: Seat
    taker: Seat
    amount: Number | str
    holding: str


class TermsNoted(Receipt):
    says = (
        "I have your terms, and will act once {other} sends the same. If they say that they have, "
        "check your sums with them.\n{payments}"
    )
    other: Seat
    payments: tuple[Payment, ...]


class Lapses(Receipt):
    says = "This lapses on {at}, unless all who are in it have sent me the same by then."
    at: datetime


class SignaturesCancelled(Receipt):
    says = "You have taken back each contract of yours that I had not yet confirmed."


class TermsCancelled(Receipt):
    says = "Your terms for a transfer are cancelled."


class OfferLapsed(Fact):
    subject_line = "a transfer"
    says = "{sender} had sent me terms for a transfer with you. They have lapsed, since {why}."
    sender: str
    why: str


class TermsLapsed(Fact):
    subject_line = "a transfer"
    says = (
        "These terms were still waiting, and have lapsed, since {why}. Nothing is paid.\n{payments}"
    )
    why: str
    payments: tuple[Payment, ...]


class ContractLapsed(Fact):
    subject_line = "your contract"
    says = (
        "One of its signers has left, so this contract has lapsed, and **does not bind**:\n\n{text}"
    )
    text: str


class TransferMade(Fact):
    subject_line = "a transfer"
    says = "This transfer is done.\n{payments}\n\nReason: {reason}"
    payments: tuple[Payment, ...]
    reason: str


class TransferFailed(Fact):
    subject_line = "a transfer"
    says = "This transfer did not go through, and nothing has changed.\n{payments}\n\n{why}"
    payments: tuple[Payment, ...]
    why: str


class ContractConfirmed(Fact):
    subject_line = "your contract"
    says = "Contract {code} is in force between {signers}. It reads:\n\n{text}"
    code: str
    signers: tuple[Seat, ...]
    text: str


class ContractEnded(Fact):
    subject_line = "your contract"
    says = "Contract {code} has ended: {how}"
    code: str
    how: str


# These quote or answer a player's own words, which whoever takes over their seat must not see.
QUOTING = (
    *(Interpreted, Unclear, OutOfTime, CameLate, NotCounted, YouAsked, Reply),
    AnsweredInPublic,
    *(OrderKept, OrderRefused, SignatureNoted, ContractRefused, ContractLapsed, Lapses),
)
