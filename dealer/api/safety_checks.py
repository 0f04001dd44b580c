"""The checks that stop a host's slip, kept beneath the doors so that each gets the same answer.

They refuse an unlikely date, a resolve past a held move, a win for someone who forfeited, a
reopening after the secret was posted, a correction that hands on a known card, and anything that
would send a private balance.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from dealer import remedies
from dealer.api.other_ledgers import ledgers_with
from dealer.engine import review_queue
from dealer.engine.admission.move_reader import likely_move
from dealer.engine.clock import refuse_if_in_the_future
from dealer.engine.history import History
from dealer.engine.replay import Replay
from dealer.engine.shared_facts import GameOver
from dealer.english import list_of
from dealer.errors import DealerError, Early, Refusal, StillHeld
from dealer.inbox.linked_seats import ledgers_of
from dealer.ledger.entries import Correction, FromPlayer, Held, Sent, Substituted
from dealer.ledger.identity import is_an_edits_id
from dealer.parsing.names import Seat
from dealer.parsing.text import fold
from dealer.parsing.times import now, show_time
from dealer.remedies import Remark
from dealer.store.ledger_store import LedgerStore

_EARLY_BIRDS = timedelta(days=1)  # A forum's thread may be up before its ledger is.
_LOSING = r"\b(?:forfeit|conced|resign|disqualif|quit|surrender|gave up|gives up|withdr[ae]w)"


def checked_time(at: datetime, zone: tzinfo) -> datetime:
    """Return the time of something that is being logged, unless it has yet to come."""
    refuse_if_in_the_future(at, now(), zone)
    return at


def refuse_if_before_the_game(message: FromPlayer, replay: Replay) -> None:
    """Refuse a message that is dated more than a day before the game opened.

    A slip in the month or the year would put that move ahead of everyone's in a tie.
    """
    opening = replay.opening
    if opening.is_backdated and message.at < opening.at - _EARLY_BIRDS and not message.anyway:
        sent, opened = (show_time(at, replay.clock.zone) for at in (message.at, opening.at))
        cause = f"This was sent {sent}, well before the game opened on {opened}."
        raise Early(cause, remedies.GIVE_TIME, remedies.ACCEPT_ANYWAY)


def refuse_if_moves_are_held(
    history: History, passed: bool | Collection[int], elsewhere: Mapping[int, Seat]
) -> None:
    """Refuse to resolve past a held message that may be a move of this round.

    `passed` is True to go past them all, or the entries that the host has seen and gone past.
    `elsewhere` is what `held_in_the_season` gives.
    """
    own = [(each.seq, each.player) for each in review_queue.possible_moves(history)]
    held = [*own, *((seq, history.replay.roster.name(seat)) for seq, seat in elsewhere.items())]
    if passed is not True and any(seq not in (passed or ()) for seq, _ in held):
        senders = list(dict.fromkeys(name for _, name in held))
        where = " in the season" if not own else ""
        cause = (
            f"A message from {senders[0]} is held{where}, and may be a move."
            if len(held) == 1
            else f"Messages from {', '.join(senders)} are held{where}, and may be moves."
        )
        raise StillHeld(cause, [seq for seq, _ in held], remedies.REVIEW, remedies.PASS_HELD)


def held_in_the_season(match: LedgerStore) -> dict[int, Seat]:
    """Return the season's held messages that may be moves of this round, with each one's seat."""
    replay = match.history.replay
    ledgers = ledgers_with(match) if replay.opening.season else None
    own = next((each for each in ledgers.matches if each.store is match), None) if ledgers else None
    if ledgers is None or own is None:
        return {}

    def may_be_a_move(held: Held) -> bool:
        if held.matches:
            is_no_transfer = held.transfer != "surely" or is_an_edits_id(held.source or "")
            return own.key in held.matches and is_no_transfer
        # It came while the match was over, or its sender was out, and that has been undone.
        seat = own.seats.get(Seat(held.seat))
        is_plain = not (held.chat or held.transfer or replay.game.takes_any_text())
        is_since = is_plain and held.at >= replay.opening.at
        return bool(is_since and seat and likely_move(replay, seat, held.text))

    return {
        held.seq: own.seats[Seat(held.seat)]
        for held in review_queue.waiting(ledgers.season.history)
        if may_be_a_move(held) and review_queue.is_for_now(replay, held)
    }


def check_substitution(store: LedgerStore, seat: Seat, handover: Substituted) -> None:
    """Refuse a substitution that some ledger of the season could not make, or would make wrongly.

    The newcomer's name may be taken there, or the leaver may have a move from after that time.
    """
    for history, own in ledgers_of(store, seat):
        if history.replay.roster.name(own) == handover.by:
            continue
        if history is not store.history:
            history.replay.roster.check_new(handover.by, own)
        step = None if history.replay.game.over else history.replay.pending_step(own)
        if step and step.counts_from > handover.at:
            raise Refusal(
                f"{step.player} sent a move in {history.replay.title} after that time, in entry "
                f"{step.entry.seq}, and it would count for the newcomer. Void it first, or give a "
                "later time."
            )


def refuse_if_a_loser_would_win(reason: str, replay: Replay) -> None:
    """After finishing on the standings, refuse a reason such as "Ada forfeits" if Ada has won."""
    if re.search(_LOSING, fold(reason)):
        for seat in replay.roster.mentions.named_in(reason).intersection(replay.game.winners):
            cause = (
                f"On the standings {replay.roster.name(seat)} would win, whatever the reason says."
            )
            raise Refusal(cause, remedies.NAME_WINNERS)


def check_reopening(history: History, finished: Replay, *, anyway: bool) -> list[str]:
    """Refuse to reopen a game of chance whose secret has been posted, or return the warning."""
    if not (finished.settings.proofs and finished.game.chance.is_used):
        return ["This reopens the game."]
    results = (step for step in finished.steps if step.pin)
    closings = {
        s.entry.seq for s in results if any(isinstance(n.fact, GameOver) for n in s.notices)
    }
    records = (entry for entry in history.entries if isinstance(entry, Sent))
    harm = "the game's secret, from which anyone can work out every shuffle and draw"
    if not any(record.to is None and record.entry in closings for record in records):
        return [f"This reopens the game. Don't post its closing message, which has {harm}."]
    if not anyway:
        cause = f"That would reopen the game, but its closing post has given away {harm}."
        raise Refusal(cause, remedies.REOPEN_ANYWAY)
    return ["This reopens the game."]


def check_known_cards(
    before: Replay, now: Replay, correction: Correction, *, anyway: bool
) -> list[str]:
    """Refuse a correction that gives a card which someone was sent to another player in secret.

    A pile is never shuffled again, or a host could correct until the cards suited them. If such a
    card only goes back on its pile, return a warning.
    """
    if before.opening.file is None:
        return []
    from dealer.gamefiles.drawn_cards import taken_back
    from dealer.gamefiles.game import FileGame

    assert isinstance(before.game, FileGame) and isinstance(now.game, FileGame)
    readers: dict[bool, dict[str, None]] = {True: {}, False: {}}
    for drawn, is_handed_on in taken_back(before.game.drawn_cards(), now.game.drawn_cards()):
        if (drawn.reader or "") in (correction.corrects or ()):
            name = before.roster.name(drawn.reader) if drawn.reader else "everyone"
            readers[is_handed_on][name] = None
    if readers[True] and not anyway:
        cause = f"A card that was shown to {list_of(readers[True])} would be someone else's secret."
        raise Refusal(cause, remedies.HAND_ON, remedies.LET_STAND)
    known = list_of(readers[False]) if readers[False] else None
    return [f"A card that was shown to {known} goes back on its pile."] if known else []


class _Exposure(NamedTuple):
    cause: str
    would_be_sent: bool


def warn_of_exposed_balances(store: LedgerStore) -> None:
    """Warn if the match's game file shows one of its season's private accounts.

    Such a file is refused for a new match. An older match keeps its results until it is revised.
    """
    store.warnings += [Remark(each.cause, remedies.REVISE) for each in _exposures(store)]


def refuse_to_send_balances(store: LedgerStore) -> None:
    """Before play moves on, refuse if a message could hold a balance. Otherwise only warn."""
    for exposure in _exposures(store):
        if exposure.would_be_sent:
            raise Refusal(exposure.cause, remedies.REVISE)
    warn_of_exposed_balances(store)


def _exposures(store: LedgerStore) -> Iterator[_Exposure]:
    opening = store.history.opening
    game = store.history.replay.game
    if opening.file is None or not opening.borrowed or game.over:
        return
    from dealer.gamefiles.exposed_balances import would_be_sent
    from dealer.gamefiles.game import FileGame

    assert isinstance(game, FileGame)
    for account in game.unchecked_accounts():
        if (why := game.why_public(account)) and not _is_public(store, account):
            cause = f"This game shows the season's private {account}. {why}"
            yield _Exposure(cause, would_be_sent(game.plan, account))


def _is_public(match: LedgerStore, account: str) -> bool:
    """Return whether the season has made an account public, or False if it can't be read."""
    from dealer.seasons.links import find_season
    from dealer.seasons.season_rules import season_in

    with suppress(DealerError, OSError, KeyError):
        if file := find_season(match):
            return season_in(match.beside(file)).accounts[account].public
    return False
