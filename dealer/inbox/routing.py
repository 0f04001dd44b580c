"""Decide which ledger of a season a player's message is for.

A move goes to its sender's running match, and a transfer or a contract to the season. What could
be for two ledgers is never guessed at: the season holds it for the host.
"""

from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from dealer.engine.admission.message_kinds import (
    has_a_move_after_it,
    withdraws_without_naming_an_action,
)
from dealer.engine.admission.move_reader import may_be_a_faulty_turn
from dealer.engine.admission.transfers import could_be_paid, payments_in
from dealer.engine.replay import Replay
from dealer.engine.transfer_terms import Terms, parties_to
from dealer.english import list_of
from dealer.errors import Refusal
from dealer.inbox.cancellations import is_a_loose_withdrawal, last_message
from dealer.inbox.likely_games import ending_of, has_moved_on, may_have_missed_the_end
from dealer.inbox.routing_clues import (
    had_opened,
    has_a_meaning,
    has_a_move,
    is_in_play,
    is_named_in,
    is_suggested_by,
    may_be_a_move,
    parts_read_by,
    reads_as_a_move,
    speaks_of_a_move,
    takes_a_yes,
)
from dealer.inbox.waiting_deals import deals_awaiting
from dealer.ledger.entries import Proposed, same_payments
from dealer.parsing.names import Seat
from dealer.reader import intentions, transfers
from dealer.reader.common_requests import is_withdrawal
from dealer.reader.contracts import is_about_a_contract, read_contract
from dealer.reader.questions import clauses_in, is_courtesy, is_only_a_question, without_questions
from dealer.seasons.links import LinkedMatch, SeasonLedgers
from dealer.store.ledger_store import LedgerStore

_A_MOMENT = timedelta(minutes=1)  # A match that opens this near the end of another follows it.


class Destination(NamedTuple):
    """Where a message goes. With a `doubt`, it is to be held, and may be for any of `matches`."""

    store: LedgerStore
    doubt: str = ""
    matches: tuple[LinkedMatch, ...] = ()


