"""List what waits for the dealer, and act on it: held messages, questions and contracts."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

from dealer import remedies
from dealer.api import deals
from dealer.api.moves import play_where_it_belongs, submit, tidy_meaning
from dealer.api.multipart_messages import has_parts, log_parts, parts_with
from dealer.api.other_ledgers import Route, ledgers_with, route_of, store_named
from dealer.api.session import Outcome, Session, When, tidy
from dealer.engine import review_queue
from dealer.engine.admission.advance_orders import round_ordered_for
from dealer.engine.admission.move_reader import last_move_in
from dealer.engine.facts import renamed
from dealer.engine.history import History
from dealer.errors import InDoubt, Refusal, Repeated, Unsure, excerpt
from dealer.inbox.classify import is_bound_to_its_round
from dealer.inbox.held_messages import reason_for_the_sender, suggestion_for
from dealer.inbox.message_splitter import for_its_sender, if_readable, parts_in_time
from dealer.inbox.repeated_messages import Repeats
from dealer.inbox.waiting_deals import deals_before, terms_sent_since, with_agreement
from dealer.ledger import entries
from dealer.ledger.identity import key_of_message
from dealer.parsing.names import Seat
from dealer.parsing.times import show_time, stamp
from dealer.reader.intentions import calls_something_off
from dealer.reports.pending import orders_in_advance
from dealer.store.ledger_store import LedgerStore

Item = dict[str, Any]

_LONGEST_QUOTE = 500
_ADVICE_TO_THE_SENDER = r"(?<=\.) Send (?:just the move|each in a message)[^.]*\."
_LOOKING_BACK = r"(?i)\b(?:same|last|again|before|previous|usual)\b"


class Waiting(NamedTuple):
    """All that needs the dealer. Each item has the name of its `ledger`."""

    held: list[Item]
    questions: list[Item]
    contracts: list[Item]  # Those that every signer has sent.

    @property
    def items(self) -> list[Item]:
        """Everything, of whatever kind."""
        return [*self.held, *self.questions, *self.contracts]

    @property
    def to_do(self) -> list[Item]:
        """Everything but the late moves whose senders have been told so."""
        return [each for each in self.items if not each.get("told")]


# Looking


def waiting(session: Session) -> Waiting:
    """Return all that waits here and, for a season, in its matches.

    For a match, it includes what its season holds that may be for this match.
    """
    with session.reading():
        parts = list(_waiting_by_ledger(session.store))
    kinds = ([item for items in kind for item in items] for kind in zip(*parts, strict=True))
    return Waiting(*(sorted(items, key=itemgetter("at")) for items in kinds))


def _waiting_by_ledger(store: LedgerStore) -> Iterator[Waiting]:
    ledgers = ledgers_with(store)
    matches = ledgers.matches if ledgers else []
    names = {match.key: match.store.file.path.stem for match in matches}
    yield _waiting_in(store, names)
    if ledgers and store is ledgers.season:
        for match in matches:
            own = _waiting_in(match.store, names)
            is_done = match.is_settled and match.store.history.replay.game.over
            in_time = [each for each in own.held if not (each["chat"] or each["late"])]
            yield own._replace(held=in_time) if is_done else own
    elif ledgers:
        held = _waiting_in(ledgers.season, names).held
        yield Waiting([each for each in held if store.file.path.stem in each["matches"]], [], [])


def _waiting_in(store: LedgerStore, match_names: dict[str, str]) -> Waiting:
    history = store.history
    name = store.file.path.stem
    questions = [_about(history, each) for each in review_queue.questions(history)]
    kinds = (_held_in(store, match_names), questions, deals.contracts_to_confirm(history))
    return Waiting(*([{**item, "ledger": name} for item in items] for items in kinds))


def held(session: Session) -> list[Item]:
    """Return the messages that this ledger holds for the dealer, in the order sent."""
    with session.reading():
        return _held_in(session.store, {})


def _held_in(store: LedgerStore, match_names: dict[str, str]) -> list[Item]:
    history = store.history
    orders = orders_in_advance(history)
    this_round = {held.seq for held in review_queue.waiting_in_this_round(history)}
    in_the_way = {held.seq for held in review_queue.possible_moves(history)}
    told = review_queue.told_they_were_late(history)
    replay = history.replay
    items = []
    for held in review_queue.waiting(history):
        message = _as_message(history, held)
        for_round = round_ordered_for(replay, message)
        is_open = held.seq in this_round or held.transfer == "surely"
        awaiting = deals_before(store, Seat(held.seat or held.player), held.at)
        suggestion = _suggestion(history, held, awaiting)
        items.append(
            {
                **_about(history, held),
                "player": message.player,
                "sender": held.player,
                "why": re.sub(_ADVICE_TO_THE_SENDER, "", held.why),
                "suggestion": suggestion,
                "in_time": parts_in_time(suggestion) if held.untimely else None,
                "deals": awaiting,
                "terms_since": terms_sent_since(store, held) if held.transfer else [],
                "orders": [each for each in orders if each["player"] == message.player],
                "pending": _pending_move(history, held) if held.seq in in_the_way else None,
                "last_round": _last_rounds_move(history, held),
                "chat": held.chat,
                "late": held.untimely,
                "told": held.seq in told,
                "for_round": for_round,
                "matches": [match_names[key] for key in held.matches if key in match_names],
                "this_round": for_round >= replay.game.round if for_round else is_open,
                "may_be_a_move": held.seq in in_the_way,
            }
        )
    return [{**item, "notes": list(_notes_on(item))} for item in items]


def _notes_on(held: Item) -> Iterator[str]:
    """Yield a sentence on each thing that the dealer should know before settling a message."""
    if held["told"]:
        yield "They have been told so. It needs nothing more, unless you want to take it."
    elif not held["this_round"]:
        yield "Play has moved on since, so to take it corrects the results."
    elif held["for_round"]:
        yield f"If you take it, it is an order for round {held['for_round']}."
    if held["pending"]:
        yield f"Their move so far: {held['pending']}"
    if held["last_round"]:
        yield f"Their move last round: {held['last_round']}"
    for order in held["orders"]:
        yield f"Their order for round {order['round']}: {order['text']}"
    for deal in held["deals"]:
        yield f"Another player has sent, and waits for them to agree: {deal}"
    for terms in held["terms_since"]:
        yield f"They have since sent: {terms}"


def _pending_move(history: History, held: entries.Held) -> str | None:
    """Return the move that its sender has in now, which a held message may change."""
    replay = history.replay
    step = replay.pending_step(Seat(held.seat)) if held.seat in replay.game.seats else None
    return str(renamed(step.move, replay.roster.holders)) if step else None


def _last_rounds_move(history: History, held: entries.Held) -> str | None:
    """Return its sender's move of the round before, if a held message seems to build on that."""
    replay = history.replay
    if not (replay.game.simultaneous and re.search(_LOOKING_BACK, held.text)):
        return None
    move = last_move_in(replay, Seat(held.seat), replay.round_at(held.at) - 1)
    return str(renamed(move, replay.roster.holders)) if move else None


