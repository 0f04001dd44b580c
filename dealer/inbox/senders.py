"""Deciding whose each message is. Only a Discord id proves it: anyone can take a name."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cache

from dealer import remedies
from dealer.engine.replay import Replay
from dealer.errors import excerpt
from dealer.inbox.import_results import EYE, Row, Verdict
from dealer.inbox.letters import Letter
from dealer.ledger.identity import LoggedMessage
from dealer.parsing.names import Seat, is_discord_id
from dealer.parsing.text import fold
from dealer.remedies import Remark
from dealer.store.ledger_store import LedgerStore

_STRANGER: Verdict = "not a player"
_NAMES_IN_A_WARNING = 12


def find_senders(store: LedgerStore, rows: list[Row]) -> None:
    senders = _Senders(store.history.replay)
    for row in rows:
        senders.identify(row)
        row.is_proved = bool(senders.by_id(row.letter)) or is_discord_id(row.letter.sender)
    unproved = [row for row in rows if row.verdict is None and not senders.by_id(row.letter)]
    _doubt_shared_names(unproved)
    store.warnings += senders.warnings(unproved)


def doubt_about_replacing(replay: Replay, row: Row, earlier: LoggedMessage) -> str | None:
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
    account = row.letter.account
    had_account = earlier.account or any(each.startswith("discord:") for each in earlier.sources)
    if row.is_proved or (account and earlier.account in (account, None, "")):
        return None
    if has_id or had_account:
        return f"It would replace entry {earlier.seq}, but may not be from {name}'s account."
    return None


class _Senders:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.roster = replay.roster
        spellings = self.roster.senders.spellings
        self.seats_with_id = {seat for name, seat in spellings.items() if is_discord_id(name)}
        self.suggest = cache(self.roster.senders.suggest)

    def by_id(self, letter: Letter) -> Seat | None:
        is_id = is_discord_id(letter.account)
        return self.roster.senders.spellings.get(letter.account) if is_id else None

    def identify(self, row: Row) -> None:
        letter = row.letter
        if letter.bot:
            row.judge(_STRANGER, "It is from a bot.")
        elif seat := self.by_id(letter):
            row.seat = seat
        elif is_discord_id(letter.account) and (
            seat := self.roster.mentions.exactly(letter.account)
        ):
            self._judge_leaver(row, seat)
        else:
            self._identify_by_name(row)

    def _identify_by_name(self, row: Row) -> None:
        letter = row.letter
        names = (letter.sender, letter.sender.rpartition("#")[0], letter.nickname)
        claimed = list(filter(None, map(self.roster.senders.exactly, names)))
        possible = [seat for seat in claimed if not self._is_anothers(seat, letter)]
        if not possible:
            self._judge_outsider(row, claimed)
            return
        row.seat = possible[0]
        if len(set(possible)) > 1:
            _doubt_account(row, "This account has the names of two players.")
        elif letter.account and row.seat in self.seats_with_id:
            # A spreadsheet rounds an id to something like 1.2E+17.
            row.judge(EYE, f'Its Discord id, "{excerpt(letter.account)}", is damaged.')

    def _is_anothers(self, seat: Seat, letter: Letter) -> bool:
        return seat in self.seats_with_id and is_discord_id(letter.account)

    def _judge_outsider(self, row: Row, claimed: list[Seat]) -> None:
        letter = row.letter
        leavers = filter(None, map(self.roster.mentions.exactly, (letter.sender, letter.nickname)))
        may_join = self.replay.game.takes_newcomers()
        if may_join:
            # A newcomer goes by their user name, which admission might match loosely.
            near = self.roster.senders.get(letter.sender)
            claimed = [near] if near and self._is_anothers(near, letter) else []
        if claimed:
            name = self.roster.name(claimed[0])
            cause = f"Not {name}'s Discord account: this one's id is {letter.account}."
            row.judge(_STRANGER, cause)
        elif may_join:
            return
        elif seat := next(leavers, None):
            self._judge_leaver(row, seat)
        elif (hint := self.suggest(letter.sender)).startswith("Did"):
            row.judge(_STRANGER, Remark(hint, remedies.ADD_ALIAS))
        else:
            row.judge(_STRANGER)

    def _judge_leaver(self, row: Row, seat: Seat) -> None:
        holder = self.roster.name(seat)
        if self._left_after(seat, row.at):
            row.leavers_seat = seat
            row.judge(EYE, f"Sent before the seat passed to {holder}, so it is not logged.")
        else:
            row.judge(_STRANGER, f"They have left the game, and the seat is now {holder}'s.")

    def _left_after(self, seat: Seat, at: datetime | None) -> bool:
        if at is None or self.replay.clock.objection(at):
            return False
        return any(
            step.entry.event == "substituted" and step.seat == seat and at <= step.entry.at
            for step in self.replay.steps
        )

    def warnings(self, unproved: list[Row]) -> Iterator[str]:
        """Who was taken at their word, where an id could have settled it."""
        unknown: dict[str, None] = {}
        unchecked: dict[str, None] = {}
        for row in unproved:
            if row.seat is None or row.verdict is not None:
                continue
            name = self.roster.name(row.seat)
            if is_discord_id(row.letter.account):
                unknown[f"{name} ({row.letter.account})"] = None
            elif row.seat in self.seats_with_id and not is_discord_id(row.letter.sender):
                unchecked[name] = None
        if unknown:
            cause = f"Known only by a name, which anyone can take: {_listed(list(unknown))}."
            yield Remark(f"{cause} Are those their Discord ids?", remedies.ADD_ALIAS)
        if unchecked:
            yield (
                "This inbox shows no Discord ids, so I could not check that these were really "
                f"the senders: {_listed(list(unchecked))}."
            )


def _doubt_shared_names(unproved: list[Row]) -> None:
    """Where two accounts claim one seat, or one name in a lobby, neither is believed."""
    claims: defaultdict[str, list[Row]] = defaultdict(list)
    for row in unproved:
        if row.letter.account:
            claims[fold(row.seat or row.letter.sender)].append(row)
    for rivals in claims.values():
        if len({row.letter.account for row in rivals}) > 1:
            for row in rivals:
                _doubt_account(row, "Several accounts use this player's name.")


def _doubt_account(row: Row, cause: str) -> None:
    question = f"Is {excerpt(row.letter.account)} their Discord id?"
    row.judge(EYE, Remark(f"{cause} {question}", remedies.ADD_ALIAS))


def _listed(names: list[str]) -> str:
    more = ", ..." if len(names) > _NAMES_IN_A_WARNING else ""
    return ", ".join(names[:_NAMES_IN_A_WARNING]) + more
