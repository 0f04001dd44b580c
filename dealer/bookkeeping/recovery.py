"""Getting a game going again: a new ledger from what is left of a damaged one, which is left untouched."""

from dataclasses import replace
from pathlib import Path

from dealer.bookkeeping.book import Book
from dealer.bookkeeping.loading import listing_for
from dealer.errors import Damaged, Refusal
from dealer.intake.times import now
from dealer.ledger.reader import open_stream
from dealer.ledger.salvage import salvage
from dealer.schemas.entries import (
    Adjusted,
    Amended,
    Correction,
    Entry,
    Noted,
    Opened,
    Sent,
    Submitted,
)


def recover(book: Book, out: Path) -> list[str]:
    """Returns what the dealer should check. Entries before the damage keep their codes."""
    try:
        book.load(only_check=True)
    except Damaged:
        pass
    else:
        raise Refusal(f"{book.file.path} is sound, so there is nothing to recover.")
    scraps = salvage(open_stream(book.file.read(), str(book.file.path)))
    findings = [f"Lost: {scrap.problem}" for scrap in scraps if scrap.entry is None]
    kept = sorted(
        ((s.entry, s.sound) for s in scraps if s.entry), key=lambda pair: (pair[0].seq, not pair[1])
    )
    opening = next((entry for entry, _ in kept if isinstance(entry, Opened)), None)
    if opening is None:
        raise Refusal(
            "\n".join(
                [
                    *findings[:1],
                    "Without its opening entry nothing can be replayed. Restore that entry from a copy.",
                ]
            )
        )
    if not next(sound for entry, sound in kept if entry is opening):
        findings.append(
            "Check: the opening entry does not match its hash. Its players and settings are kept as they read now."
        )
    missing = (
        sorted(set(range(1, kept[-1][0].seq)) - {entry.seq for entry, _ in kept})
        if kept[-1][0].seq < 10**7
        else []
    )
    findings += [
        f"Lost: entry {seq} is missing. Log it again if it still matters." for seq in missing[:50]
    ]

    new, numbers = Book(out, book.catalogue), {1: 1}
    with new.creating(listing_for(opening, book.catalogue), opening):
        for entry, sound in kept:
            if not isinstance(entry, Opened) and (
                finding := _carry_over(new, entry, sound, numbers)
            ):
                findings.append(finding)
        new.add(
            Noted(at=now(), text="\n".join([f"Recovered from {book.file.path.name}.", *findings]))
        )
    return findings


def _carry_over(new: Book, entry: Entry, sound: bool, numbers: dict[int, int]) -> str | None:
    """Log an entry again. `numbers` maps the old entry numbers to the new."""
    old, pinned, typed = entry.seq, entry.result, entry.logged is None
    try:
        entry = _renumbered(entry, numbers)
        if not sound and isinstance(entry, Submitted | Amended):
            entry.move = None  # The text is what a person would have corrected.
        step = new.add(entry)
    except KeyError as error:
        return f"Lost: entry {old} refers to entry {error}, which is gone."
    except Refusal as refusal:
        return f"Lost: entry {old} ({entry.event}) is refused now. {refusal}"
    numbers.setdefault(old, entry.seq)
    if not sound and not typed:
        read = f", which reads as {step.seat}: {step.move}" if step.move else ""
        return f"Check: entry {old} does not match its hash. It is kept as entry {entry.seq}{read}."
    if step.result != pinned and not typed:
        return f"Check: entry {old} now gives other results than it did. See `dealer messages --entry {entry.seq}`."
    return None


def _renumbered(entry: Entry, numbers: dict[int, int]) -> Entry:
    if isinstance(entry, Correction):
        also = tuple(numbers[seq] for seq in entry.also_void if seq in numbers)
        return replace(entry, entry=numbers[entry.entry], also_void=also)
    if isinstance(entry, Sent):
        return replace(entry, entry=numbers[entry.entry])
    return (
        replace(entry, stands=numbers[entry.stands])
        if isinstance(entry, Adjusted) and entry.stands
        else entry
    )