def _about(history: History, message: entries.FromPlayer) -> Item:
    return {
        "seq": message.seq,
        "at": stamp(message.at),
        "when": show_time(message.at, history.replay.clock.zone),
        "player": message.player,
        "text": message.text,
    }


def _as_message(history: History, held: entries.Held) -> entries.Submitted:
    player = review_queue.sender_of(history, held)
    return entries.Submitted(at=held.at, player=player, text=held.text)


# Held messages


def settle(
    session: Session,
    seq: int,
    meaning: str | None = None,
    *,
    sent: When = None,
    at: When = None,
    anyway: bool = False,
    void_later: bool = False,
    round: int | None = None,
    into: str | None = None,
    by_its_sender: bool = False,
) -> Outcome:
    """Take a held message as `meaning`, or as suggested.

    It counts from when it was sent, which `sent` may correct. `at` is when the dealer acted.
    `round` is the round that it is for, and `into` the ledger of the season that it is for.
    If it is confirmed `by_its_sender`, the suggestion is the one that they saw, with no deal added.
    """
    with session.store.reading() as loaded:
        held = _waiting(loaded.history, seq)
        if meaning is not None:
            plain: str | None = tidy_meaning(meaning)
        elif by_its_sender:
            plain = _suggested_to_the_sender(loaded.history, held)
        else:
            plain = _suggested(session.store, held)
        player = review_queue.sender_of(loaded.history, held)
    if has_parts(plain, session):
        first = partial(settle, seq=seq, sent=sent, at=at, anyway=anyway, void_later=void_later)
        other = partial(submit, player=player, at=sent or held.at, anyway=anyway)
        first = partial(first, round=round, into=into)
        return log_parts(session, held.text, held.at, plain, first, other)
    with session.transaction() as history:
        held = _waiting(history, seq)
        move = replace(
            _as_message(history, held),
            at=session.time(sent) if sent else held.at,
            meaning=plain,
            anyway=anyway or held.anyway or held.untimely,
            settles=seq,
            reviewed=session.time(at) if at else None,
            part_of=session.part_of,
        )
        if move.player != held.player:  # Its receipt would quote the leaver to the newcomer.
            if move.meaning is None:
                raise Refusal(f"{held.player} sent that, and has left.", remedies.GIVE_MEANING)
            move = replace(move, text=move.meaning, meaning=None)
        if not anyway:
            _refuse_if_pasted_later(history, held)
        route = route_of(session.store, move, into)
        if route.doubt:
            raise InDoubt(route.doubt, remedies.NAME_LEDGER)
        play = partial(
            play_where_it_belongs,
            reason="It was held.",
            void_later=void_later,
            for_round=round,
            by_its_sender=by_its_sender,
        )
        try:
            is_here = route.store is session.store
            outcome = play(session, move) if is_here else _pass_on(session, held, move, route, play)
        except Refusal as refusal:
            if meaning is None and (isinstance(refusal, Unsure) or not refusal.remedies):
                refusal.remedies = (remedies.GIVE_MEANING,)
            raise
        return replace(outcome, reading=outcome.reading or plain or "")


