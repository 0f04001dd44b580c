"""Which entries count once corrections are in. This takes no game, only the entries."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from dealer.schemas.entries import (
    ONLY_RECORDED,
    Accepted,
    Amended,
    Correction,
    Entry,
    Inserted,
    Lost,
    Revision,
    Submitted,
    Voided,
    entry_from,
)

_NEVER_PLAYED = (Revision, *ONLY_RECORDED)


def voided_by(revisions: Sequence[Revision]) -> dict[int, int]:
    """Each entry that no longer counts, and the one that voided it."""
    voided: dict[int, int] = {}
    # Latest first, because a correction that was itself voided has no effect.
    for revision in reversed(revisions):
        if revision.seq not in voided:
            own = [revision.entry] if isinstance(revision, Voided) else []
            voided |= dict.fromkeys([*own, *revision.also_void], revision.seq)
    return voided


def first_touched(revisions: Iterable[Revision]) -> int | None:
    """The earliest entry whose step these revisions may have changed."""
    touched: list[int] = []
    for revision in revisions:
        touched += revision.also_void
        if isinstance(revision, Correction):
            touched.append(revision.entry)
        elif isinstance(revision, Accepted):
            touched.append(1)
    return min(touched, default=None)


def counting(entries: Sequence[Entry], revisions: Sequence[Revision]) -> Iterator[Entry]:
    """The entries after the opening that are played, each as it should have been logged."""
    voided = voided_by(revisions)
    amendments: dict[int, list[Amended]] = {}
    restored: set[int] = set()
    for revision in revisions:
        if isinstance(revision, Amended) and revision.seq not in voided:
            amendments.setdefault(revision.entry, []).append(revision)
            restored.update(revision.also_restore)
    for entry in _in_playing_order(entries[1:], revisions):
        if entry.seq in voided:
            continue
        if entry.seq in restored and isinstance(entry, Lost):
            entry = as_waiting(entry)
        for amendment in amendments.get(entry.seq, ()):
            entry = as_amended(entry, amendment)
        if not isinstance(entry, _NEVER_PLAYED):
            yield entry


def _in_playing_order(entries: Iterable[Entry], revisions: Sequence[Revision]) -> Iterable[Entry]:
    """An inserted move keeps its own number, and comes just before the entry that it names."""
    before: dict[int, list[Entry]] = {}
    for revision in revisions:
        if isinstance(revision, Inserted):
            before.setdefault(revision.entry, []).append(_as_inserted(revision))

    def with_insertions(these: Iterable[Entry]) -> Iterator[Entry]:
        for entry in these:
            if not isinstance(entry, Inserted):
                yield from with_insertions(before.get(entry.seq, ()))
                yield entry

    return with_insertions(entries) if before else entries


def _as_inserted(insertion: Inserted) -> Submitted:
    shared = ("seq", "round", "hash", "player", "seat", "text", "meaning", "move")
    values = {name: getattr(insertion, name) for name in (*shared, "anyway", "untimely")}
    return Submitted(at=insertion.sent, **values)


def as_waiting(place: Lost) -> Entry:
    """The whole entry that recovery had to keep back."""
    assert place.waiting is not None
    return replace(entry_from(place.waiting), seq=place.seq, hash=place.hash)


def as_amended(entry: Entry, amendment: Amended) -> Submitted:
    if not isinstance(entry, Submitted):
        assert isinstance(entry, Lost)
        sender = entry.player or ""
        entry = Submitted(
            seq=entry.seq, at=entry.at, round=entry.round, hash=entry.hash, player=sender, text=""
        )
    return replace(
        entry,
        text=amendment.text,
        meaning=amendment.meaning,
        move=amendment.move,
        player=amendment.player or entry.player,
        seat=amendment.seat,
        at=amendment.sent or entry.at,
        anyway=entry.anyway or amendment.anyway,
        untimely=amendment.untimely,
    )
