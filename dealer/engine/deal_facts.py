"""What is told of transfers and contracts. Only those who are party to one hear of it."""

from dealer.engine.contest import Number
from dealer.engine.facts import Fact, Receipt
from dealer.parsing.names import Seat


class Payment(Fact):
    says = "- {giver} gives {taker} {amount} {holding}."
    giver: Seat
    taker: Seat
    amount: Number
    holding: str


class TermsNoted(Receipt):
    says = "I have your terms, and will act once {other} sends the same.\n{payments}"
    other: Seat
    payments: tuple[Payment, ...]


class TermsCancelled(Receipt):
    says = "Your terms for a transfer are cancelled."


class OfferLapsed(Fact):
    says = "{sender} had sent me terms for a transfer with you. They have lapsed, since {why}."
    sender: str
    why: str


class TermsLapsed(Fact):
    says = (
        "These terms were still waiting, and have lapsed, since {why}. Nothing is paid.\n{payments}"
    )
    why: str
    payments: tuple[Payment, ...]


class TransferMade(Fact):
    says = "This transfer is done.\n{payments}\n\nReason: {reason}"
    payments: tuple[Payment, ...]
    reason: str


class TransferFailed(Fact):
    says = "This transfer did not go through, and nothing has changed.\n{payments}\n\n{why}"
    payments: tuple[Payment, ...]
    why: str


class ContractConfirmed(Fact):
    says = "Contract {code} is in force between {signers}. It reads:\n\n{text}"
    code: str
    signers: tuple[Seat, ...]
    text: str


class ContractEnded(Fact):
    says = "Contract {code} has ended: {how}"
    code: str
    how: str