def _refuse_if_pasted_later(history: History, held: entries.Held) -> None:
    """Refuse to settle a message that may count already, as a paste in a later round."""
    replay = history.replay
    for paste in Repeats(history).like(Seat(held.seat), held.text) if not held.undated else ():
        step = replay.step_of.get(paste.seq) if paste.is_undated else None
        if step and step.move and replay.occasion_of(step) > replay.occasion_at(held.at):
            cause = f"Entry {paste.seq} has the same words and no time. If it is this one, void it."
            raise Repeated(cause, remedies.SENT_AGAIN)


def _pass_on(
    session: Session,
    held: entries.Held,
    move: entries.Submitted,
    route: Route,
    play: Callable[[Session, entries.Submitted], Outcome],
) -> Outcome:
    """Log a held message in another ledger of the season, and then let it go here.

    After a crash between the two, the other ledger has it already, and it is only let go.
    """
    key = move.part_of or key_of_message(held.text, held.at)
    at = move.reviewed or session.time(None)
    for part in parts_with(session.store, key, held.player) if move.part_of is None else ():
        if part.store is not route.store:
            raise Refusal(f"That message counts as {part.label(session.store)}. Void that first.")
    with session.beside(route.store) as there, there.transaction() as history:
        seat = history.replay.roster.find(route.player)
        like = Repeats(history).like(seat, move.text)
        played = (history.replay.step_of.get(each.seq) for each in like if each.at == move.at)
        if step := next(filter(None, played), None):
            outcome = there.outcome([step])
        else:
            move = replace(
                move,
                player=route.player,
                settles=None,
                reviewed=at,
                part_of=key,
                source=None if held.source in history.sources else held.source,
                account=held.account,
                undated=held.undated and move.at == held.at,
            )
            outcome = play(there, move)
    session.log(entries.Dismissed(at=at, held=(held.seq,), passed_to=there.path.stem, part_of=key))
    return replace(outcome, ledger=there.path)


def dismiss(session: Session, seqs: Iterable[int], *, at: When = None) -> Outcome:
    """Let held messages go as no moves, or questions go unanswered. Their words stay in the ledger.

    A held message that also asks something is let go as a move, and its question still waits.
    """
    with session.transaction() as history:
        are_held = {held.seq for held in review_queue.waiting(history)}
        only_ask = {each.seq for each in review_queue.questions(history)} - are_held
        chosen = list(seqs)
        if not chosen:
            raise Refusal("No such message is held, so there is nothing to dismiss.")
        entry = entries.Dismissed(
            at=session.time(at),
            held=tuple(_waiting(history, seq).seq for seq in chosen if seq not in only_ask),
            questions=tuple(seq for seq in chosen if seq in only_ask),
        )
        return session.log(entry)


def dismiss_chat(session: Session, *, at: When = None) -> Outcome:
    """Dismiss every held message that is only chat, in a season's matches too. Questions stay."""
    chat = [held for held in waiting(session).held if held["chat"]]
    if not chat:
        raise Refusal("No chat is held. To dismiss another message, give its number.")
    for name in dict.fromkeys(held["ledger"] for held in chat):
        with session.beside(store_named(session.store, name)) as there:
            outcome = dismiss(
                there, (held["seq"] for held in chat if held["ledger"] == name), at=at
            )
    return outcome if there is session else replace(outcome, ledger=there.path)


