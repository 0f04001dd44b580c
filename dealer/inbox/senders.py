"""The sender of each imported message. Only a Discord id proves it: anyone can take a name."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from dealer import remedies
from dealer.engine.replay import Replay
from dealer.errors import excerpt, nearest
from dealer.inbox.import_rows import NEEDS_REVIEW, ImportRow, Verdict
from dealer.inbox.raw_messages import RawMessage
from dealer.ledger.identity import LoggedMessage
from dealer.parsing.names import Seat, is_discord_id
from dealer.parsing.text import fold
from dealer.remedies import Remark

_STRANGER: Verdict = "not a player"
_NAMES_IN_A_WARNING = 12


def find_senders(replay: Replay, rows: list[ImportRow]) -> list[str]:
    """Give each row its seat, or a verdict if its sender is in doubt. Return any warnings."""
    senders = _Senders(replay)
    for row in rows:
        senders.identify(row)
        row.is_proved = bool(senders.by_id(row.raw)) or is_discord_id(row.raw.sender)
    unproved = [row for row in rows if row.verdict is None and not senders.by_id(row.raw)]
    _doubt_shared_names(unproved)
    return list(senders.warnings(unproved))


def doubt_about_replacing(replay: Replay, row: ImportRow, earlier: LoggedMessage) -> str | None:
    """Say why a row may not replace an earlier message of its seat, or be outranked by a later."""
    assert row.at is not None and row.seat is not None
    name = replay.roster.name(row.seat)
    if row.at < earlier.at:
        is_outranked = row.is_proved and earlier.account == ""
        cause = (
            f"It is from {name}'s own account, but entry {earlier.seq} shows no id and is later."
        )
        return f"{cause} If that one is not theirs, void it." if is_outranked else None
    spellings = replay.roster.senders.spellings
    has_id = any(seat == row.seat and is_discord_id(each) for each, seat in spellings.items())
    account = row.raw.account
    had_account = earlier.account or any(each.startswith("discord:") for each in earlier.sources)
    if row.is_proved or (account and earlier.account in (account, None, "")):
        return None
    if has_id or had_account:
        return f"It would replace entry {earlier.seq}, but may not be from {name}'s account."
    return None


class _Senders:
    """A matcher of senders' ids and names to a game's seats."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.roster = replay.roster
        spellings = self.roster.senders.spellings
        self.seats_with_id = {seat for name, seat in spellings.items() if is_discord_id(name)}

    def by_id(self, raw: RawMessage) -> Seat | None:
        """Return the seat that has the message's Discord id as an alias."""
        is_id = is_discord_id(raw.account)
        return self.roster.senders.spellings.get(raw.account) if is_id else None

    def identify(self, row: ImportRow) -> None:
        """Set a row's seat, by its id if possible, or give it a verdict."""
        raw = row.raw
        if raw.bot:
            row.judge(_STRANGER, "It is from a bot.")
        elif seat := self.by_id(raw):
            row.seat = seat
        elif is_discord_id(raw.account) and (seat := self.roster.mentions.exactly(raw.account)):
            self._judge_leaver(row, seat)
        else:
            self._identify_by_name(row)

    def _identify_by_name(self, row: ImportRow) -> None:
        raw = row.raw
        names = (raw.sender, raw.sender.rpartition("#")[0], raw.nickname)
        claimed = list(filter(None, map(self.roster.senders.exactly, names)))
        possible = [seat for seat in claimed if not self._is_anothers(seat, raw)]
        if not possible:
            self._judge_outsider(row, claimed)
            return
        row.seat = possible[0]
        if len(set(possible)) > 1:
            _doubt_account(row, "This account has the names of two players.")
        elif raw.account and row.seat in self.seats_with_id:
            # A spreadsheet rounds an id to something like 1.2E+17.
            row.judge(NEEDS_REVIEW, f'Its Discord id, "{excerpt(raw.account)}", is damaged.')

    def _is_anothers(self, seat: Seat, raw: RawMessage) -> bool:
        """Return whether a message that uses the seat's name came from another account."""
        return seat in self.seats_with_id and is_discord_id(raw.account)

    def _judge_outsider(self, row: ImportRow, claimed: list[Seat]) -> None:
        raw = row.raw
        leavers = filter(None, map(self.roster.mentions.exactly, (raw.sender, raw.nickname)))
        may_join = self.replay.game.takes_newcomers()
        if may_join:
            # A newcomer goes by their user name, which admission might match loosely.
            near = self.roster.senders.get(raw.sender)
            claimed = [near] if near and self._is_anothers(near, raw) else []
        if claimed:
            name = self.roster.name(claimed[0])
            cause = f"Not {name}'s Discord account: this one's id is {raw.account}."
            row.judge(_STRANGER, cause)
            row.is_impostor = True
        elif may_join:
            return
        elif seat := next(leavers, None):
            self._judge_leaver(row, seat)
        elif near := self._nearest(raw.sender):
            self._judge_near_miss(row, near)
        else:
            row.judge(_STRANGER)

    def _nearest(self, name: str) -> Seat | None:
        names = self.roster.senders
        return names.get(name) or names.guessable.get(nearest(name, names.guessable) or "")

    def _judge_near_miss(self, row: ImportRow, seat: Seat) -> None:
        """Hold a row whose sender may have typed their name loosely, as people do in a form.

        An account's name is never typed, so one that is only like a player's is someone else's.
        """
        name = self.roster.name(seat)
        if row.raw.account:
            row.judge(_STRANGER, Remark(f"Did you mean {name}?", remedies.ADD_ALIAS))
        else:
            row.seat = seat
            cause = f'It is from "{excerpt(row.raw.sender)}". Settle it only if that is {name}.'
            row.hold_as_unplaced(cause)

    def _judge_leaver(self, row: ImportRow, seat: Seat) -> None:
        holder = self.roster.name(seat)
        if self._left_after(seat, row.at):
            row.leavers_seat = seat
            row.judge(NEEDS_REVIEW, f"It was sent before the seat passed to {holder}.")
        else:
            row.judge(_STRANGER, f"They have left the game, and the seat is now {holder}'s.")

    def _left_after(self, seat: Seat, at: datetime | None) -> bool:
        return at is not None and any(
            step.entry.event == "substituted" and step.seat == seat and at <= step.entry.at
            for step in self.replay.steps
        )

    def warnings(self, unproved: list[ImportRow]) -> Iterator[str]:
        """Yield warnings that name who was taken at their word, where an id could settle it."""
        unknown: dict[str, None] = {}
        unchecked: dict[str, None] = {}
        for row in unproved:
            if row.seat is None or row.verdict is not None:
                continue
            name = self.roster.name(row.seat)
            if is_discord_id(row.raw.account):
                unknown[f"{name} ({row.raw.account})"] = None
            elif row.seat in self.seats_with_id and not is_discord_id(row.raw.sender):
                unchecked[name] = None
        if unknown:
            cause = f"Known only by a name, which anyone can take: {_listed(list(unknown))}."
            yield Remark(f"{cause} Are those their Discord ids?", remedies.ADD_ALIAS)
        if unchecked:
            yield (
                "This inbox shows no Discord ids, so I could not check that these were really "
                f"the senders: {_listed(list(unchecked))}."
            )


def _doubt_shared_names(unproved: list[ImportRow]) -> None:
    """Hold the rows of two accounts that claim one seat, or one name in a lobby."""
    claims: defaultdict[str, list[ImportRow]] = defaultdict(list)
    for row in unproved:
        if row.raw.account:
            claims[fold(row.seat or row.raw.sender)].append(row)
    for rivals in claims.values():
        if len({row.raw.account for row in rivals}) > 1:
            for row in rivals:
                _doubt_account(row, "Several accounts use this player's name.")


def _doubt_account(row: ImportRow, cause: str) -> None:
    question = f"Is {excerpt(row.raw.account)} their Discord id?"
    row.judge(NEEDS_REVIEW, Remark(f"{cause} {question}", remedies.ADD_ALIAS))


def _listed(names: list[str]) -> str:
    more = ", ..." if len(names) > _NAMES_IN_A_WARNING else ""
    return ", ".join(names[:_NAMES_IN_A_WARNING]) + more
