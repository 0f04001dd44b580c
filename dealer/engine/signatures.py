"""Match the contracts that players send: which wait for a signer, and which for the dealer."""

import re
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from dealer.engine.replay_state import ReplayState
from dealer.engine.shared_facts import ContractLapsed
from dealer.ledger.entries import Contracted, Declined, Signed
from dealer.parsing.names import Seat


class Draft(NamedTuple):
    """A contract that is not confirmed, with the messages of those who have sent its text."""

    signatures: list[Signed]  # In the order sent.

    @property
    def signers(self) -> list[Seat]:
        """Everyone who has to sign it."""
        return list(map(Seat, self.signatures[0].signers))

    @property
    def missing(self) -> list[Seat]:
        """Those who have yet to."""
        signed = {each.seat for each in self.signatures}
        return [seat for seat in self.signers if seat not in signed]


def draft_key(signature: Signed) -> object:
    """Return a value that is the same for every signature of one contract."""
    return frozenset(signature.signers), _wording_of(signature.terms)


def drafts(replay: ReplayState, now: datetime) -> list[Draft]:
    """Return the contracts that wait. One that all have signed waits for the dealer for good."""
    by_text: dict[object, list[Signed]] = {}
    for signature in [] if replay.game.over else _standing(replay):
        key = draft_key(signature)
        earlier = by_text.get(key, [])
        is_complete = bool(earlier) and not Draft(earlier).missing
        if not is_complete:
            alive = (each for each in earlier if not each.has_lapsed(signature.at))
            by_text[key] = [*(each for each in alive if each.seat != signature.seat), signature]
    found = []
    for signatures in by_text.values():
        alive = (each for each in signatures if not each.has_lapsed(now))
        if kept := list(alive) if Draft(signatures).missing else signatures:
            found.append(Draft(kept))
    return found


def tell_of_lapsed_drafts(
    replay: ReplayState, before: list[Draft], leavers: Collection[Seat], now: datetime
) -> None:
    """Tell those who signed each of the drafts from `before` that a departure has ended."""
    left = {draft_key(draft.signatures[0]) for draft in drafts(replay, now)}
    for signature in (each for draft in before for each in draft.signatures):
        if draft_key(signature) not in left and signature.seat not in leavers:
            replay.game.tell(Seat(signature.seat), ContractLapsed(signature.terms), "Contracts")


def _standing(replay: ReplayState) -> list[Signed]:
    """Return the signatures that are not answered or taken back, in the order sent.

    One lapses when any of its signers leaves, since it would bind a newcomer who never saw it.
    """
    played = [step.entry for step in replay.steps]
    signatures = sorted((e for e in played if isinstance(e, Signed)), key=lambda each: each.at)
    if not signatures:
        return []
    answered = {each.settles for each in played if isinstance(each, Declined)}
    confirmed = [each for each in played if isinstance(each, Contracted)]
    answered.update(seq for each in confirmed for seq in each.signatures)
    ends = [(each.seat, each.at) for each in signatures if not each.signers]
    departures = [(step.seat, step.entry.at) for step in replay.handovers]

    def stands(signature: Signed) -> bool:
        is_taken_back = any(seat == signature.seat and at >= signature.at for seat, at in ends)
        has_leaver = any(seat in signature.signers and at > signature.at for seat, at in departures)
        is_in_force = any(
            _repeats(signature, each) for each in confirmed if each.code not in replay.discharges
        )
        is_gone = not replay.removed.isdisjoint(signature.signers)
        return not (is_taken_back or has_leaver or is_in_force or is_gone)

    return [
        each for each in signatures if each.signers and each.seq not in answered and stands(each)
    ]


def _repeats(signature: Signed, contract: Contracted) -> bool:
    has_same_signers = set(signature.signers) == set(contract.signers)
    return has_same_signers and _wording_of(signature.terms) == _wording_of(contract.text)


def _wording_of(terms: str) -> str:
    """Return a contract's text without what two signers may well type differently."""
    return " ".join(re.sub(r"[*_'‘’\"“”]", "", terms).casefold().split()).rstrip(".!")
