"""Merge into a ledger what a co-host's copy of it adds. The copy is only read.

Throughout this package, "ours", "own" and "here" mean the ledger that is written, and "theirs" and
"there" mean the copy. The two "parted" after the last entry that they share.

Start at `merger`. It asks `duplicates` and `money` whether both hosts logged the same thing, and
`conflicts` whether an entry can stand beside ours.
"""

from pathlib import Path

from dealer import remedies
from dealer.errors import Damaged, Refusal
from dealer.ledger.file import LedgerFile
from dealer.ledger.identity import is_same_game
from dealer.ledger.reader import open_stream
from dealer.parsing.text import Upload
from dealer.reports.verification import check_results
from dealer.store.ledger_store import LedgerStore
from dealer.store.loading import LoadedLedger, load


def read_copy(store: LedgerStore, source: Path | Upload) -> LoadedLedger:
    """Load a co-host's copy, and refuse one that is missing, damaged or of another game.

    Damage to the copy is only a refusal, since the ledger itself is sound.
    """
    path = source.name if isinstance(source, Upload) else source
    data = source.data if isinstance(source, Upload) else _bytes_of(store, source)
    opening = store.loaded.opening
    try:
        copy = load(open_stream(data, str(path)), store.listing_for)
        if not is_same_game(opening, copy.opening):
            raise Refusal(f"{path} is another game: its opening differs.", remedies.NAME_COPY)
        copy.refuse_if_players_copy()
        check_results(copy)
    except Damaged as damage:
        cause = f"The copy is damaged, so nothing was merged. {damage.cause}"
        raise Refusal(cause, remedies.RECOVER_COPY.about(copy=path)) from None
    if copy.torn:
        store.warnings.append(f"{path} has an entry that was cut short, which is not merged.")
    return copy


def _bytes_of(store: LedgerStore, path: Path) -> bytes:
    store.copies.stop_warning_of(path)
    if not path.is_file():
        raise Refusal(f"There is no file {path}.", remedies.NAME_COPY)
    if path.samefile(store.file.path):
        raise Refusal(f"{path} is this ledger itself.", remedies.NAME_COPY)
    return LedgerFile(path).read()