def ask(session: Session, seq: int, *, at: When = None) -> Outcome:
    """Write the sender a PM about a held message, which stays held."""
    with session.transaction() as history:
        held = _waiting(history, seq)
        message = _as_message(history, held)
        if message.player != held.player:
            raise Refusal(f"{held.player} sent that, and has left. Settle it or dismiss it.")
        replay = history.replay
        is_untimely = bool(replay.clock.objection_to_new(held.at)) and is_bound_to_its_round(
            replay, message
        )
        why = (
            "I can't tell which game it is for."
            if held.matches
            else reason_for_the_sender(session.store, held)
        )
        suggestion = None if is_untimely else suggestion_for(history, held)
        question = entries.Asked(
            at=session.time(at),
            player=message.player,
            entry=seq,
            text=held.text,
            why=tidy(why),
            meaning=for_its_sender(suggestion) if suggestion else None,
            untimely=is_untimely,
        )
        return session.log(question)


def _suggested_to_the_sender(history: History, held: entries.Held) -> str | None:
    """Return the likely meaning of a message's own words, which has nobody else's terms in it."""
    suggestion = suggestion_for(history, held)
    return suggestion["text"] if suggestion else None


def _suggested(store: LedgerStore, held: entries.Held) -> str | None:
    awaiting = deals_before(store, Seat(held.seat or held.player), held.at)
    suggestion = _suggestion(store.history, held, awaiting)
    return suggestion["text"] if suggestion else None


def _suggestion(history: History, held: entries.Held, awaiting: list[str]) -> Item | None:
    """Return a message's likely meaning for the dealer, who may see the deals that await it."""
    suggestion = with_agreement(suggestion_for(history, held), held, awaiting)
    has_a_deal = suggestion and suggestion["text"].endswith(tuple(awaiting))
    seat = Seat(held.seat or held.player)
    return suggestion if has_a_deal else if_readable(history.replay, seat, suggestion)


def _waiting(history: History, seq: int) -> entries.Held:
    """Return a held message that waits, even one that was taken for only a question."""
    fate = review_queue.settled(history).get(seq)
    for held in (*review_queue.waiting(history), *review_queue.questions(history)):
        if held.seq == seq and isinstance(held, entries.Held) and not fate:
            return held
    if fate:
        raise Refusal(f"Entry {seq} was {fate}, and needs nothing more.")
    raise Refusal(f"Entry {seq} is not a held message.", remedies.REVIEW)


# Questions


def dismiss_question(session: Session, seq: int, *, at: When = None) -> Outcome:
    """Let a question go unanswered. Any move that came with it stays as it is."""
    with session.transaction() as history:
        if all(each.seq != seq for each in review_queue.questions(history)):
            raise Refusal(f"Entry {seq} is no question that waits for a reply.", remedies.REVIEW)
        return session.log(entries.Dismissed(at=session.time(at), held=(), questions=(seq,)))


def reply(
    session: Session, seq: int, text: str, *, public: bool = False, at: When = None
) -> Outcome:
    """Answer a question, and close it. A `public` answer is a ruling, without the asker's words."""
    if not text.strip():
        raise Refusal("The reply is empty. Give its text, or dismiss the question.")
    with session.transaction() as history:
        unanswered = (*review_queue.questions(history), *review_queue.waiting(history))
        asked = next((each for each in unanswered if each.seq == seq), None)
        if asked is None:
            raise Refusal(f"Entry {seq} is no question that waits for a reply.", remedies.REVIEW)
        note = entries.Noted(at=session.time(at), text=tidy(text), answers=seq, ruling=public)
        if review_queue.sender_of(history, asked) == asked.player:
            note.to = None if public else asked.player
            note.seat = asked.seat if public and asked.seat not in history.replay.removed else None
            note.quote = excerpt(asked.text, _LONGEST_QUOTE)
        elif not public:
            raise Refusal(f"{asked.player} asked that, and has left. Post it, or dismiss it.")
        outcome = session.log(note)
        waits = review_queue.waiting(history)
        if any(each.seq == seq and _needs_only_a_reply(history, each) for each in waits):
            session.log(entries.Dismissed(at=note.at, held=(seq,)))
        return outcome


def _needs_only_a_reply(history: History, held: entries.Held) -> bool:
    """Return whether a held message is chat, or a question with no sign of a move or of terms."""
    may_be_more = held.suggestion or re.search(r"\d", held.text) or calls_something_off(held.text)
    return held.chat or (
        held.question and not (may_be_more or history.replay.game.takes_any_text())
    )
