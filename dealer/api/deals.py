"""Enter transfers and contracts between players, and list those that wait."""

import secrets
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from dealer import remedies
from dealer.api.other_ledgers import ledgers_with, stores_with
from dealer.api.session import Outcome, Session, When, tidy
from dealer.engine import review_queue
from dealer.engine.admission.transfers import payment
from dealer.engine.history import History
from dealer.engine.signatures import Draft, drafts
from dealer.english import list_of
from dealer.errors import Refusal, concerning, excerpt, suggest
from dealer.ledger import entries
from dealer.parsing.amounts import Amount
from dealer.parsing.names import Seat
from dealer.parsing.times import now, show_time, stamp
from dealer.reader.intentions import calls_something_off
from dealer.reader.transfers import read_sum

_WORDS_OF_CONTEXT = 3
_MOST_DIFFERENCES = 10


def transfer(
    session: Session,
    giver: str,
    taker: str,
    holding: str,
    amount: object,
    *,
    back: tuple[str, object] | None = None,
    reason: str = "",
    at: When = None,
    anyway: bool = False,
) -> Outcome:
    """Pay one player from another. Both sides are paid or neither is.

    `back` is a holding and an amount that go the other way. With `anyway`, it is paid even if the
    players' own messages have just made the same transfer.
    """
    from dealer.inbox.repeated_payments import check_transfer, refuse_if_players_paid

    with session.transaction() as history:
        replay = history.replay
        one = replay.roster.find(giver)
        other = replay.roster.find(taker)
        payments = [payment(replay.game, one, other, holding, _sum(amount, "amount"))]
        if back:
            payments.append(payment(replay.game, other, one, back[0], _sum(back[1], "back")))
        entry = entries.Transferred(
            at=session.time(at),
            player=replay.roster.name(one),
            payments=tuple(payments),
            reason=tidy(reason),
            anyway=True,  # A deadline binds the players, not the dealer.
        )
        check_transfer(session.store, entry)
        if not anyway:
            refuse_if_players_paid(session.store, entry)
        return session.log(entry)


def tradable(session: Session) -> list[str]:
    """Return the holdings that can be transferred now."""
    with session.reading() as history:
        game = history.replay.game
        return [] if game.over else list(game.tradable())


def contract(session: Session, signers: Sequence[str], *texts: str, at: When = None) -> Outcome:
    """Confirm a contract to its signers alone. Give its text, or the text that each sent."""
    with session.transaction() as history:
        replay = history.replay
        seats = [replay.roster.find(signer) for signer in signers]
        if len(set(seats)) < max(2, len(seats)):
            raise Refusal("A contract has two or more signers. Name each once.")
        if len(texts) not in (1, len(seats)) or not all(map(str.strip, texts)):
            raise Refusal("Give the contract's text, or the text that each signer sent.")
        for signer, text in zip(signers[1:], texts[1:], strict=False):
            _refuse_if_different(signers[0], tidy(texts[0]), signer, tidy(text))
        entry = entries.Contracted(
            at=session.time(at),
            code=_new_code(),
            signers=tuple(map(str, seats)),
            text=tidy(texts[0]).strip(),
        )
        return session.log(entry)


def _new_code() -> str:
    return f"C-{secrets.token_hex(3).upper()}"  # A count would tell of the other contracts.


def contracts_to_confirm(history: History) -> list[dict[str, Any]]:
    """Return the contracts that every signer has sent. `seq` is the last signer's entry."""
    replay = history.replay
    return [
        {
            "seq": last.seq,
            "at": stamp(last.at),
            "when": show_time(last.at, replay.clock.zone),
            "signers": list(map(replay.roster.name, draft.signers)),
            "text": draft.signatures[0].terms,
        }
        for draft in drafts(replay, now())
        if not draft.missing
        for last in draft.signatures[-1:]
    ]


def confirm_contract(session: Session, seq: int, *, at: When = None) -> Outcome:
    """Confirm a contract that every signer has sent. `seq` is any signer's entry."""
    with session.transaction() as history:
        draft = _draft_with(history, seq)
        if draft.missing:
            names = list_of(map(history.replay.roster.name, draft.missing))
            raise Refusal(f"That contract still waits for {names} to send the same text.")
        _refuse_if_taken_back(session, draft)
        entry = entries.Contracted(
            at=session.time(at),
            code=_new_code(),
            signers=tuple(map(str, draft.signers)),
            text=draft.signatures[0].terms,
            signatures=tuple(each.seq for each in draft.signatures),
        )
        return session.log(entry)