class Router:
    """The chooser of a ledger for each of some messages, which it must get in order of time.

    `named` is the ledger that the host gave them to. If that is a match, it keeps every move
    but one that only another match can read.
    """

    def __init__(
        self, ledgers: SeasonLedgers, named: LedgerStore, *, is_import: bool = False
    ) -> None:
        self._ledgers = ledgers
        self._is_import = is_import
        self._season = ledgers.season
        self._named = named
        self._last_terms: dict[Seat, LedgerStore] = {}  # Where each member's last terms went.
        self._all_terms: Counter[tuple[Seat, LedgerStore]] = Counter()  # And where any went.
        self._last_said: dict[Seat, tuple[datetime, LedgerStore]] = {}  # Their last move or deal.
        self._spoke_of_terms: set[Seat] = set()  # Those whose last message was such terms.
        self._acted: set[tuple[Seat, LedgerStore]] = set()  # Who has sent an action, and where.
        self._offered: set[Seat] = set()  # Those to whom terms have gone in the season, unanswered.
        self._asked_to_sign: set[Seat] = set()  # Those whom another's contract has named.

    def destination(self, member: Seat, text: str, at: datetime) -> Destination:
        """Return where a message belongs. `member` is its sender's seat in the season."""
        matches = self.matches_for(member, at)
        if action := self._for_an_action(member, text, at, matches):
            self._last_said[member] = at, action.store
            self._acted.add((member, action.store))
            return action
        deal = self._for_a_deal(member, text, at, matches)
        self._spoke_of_terms.discard(member)
        if deal and not deal.doubt and not is_about_a_contract(text):
            self._last_terms[member] = deal.store
            self._spoke_of_terms.add(member)
            self._all_terms[member, deal.store] += 1
            if transfers.cancels_an_offer(text):
                del self._all_terms[member, deal.store]
        answer = deal or self._for_an_answer(member, text, at, matches)
        found = answer or self._for_a_move(member, text, at, matches)
        if not answer and not is_only_a_question(text):
            found = self._if_another_is_named(member, text, at, found)
        if is_a_loose_withdrawal(text) or (is_withdrawal(text) and not deal):
            return self._for_a_withdrawal(member, text, at, found, matches)
        if deal or found.doubt or has_a_move(matches, member, text):
            self._last_said[member] = at, found.store
        return found

    def _for_a_withdrawal(
        self, member: Seat, text: str, at: datetime, found: Destination, matches: list[LinkedMatch]
    ) -> Destination:
        """Doubt "cancel that", if the message before it went to another ledger than it would.

        "Cancel my bet" is about a move, so it is in doubt only if that went to a running match.
        """
        said = [self._last_said[member]] if member in self._last_said else []
        for store in self._ledgers.stores:
            seat = self._ledgers.seat_in(store, member)
            if last := seat and last_message(store.history, seat, at):
                # A match doubts it by itself after terms, wherever those are.
                said.append((last.counts_from, found.store if isinstance(last, Terms) else store))
        latest = max(said, key=lambda each: each[0], default=None)
        if found.doubt or latest is None or latest[1] is found.store or not matches:
            return found
        rivals = [each for each in self._playing(member, at) if each.store is latest[1]]
        if not (rivals or is_a_loose_withdrawal(text)):
            return found
        doubt = f"It may take back their message before it, which is in {latest[1].file.path.stem}."
        both = (*matches, *(each for each in rivals if each not in matches))
        return Destination(self._season, doubt, both)

    def _playing(self, member: Seat, at: datetime) -> list[LinkedMatch]:
        own = (match for match in self._ledgers.matches if member in match.seats)
        return [match for match in own if is_in_play(match, member, at)]

    def doubt_between(
        self, member: Seat, text: str, at: datetime, holder: LedgerStore, named: LedgerStore
    ) -> Destination | None:
        """Return where a message goes that one match holds, if it is now imported into another.

        None means that the other has a meaning for it, and so takes it over.
        """
        playing = {match.store: match for match in self._playing(member, at)}
        match = playing.get(named)
        if match is None or not had_opened(match, at):
            return Destination(holder)
        if has_a_meaning(match, member, text) or holder not in playing:
            return None
        return self._in_doubt("a move in", [playing[holder], match])

    def note_where_it_is(self, member: Seat, store: LedgerStore) -> None:
        """Record that a ledger has a member's latest message already, wherever it would go now."""
        if member in self._last_said:
            self._last_said[member] = self._last_said[member][0], store
        if member in self._spoke_of_terms and self._last_terms[member] is not store:
            self._all_terms[member, self._last_terms[member]] -= 1
            self._last_terms[member] = store

    def matches_for(self, member: Seat, at: datetime) -> list[LinkedMatch]:
        """Return the matches for which a member may have meant a move at this time."""
        if self._named is not self._season:
            own = (match for match in self._ledgers.matches if member in match.seats)
            return [match for match in own if match.store is self._named]
        in_play = self._playing(member, at)
        return [match for match in in_play if had_opened(match, at)] or [
            match for match in in_play if not match.replay.game.over
        ]

    # Transfers and contracts

    def _for_an_action(
        self, member: Seat, text: str, at: datetime, matches: list[LinkedMatch]
    ) -> Destination | None:
        """Return the one match with an action that a text names, if it names no account."""
        own = [match for match in matches if match.replay.game.names_an_action(text)]
        accounts = self._season.history.replay.game.tradable() if len(own) == 1 else ()
        is_a_deal = is_about_a_contract(text) or any(
            transfers.names_holding(text, account) for account in accounts
        )
        if len(own) != 1 or is_a_deal:
            return None
        (match,) = own
        is_by_name = match.replay.game.names_an_action(text, or_an_answer=False)
        withdraws = withdraws_without_naming_an_action(match.replay, text)
        if withdraws and intentions.subject_of(text) == "move":
            return None
        may_be_one = is_by_name or has_a_meaning(match, member, text)
        takes_back = transfers.cancels_an_offer(text) or intentions.may_take_back(text)
        if takes_back and self._has_terms(self._season, member, member):
            # The match holds it, so that neither its offer nor the season's is paid meanwhile.
            doubt = "That may take back an offer in the game, or terms in the season."
            is_open = may_be_one or (member, match.store) in self._acted
            return Destination(match.store, doubt) if is_open else None
        if intentions.agrees_to_something(text) and not is_by_name and self._is_awaited(member, at):
            return self._in_doubt("a move in", own, or_the_season=True) if may_be_one else None
        return None if withdraws else Destination(match.store)

    def _for_a_deal(
        self, member: Seat, text: str, at: datetime, matches: list[LinkedMatch]
    ) -> Destination | None:
        if is_about_a_contract(text):
            self._note_signers(member, text)
            mixed = [m for m in matches if has_a_move_after_it(m.replay, m.seats[member], text)]
            doubt = "A move may follow the contract's text." if mixed else ""
            return Destination(self._season, doubt, tuple(mixed))
        if transfers.cancels_an_offer(text):
            return self._for_a_cancellation(member, matches)
        if found := self._for_terms(member, text, at, matches):
            return found
        if intentions.subject_of(text) == "move" or is_only_a_question(text):
            return None
        if intentions.may_take_back(text) and member in self._spoke_of_terms:
            return self._for_a_second_thought(member, text, matches)
        if intentions.agrees_to_something(text) and self._is_named_in_a_deal(member) and matches:
            is_late = len(matches) == 1 and matches[0].replay.missed_deadline(at)
            if is_late and has_a_move(matches, member, text):
                return Destination(matches[0].store)  # It is held there, and known to be late.
            return self._in_doubt("a move in", matches, or_the_season=True)
        return None

    def _for_an_answer(
        self, member: Seat, text: str, at: datetime, matches: list[LinkedMatch]
    ) -> Destination | None:
        """Return the season for loose words that may be their sender's answer to a deal.

        In a match, their next move would take such a message off the queue.
        """
        is_awaited = self._is_awaited(member, at)
        says_yes = intentions.is_bare_assent(text)
        if is_awaited and says_yes and any(takes_a_yes(match, member, text) for match in matches):
            return self._in_doubt("a move in", matches, or_the_season=True)
        is_about_a_move = intentions.subject_of(text) == "move" or has_a_move(matches, member, text)
        is_unlinked = self._named is not self._season and not matches
        if is_about_a_move or is_unlinked or is_only_a_question(text):
            return None
        # A yes may be to an offer that is itself held. A match that trades keeps its own.
        has_trades = any(match.replay.game.tradable() for match in matches)
        is_a_yes = says_yes and not (matches and intentions.may_take_back(text))
        if is_a_yes and (is_awaited or not has_trades):
            return Destination(self._season)
        if is_awaited and any(may_be_a_move(match, member, text) for match in matches):
            return self._in_doubt("a move in", matches, or_the_season=True)
        return Destination(self._season) if is_awaited else None

    def _note_signers(self, member: Seat, contract: str) -> None:
        with suppress(Refusal):
            names = self._season.history.replay.roster.mentions
            self._asked_to_sign.update(set(read_contract(contract, member, names)[0]) - {member})

    def _is_named_in_a_deal(self, member: Seat) -> bool:
        return member in self._offered or member in self._asked_to_sign

    def _is_awaited(self, member: Seat, at: datetime) -> bool:
        """Return whether a deal in the season, or earlier in this import, waits for a member."""
        in_the_season = deals_awaiting(self._season.history, member, at)
        return self._is_named_in_a_deal(member) or any(in_the_season)

    def _for_terms(
        self, member: Seat, text: str, at: datetime, matches: list[LinkedMatch]
    ) -> Destination | None:
        """Return the ledger for terms: a match that trades what they pay, or else the season."""
        season = self._season.history.replay
        trading = [each for each in matches if _terms_in(each.replay, each.seats[member], text)]
        terms = _terms_in(season, member, text)
        is_unplaced = trading and self._named is self._season
        if is_unplaced and terms and self._is_awaited_by_the_season(member, terms, at, trading):
            return Destination(self._season)
        if trading:
            is_ambiguous = self._named is self._season and terms and could_be_paid(season, terms)
            if len(trading) > 1 or is_ambiguous:
                return self._in_doubt("a transfer in", trading, or_the_season=bool(terms))
            return Destination(trading[0].store)
        if terms is None:
            return self._for_unclear_terms(member, text, matches)
        if any(_may_hold_a_move_too(match, season, member, text) for match in matches):
            return None
        self._offered.discard(member)
        self._offered.update(set(parties_to(terms.payments)) - {member, *self._last_terms})
        return Destination(self._season)

    def _is_awaited_by_the_season(
        self, member: Seat, terms: Proposed, at: datetime, trading: list[LinkedMatch]
    ) -> bool:
        """Return whether terms answer an offer that the season took before it lent the coins."""
        for other in set(parties_to(terms.payments)) - {member}:
            offer = self._season.history.replay.terms.waiting.get((other, member))
            is_sent_anew = any(
                self._has_terms(match.store, other, match.seats[other])
                for match in trading
                if other in match.seats
            )
            if offer and not (offer.has_lapsed(at) or is_sent_anew):
                return same_payments(offer.payments, terms.payments)
        return False

    def _for_unclear_terms(
        self, member: Seat, text: str, matches: list[LinkedMatch]
    ) -> Destination | None:
        """Return the season for a message that opens as terms for its accounts, and is no move."""
        accounts = self._season.history.replay.game.tradable()
        stated = without_questions(text)
        is_like_terms = transfers.speaks_of_a_transfer(stated) and any(
            transfers.names_holding(stated, name) for name in accounts
        )
        beside = _beside_the_terms(self._season.history.replay, member, text)
        is_sure = is_like_terms and not any(
            match.replay.game.takes_any_text()
            or (self._named is match.store and match.replay.game.tradable())
            or any(speaks_of_a_move(match, member, each) for each in beside)
            for match in matches
        )
        return Destination(self._season) if is_sure else None

    def _for_a_cancellation(self, member: Seat, matches: list[LinkedMatch]) -> Destination | None:
        with_terms = [
            match for match in matches if self._has_terms(match.store, member, match.seats[member])
        ]
        in_season = self._has_terms(self._season, member, member)
        if len(with_terms) + in_season > 1:
            return self._in_doubt("about terms in", with_terms, or_the_season=in_season)
        if with_terms or in_season:
            return Destination(with_terms[0].store if with_terms else self._season)
        return None

    def _has_terms(self, store: LedgerStore, member: Seat, seat: Seat) -> bool:
        senders = (sender for sender, _ in store.history.replay.terms.waiting)
        return self._all_terms[member, store] > 0 or seat in senders

    def _for_a_second_thought(
        self, member: Seat, text: str, matches: list[LinkedMatch]
    ) -> Destination | None:
        """Keep a message such as "cancel that" with the terms that its sender has just sent."""
        store = self._last_terms[member]
        if not intentions.goes_back(text) and any(has_a_meaning(m, member, text) for m in matches):
            return None
        if store is self._season and matches:
            return self._in_doubt("about a move in", matches, or_the_season=True)
        return Destination(store)

    # Moves

    def _for_a_move(
        self, member: Seat, text: str, at: datetime, matches: list[LinkedMatch]
    ) -> Destination:
        if self._named is not self._season or not matches:
            also = self._others_with_a_part(member, text, at, matches)
            return (
                self._in_doubt("a move in", [*matches, *also]) if also else Destination(self._named)
            )
        likely = [match for match in matches if may_be_a_move(match, member, text)]
        if not likely:  # It is chat or a question, which any ledger can keep.
            return Destination(matches[0].store if len(matches) == 1 else self._season)
        if len(likely) > 1:
            read = [
                match
                for match in likely
                if has_a_meaning(match, member, text)
                or may_be_a_faulty_turn(match.replay, match.seats[member], text)
            ]
            # A match that takes any text would also take another's faulty bid, and may post it.
            is_sure = len(read) == 1 and not read[0].replay.game.takes_any_text()
            if not is_sure:
                return self._in_doubt("a move in", read if len(read) > 1 else likely)
            likely = read
        also = [
            each for each in matches if each is not likely[0] and parts_read_by(each, member, text)
        ]
        if also:
            return self._in_doubt("a move in", [*likely, *also])
        earlier = (each for each in self._ledgers.matches if member in each.seats)
        if not had_opened(likely[0], at) and any(had_opened(each, at) for each in earlier):
            doubt = f"It was sent before {likely[0].name} opened, and after their last match."
            return Destination(self._season, doubt, tuple(likely))
        if ended := self._just_ended_beside(likely[0], member, text, at):
            doubt = f"It could be a move in {likely[0].name}, or too late for {ended.name}."
            return Destination(self._season, doubt, tuple(likely))
        return Destination(likely[0].store)

    def _if_another_is_named(
        self, member: Seat, text: str, at: datetime, found: Destination
    ) -> Destination:
        """Doubt a move that names another of its sender's matches, which has run beside its own."""
        own = [match for match in self._ledgers.matches if member in match.seats]
        chosen = next((match for match in own if match.store is found.store), None)
        if chosen is None or not (self._is_import or self._named is self._season):
            return found
        named = [
            match
            for match in own
            if match is not chosen and had_opened(match, at) and is_named_in(text, match, chosen)
            if not (end := ending_of(match.replay)) or chosen.replay.opening.at + _A_MOMENT < end.at
        ]
        if not named:
            return found
        running = (match for match in named if not match.replay.game.over)
        doubt = f"It could be a move in {chosen.name}, but it names {named[0].name}."
        return Destination(self._season, doubt, (chosen, *running))

    def _just_ended_beside(
        self, running: LinkedMatch, member: Seat, text: str, at: datetime
    ) -> LinkedMatch | None:
        """Return a match that ran beside another, if a text may be a late move for it."""
        play = running.replay
        for match in (m for m in self._ledgers.matches if m is not running and member in m.seats):
            end = ending_of(match.replay)
            if (
                end
                and play.opening.at + _A_MOMENT < end.at <= at
                and not has_moved_on(play, running.seats[member], end.at)
                and may_have_missed_the_end(match.replay, match.seats[member], text, at)
            ):
                return match
        return None

    def _others_with_a_part(
        self, member: Seat, text: str, at: datetime, named: list[LinkedMatch]
    ) -> list[LinkedMatch]:
        """Return the other matches that read a text, or a sentence, that the named one can't."""
        if not named:
            return []
        others = [each for each in self._playing(member, at) if each is not named[0]]
        if named[0].replay.game.takes_any_text():  # A host who pastes one has read it.
            unread = others if self._is_import else []
            return [each for each in unread if reads_as_a_move(each, member, text)]

        def reads_more(match: LinkedMatch) -> bool:
            if reads_as_a_move(match, member, text):
                return not reads_as_a_move(named[0], member, text)
            if is_suggested_by(match, member, text) and not has_a_meaning(named[0], member, text):
                return True
            parts = parts_read_by(match, member, text)
            return any(not has_a_meaning(named[0], member, part) for part in parts)

        return list(filter(reads_more, others))

    def _in_doubt(
        self, what: str, matches: list[LinkedMatch], *, or_the_season: bool = False
    ) -> Destination:
        names = list_of((each.name for each in matches), "or")
        also = ", or be about a deal in the season" * or_the_season
        return Destination(self._season, f"It could be {what} {names}{also}.", tuple(matches))


