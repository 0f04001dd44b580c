"""Read the inbox files that a host gives, and hand their messages to the import."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from dealer.api.other_ledgers import ledgers_with, refuse_if_a_match_is_unreadable, stores_with
from dealer.api.session import Location, Session, When, read_time
from dealer.messages.compose import Message
from dealer.parsing.text import Upload
from dealer.parsing.times import TimeReader, now
from dealer.parsing.zones import choose_zone

if TYPE_CHECKING:
    from dealer.inbox.import_rows import Imported


def import_files(
    session: Session,
    files: Sequence[Location | Upload],
    *,
    pasted: str | None = None,
    columns: Sequence[str] = (),
    timezone: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    copied: When = None,
    at: When = None,
) -> "tuple[Imported, list[Message]]":
    """Log every message in some inbox files or `pasted` text, and hold the unclear ones.

    Return a row for each message, and the messages that are now due. In a season, each goes to
    the ledger that it is for. `copied` is the day that "Today at" means; by default, the day on
    which each file was saved.
    """
    from dealer.api.import_inboxes import import_inboxes
    from dealer.inbox.formats import read_inbox, read_inbox_text, refuse_unused_columns
    from dealer.parsing.workbooks import refuse_unused_choices

    with session.store.reading() as loaded:
        replay = loaded.history.replay
        refuse_if_a_match_is_unreadable(session.store)
        ledgers = ledgers_with(session.store)
        rosters = [store.history.replay.roster for store in stores_with(session.store)]
        zone = choose_zone(timezone) if timezone else replay.clock.zone
        times = TimeReader(zone, session.dates, now(), is_zone_chosen=bool(timezone))
        if isinstance(copied, str) and ":" not in copied:
            copied = f"{copied} 12:00"

        def is_player(name: str) -> bool:
            return any(roster.senders.exactly(name) for roster in rosters)

        read = [file if isinstance(file, Upload) else Upload.of(Path(file)) for file in files]
        refuse_unused_choices(read, sheet, encoding)
        inboxes = [
            (read_inbox(file, is_player, columns, encoding, sheet), file.saved) for file in read
        ]
        if pasted is not None:
            inboxes.append((read_inbox_text(pasted, is_player, columns), now()))
        refuse_unused_columns(columns, (inbox for inbox, _ in inboxes))
        dated = [
            (inbox, replace(times, today=read_time(copied or saved, times)))
            for inbox, saved in inboxes
        ]
        return import_inboxes(session, ledgers, dated, session.time(at) if at else None)