def _refuse_if_taken_back(session: Session, draft: Draft) -> None:
    """Refuse a contract while a signer's later message, such as "cancel that", is held."""
    for store in stores_with(session.store):
        for held in review_queue.waiting(store.history):
            sent = (each.at for each in draft.signatures if each.player == held.player)
            if any(at <= held.at for at in sent) and calls_something_off(held.text):
                raise Refusal(
                    f"A later message from {held.player} is held, and may take that contract back.",
                    remedies.REVIEW,
                )


def decline_contract(session: Session, seq: int, *, at: When = None) -> Outcome:
    """Refuse a contract that players have sent, and tell those who sent it."""
    with session.transaction() as history:
        steps = [
            session.store.add(
                entries.Declined(at=session.time(at), player=each.player, settles=each.seq)
            )
            for each in _draft_with(history, seq).signatures
        ]
        return session.outcome(steps)


def _draft_with(history: History, seq: int) -> Draft:
    for draft in drafts(history.replay, now()):
        if any(each.seq == seq for each in draft.signatures):
            return draft
    raise Refusal(f"Entry {seq} is no contract that waits.", remedies.REVIEW)


def contracts_in_force(session: Session) -> list[dict[str, Any]]:
    """Return the contracts that bind this ledger's players, with those that its season keeps."""
    with session.reading() as history:
        found = contracts(session)
        if ledgers := ledgers_with(session.store) if history.opening.season else None:
            playing = next(
                (each.seats for each in ledgers.matches if each.store is session.store), {}
            )
            names = set(map(ledgers.season.history.replay.roster.name, playing))
            with session.beside(ledgers.season) as season:
                found += [each for each in contracts(season) if names.intersection(each["signers"])]
        return [each for each in found if each["ended"] is None]


def end_contract(session: Session, code: str, how: str, *, at: When = None) -> Outcome:
    """End a contract, and record `how`. `code` may also be its entry's number."""
    if not how.strip():
        raise Refusal('Say how it ended, such as "kept" or "broken by Ada".')
    with session.transaction():
        standing = [each for each in contracts(session) if each["ended"] is None]
        wanted = code.strip().upper()
        for each in standing:
            if wanted in (each["code"], each["code"][2:], str(each["seq"])):
                entry = entries.Discharged(at=session.time(at), code=each["code"], how=tidy(how))
                return session.log(entry)
        hint = suggest(wanted, (each["code"] for each in standing))
        raise Refusal(f'No contract "{excerpt(code)}" is in force. {hint}')


def contracts(session: Session) -> list[dict[str, Any]]:
    """Return every contract, for the dealer. `ended` says how one ended, or is None."""
    with session.reading() as history:
        replay = history.replay
        return [
            {
                "code": code,
                "seq": entry.seq,
                "at": stamp(entry.at),
                "signers": [replay.roster.name(Seat(seat)) for seat in entry.signers],
                "text": entry.text,
                "ended": replay.discharges[code].how if code in replay.discharges else None,
            }
            for code, entry in replay.contracts.items()
        ]


def text_of(signer: str) -> str:
    """Return the field that a refusal concerns when this signer's text differs from the first."""
    return f"text of {signer}"


def _sum(amount: object, field: str) -> Amount:
    with concerning(field):
        return read_sum(str(amount))


def _refuse_if_different(first: str, one: str, second: str, other: str) -> None:
    """Refuse two signers' texts, and show where, if they differ in more than spacing."""
    these = one.split()
    those = other.split()
    lines = []
    for kind, start, end, its_start, its_end in SequenceMatcher(None, these, those).get_opcodes():
        if kind != "equal":
            before = " ".join(these[max(0, start - _WORDS_OF_CONTEXT) : start])
            where = f'After "{excerpt(before)}"' if before else "At the start"
            this = excerpt(" ".join(these[start:end]), 200)
            that = excerpt(" ".join(those[its_start:its_end]), 200)
            lines.append(f'  {where}: {first} has "{this}", and {second} has "{that}".')
    if lines:
        cause = "The signers' texts differ, so nothing is confirmed. Ask them to agree on one."
        refusal = Refusal("\n".join([cause, *lines[:_MOST_DIFFERENCES]]))
        raise refusal.concerning(text_of(second))