def has_terms_for(store: LedgerStore, seat: Seat, text: str) -> bool:
    """Return whether a ledger can take a text as terms for a transfer, or as their cancellation."""
    replay = store.history.replay
    is_waiting = any(sender == seat for sender, _ in replay.terms.waiting)
    return bool(_terms_in(replay, seat, text)) or (is_waiting and transfers.cancels_an_offer(text))


def _terms_in(replay: Replay, seat: Seat, text: str) -> Proposed | None:
    """Return the terms that a text has, if they are for holdings that can be traded here."""
    with suppress(Refusal):
        if payments := payments_in(replay, seat, text):
            return Proposed(at=replay.opening.at, player=seat, text="", payments=payments)
    return None


def _may_hold_a_move_too(match: LinkedMatch, season: Replay, member: Seat, text: str) -> bool:
    """Return whether a text that the season reads as terms may be a move, or have one beside them.

    "5m to Boris" is a bid, so terms that open with no verb have to name the account.
    """
    is_plain = transfers.speaks_of_a_transfer(text) or any(
        transfers.names_holding(text, name) for name in season.game.tradable()
    )
    if not is_plain or (
        reads_as_a_move(match, member, text) and not transfers.is_surely_a_transfer(text)
    ):
        return True
    # The move that it takes back may be earlier in this same import, and so not be pending yet.
    return any(
        is_withdrawal(each) or has_a_meaning(match, member, each)
        for each in _beside_the_terms(season, member, text)
    )


def _beside_the_terms(season: Replay, member: Seat, text: str) -> list[str]:
    """Return the clauses of a text that are no part of its terms, and may be a move."""
    clauses = clauses_in(text)
    names = season.roster.mentions
    return [
        each
        for each in (clauses if len(clauses) > 1 else ())
        if not (is_courtesy(each) or is_only_a_question(each) or _terms_in(season, member, each))
        if not any(transfers.names_holding(each, name) for name in season.game.tradable())
        if not (names.exactly(each) and each is clauses[0])  # "Cleo and I agree that..."
    ]
