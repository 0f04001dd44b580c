"""Recovery: write a new ledger from what is left of a damaged one, which is not touched."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from dealer.engine.history import History
from dealer.errors import Damaged, Refusal
from dealer.ledger.codec import HEADER
from dealer.ledger.entries import FORMAT, Noted, Opened, Voided
from dealer.ledger.file import LedgerFile
from dealer.ledger.reader import open_stream
from dealer.ledger.salvage import SalvagedEntry, conflict_sides, salvage
from dealer.ledger.yaml_documents import Stream
from dealer.messages.outbox import unsent
from dealer.parsing.times import now
from dealer.repair.carry_over import Recovery, copy_to_readmit
from dealer.reports.verification import check_results
from dealer.seasons.links import RECOVERED_FROM
from dealer.seasons.loans import restore_lost_loans
from dealer.seasons.substitutions import restore_lost_substitutions
from dealer.store.ledger_store import LedgerStore
from dealer.store.loading import load


class Recovered(NamedTuple):
    """The result of a recovery."""

    ledger: LedgerStore
    findings: list[str]  # What the dealer should check in it.
    other_side: Path | None  # The second copy that conflict markers held. It has yet to be merged.


def recover(damaged: LedgerStore, out: Path) -> Recovered:
    """Write the new ledger. If the damaged one mixes two copies, write the second beside it."""
    _refuse_if_sound(damaged)
    ours, *theirs = conflict_sides(open_stream(damaged.file.read(), str(damaged.file.path)))
    if not theirs:
        return Recovered(*_rebuild(damaged, ours, out, always_note=True), None)
    other_side = out.with_name(f"{out.stem}-other.yaml")
    LedgerFile(other_side).check_new()
    new, findings = _rebuild(damaged, ours, out, always_note=True)
    findings += _rebuild(damaged, theirs[0], other_side, always_note=False)[1]
    return Recovered(new, list(dict.fromkeys(findings)), other_side)


def _rebuild(
    damaged: LedgerStore, stream: Stream, out: Path, *, always_note: bool
) -> tuple[LedgerStore, list[str]]:
    """Write one new ledger, and return it with what the dealer should check.

    The sound entries at the start are copied byte for byte, and the rest are logged again.
    """
    scraps = salvage(stream)
    if any(scrap.entry and scrap.entry.is_redacted for scrap in scraps):
        raise Refusal(
            f"{damaged.file.path} is the players' copy. Ask the dealer to publish it again."
        )
    findings = [
        f"Mended: entry {scrap.seq} was damaged, but the chain proves what it said."
        for scrap in scraps
        if scrap.mended
    ]
    new = damaged.beside(out)
    start = _sound_start(scraps, new)
    if not start:
        findings += _doubts_about_opening(scraps[0])
    with new.creating_from(_ledger_bytes(start)) if start else _reopened(new, scraps[0]):
        findings += Recovery(new, scraps).carry_over(len(start) or 1)
        if new.history.opening.is_season and new.history.gaps:
            findings += restore_lost_loans(new, damaged.file.path.parent)
        elif new.history.opening.season and new.history.gaps:
            findings += restore_lost_substitutions(new)
        findings += _void_notes_in_doubt(new, scraps)
        account = "\n".join([f"{RECOVERED_FROM} {damaged.file.path.name}.", *findings])
        if findings or always_note:
            new.add(Noted(at=now(), text=account))
    return new, findings


def _void_notes_in_doubt(new: LedgerStore, scraps: list[SalvagedEntry]) -> Iterator[str]:
    """Void each unsent note that a lost entry may have voided, and yield a finding about it.

    It may have been voided for naming the wrong reader, and would now be sent to them. An answer
    to a question is spared, since it can only go to the one who asked.
    """
    kinds = {scrap.seq: scrap.legible.get("event") for scrap in scraps if not scrap.entry}
    gaps = (gap.seq for gap in new.history.gaps if not gap.player and gap.seq in kinds)
    last = max((seq for seq in gaps if kinds[seq] in (None, Voided.event)), default=0)
    due = (each for each in unsent(new.history, among=range(last)) if not each.sent_parts)
    notes = (each.entry for each in due if isinstance(each.entry, Noted))
    for seq in sorted({note.seq for note in notes if not note.answers}):
        with suppress(Refusal):
            void = new.add(Voided(at=now(), entry=seq, reason="A lost entry may have voided it."))
            yield (
                f"Check: the note in entry {seq} was never sent, and a lost entry may have voided "
                f"it, so it is void. To send it after all, void entry {void.entry.seq}."
            )


def _refuse_if_sound(store: LedgerStore) -> None:
    try:
        check_results(store.load_afresh())
    except Damaged:
        return
    raise Refusal(f"{store.file.path} is sound, so there is nothing to recover.")


def _sound_start(scraps: list[SalvagedEntry], new: LedgerStore) -> list[SalvagedEntry]:
    """Return the first entries, as far as they can be copied unchanged and keep their hashes."""
    start = list(takewhile(lambda scrap: scrap.proven and scrap.entry, scraps))
    while start:
        try:
            loaded = load(open_stream(_ledger_bytes(start), str(new.file.path)), new.listing_for)
            check_results(loaded)
        except Damaged as damage:
            del start[min(damage.entry or 1, len(start)) - 1 :]
        else:
            return start
    return []


def _ledger_bytes(scraps: list[SalvagedEntry]) -> bytes:
    return HEADER + b"".join(scrap.document.rstrip() + b"\n" for scrap in scraps)


def _doubts_about_opening(first: SalvagedEntry) -> Iterator[str]:
    """Refuse if the opening entry is lost, and yield a warning if it may have been changed."""
    if not isinstance(first.entry, Opened):
        raise Refusal(
            f"The opening entry is lost: {first.problem}\n"
            "Without it nothing can be replayed. Restore that entry from a copy."
        )
    if not first.sound:
        yield (
            "Check: the opening entry does not match its hash. "
            "Its players and settings are kept as they read now."
        )


def _reopened(new: LedgerStore, first: SalvagedEntry) -> AbstractContextManager[History]:
    """Start the new ledger from an opening entry that can't be copied as it is."""
    assert isinstance(first.entry, Opened)
    opening = copy_to_readmit(first.entry, sound=first.sound, hashes=first.hashes)
    opening.format = FORMAT
    return new.creating(new.listing_for(opening), opening)
