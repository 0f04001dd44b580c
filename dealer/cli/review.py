"""The `review` command: go through the held messages, questions and contracts that wait."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from dealer import remedies
from dealer.api.dealer import Dealer
from dealer.api.types import Outcome, Waiting
from dealer.cli import options
from dealer.cli.console import Console
from dealer.cli.corrections import show_correction
from dealer.cli.options import argument, flag
from dealer.cli.questions import ask_line, choose
from dealer.cli.remedies import next_step
from dealer.english import list_of
from dealer.errors import Late, Misuse, Refusal, excerpt

Item = dict[str, Any]
Describe = Callable[[Item, Dealer], str]
# It asks for a key, acts on it at the time given, and returns it.
Act = Callable[[Console, Dealer, Item, str | None], str]

Seq = Annotated[int | None, argument("[SEQ]", "One entry. By default, step through all.")]
Accept = Annotated[bool, flag("--accept", "Take it as was suggested, or confirm a contract.")]
Dismiss = Annotated[bool, flag("--dismiss", "Let it go. With no SEQ, dismiss all the chat.")]
Reply = Annotated[str | None, flag("--reply", "Answer its question, and close that.", "TEXT")]
Public = Annotated[bool, flag("--public", "Post the reply as a ruling, without the question.")]
Into = Annotated[str | None, flag("--in", "The match or the season that it is for.", "NAME")]
Sent = Annotated[
    str | None, flag("--sent", "When it was sent, if the inbox had that wrong.", "TIME")
]

_LAST_KEYS = {"s": "skip", "q": "stop"}
_ASK_FOR_THE_MEANING = "It means (put // between two things):"
_LONGEST_SHOWN = 1000


@options.takes("dry_run", "dates", "format")
def review(
    console: Console,
    ledger: options.Ledger,
    seq: Seq = None,
    accept: Accept = False,
    meaning: options.Meaning = None,
    dismiss: Dismiss = False,
    ask: Annotated[bool, flag("--ask", "Write the player a PM, and keep it held.")] = False,
    reply: Reply = None,
    public: Public = False,
    into: Into = None,
    round_number: options.ForRound = None,
    sent: Sent = None,
    at: Annotated[str | None, flag("--at", "When you settled it. By default, now.", "TIME")] = None,
    anyway: options.Anyway = False,
    void_later: options.VoidLater = False,
) -> None:
    """Go through the held messages, questions and contracts that wait, a key each.

    A season's review has its matches' too. A settled message counts from when it was sent.

    Example: dealer review mygame 7 --meaning "Cleo 6m"

    Example: dealer review mygame 9 --reply "Yes, ties go to the earlier bid." --public
    """
    dealer = console.open(ledger)
    accept |= meaning is None and (into, round_number) != (None, None) and not (dismiss or ask)
    actions = sum([accept, meaning is not None, dismiss, ask, reply is not None])
    if actions > 1 or (seq is None and actions and not dismiss):
        raise Misuse("Give a SEQ with one of --accept, --meaning, --dismiss, --ask and --reply.")
    if public and reply is None:
        raise Misuse("--public is for a reply. Give its text with --reply.")
    settling = {"sent": sent, "anyway": anyway, "void_later": void_later, "round": round_number}
    if not accept and meaning is None:
        doing = "--dismiss" if dismiss else "--ask" if ask else "--reply"
        doing = doing if actions else "a review that names no action"
        options.refuse_with(doing, **settling, **{"in": into})
    if not actions:
        _list_or_step_through(console, dealer, ledger, seq, at)
        return
    if seq is None:
        _show(console, dealer, dealer.dismiss_chat(at=at))
        return
    waiting = dealer.waiting()
    name = _ledger_with(waiting, seq, dealer.path.stem)
    is_contract = any((each["ledger"], each["seq"]) == (name, seq) for each in waiting.contracts)
    with dealer.beside(name) as there:
        if is_contract and (accept or dismiss):
            options.refuse_with("a contract", **settling, **{"in": into})
            act = there.confirm_contract if accept else there.decline_contract
            outcome = act(seq, at=at)
        elif dismiss:
            outcome = there.dismiss([seq], at=at)
        elif ask:
            outcome = there.ask(seq, at=at)
        elif reply is not None:
            outcome = there.reply(seq, reply, public=public, at=at)
        else:
            outcome = there.settle(
                seq,
                meaning,
                sent=sent,
                at=at,
                anyway=anyway,
                void_later=void_later,
                round=round_number,
                into=into,
            )
    _show(console, dealer, outcome, name)


def _ledger_with(waiting: Waiting, seq: int, own: str) -> str:
    """Return the ledger in which entry `seq` waits: the named one, or else the only one."""
    names = list(dict.fromkeys(each["ledger"] for each in waiting.items if each["seq"] == seq))
    if own not in names and len(names) > 1:
        raise Refusal(f"An entry {seq} waits in {list_of(names)}. Name the one that you mean.")
    return own if own in names or not names else names[0]


def _show(console: Console, dealer: Dealer, outcome: Outcome, name: str | None = None) -> None:
    """Answer with what was logged, in whichever ledger that was."""
    with dealer.beside(
        outcome.ledger.stem if outcome.ledger else name or dealer.path.stem
    ) as there:
        elsewhere = None if there.path == dealer.path else there.path
        show_correction(console, there, replace(outcome, ledger=elsewhere))


def _list_or_step_through(
    console: Console, dealer: Dealer, ledger: str, seq: int | None, at: str | None
) -> None:
    if console.json or console.dry_run or seq is not None:
        options.refuse_with("a review that names no action", at=at)
        waiting = Waiting(
            *([i for i in items if seq in (None, i["seq"])] for items in dealer.waiting())
        )
        described = (describe(item, dealer) for describe, item, _ in _with_handlers(waiting))
        console.reply(waiting._asdict(), "\n\n".join(described) or "Nothing is held.")
        return
    review_each(console, dealer, at)
    if pending := dealer.pending_page(at=at):
        console.show(pending)
    left = len(dealer.waiting().to_do)
    console.reply({}, f"Held: {left or 'nothing'}. {next_step(dealer, ledger)}")


# Stepping through


def review_each(console: Console, dealer: Dealer, at: str | None = None) -> None:
    """Show each thing that waits in turn, and deal with it by one key."""
    _offer_to_dismiss_chat(console, dealer, at)
    seen = set()

    def unseen() -> Iterator[tuple[Describe, Item, Act]]:
        """Yield what is left, listed afresh, since settling a message may settle an earlier one."""
        for describe, item, act in _with_handlers(dealer.waiting()):
            if (key := (act, item["ledger"], item["seq"])) not in seen:
                seen.add(key)
                yield describe, item, act

    while found := next(unseen(), None):
        describe, item, act = found
        console.show(f"\n{describe(item, dealer)}")
        if not _until_it_is_taken(console, dealer, item, act, at):
            return


def _with_handlers(waiting: Waiting) -> list[tuple[Describe, Item, Act]]:
    return [
        *((_describe_held, item, _settle) for item in waiting.held),
        *((_describe_question, item, _answer) for item in waiting.questions),
        *((_describe_contract, item, _confirm) for item in waiting.contracts),
    ]


def _until_it_is_taken(
    console: Console, dealer: Dealer, item: Item, act: Act, at: str | None
) -> bool:
    """Ask what to do with one item until that is not refused, and return whether to go on."""
    while True:
        try:
            with dealer.beside(item["ledger"]) as there:
                return act(console, there, item, at) != "q"
        except Refusal as refusal:
            console.note(refusal.cause, "red")


def _offer_to_dismiss_chat(console: Console, dealer: Dealer, at: str | None) -> None:
    chat = [held for held in dealer.waiting().held if held["chat"]]
    if len(chat) > 1:
        lines = (f"  {held['player']}: {excerpt(held['text'], 200)}" for held in chat)
        console.show("\n".join(["These look like chat:", *lines]))
        if choose({"d": "dismiss them all", "s": "see each"}) == "d":
            dealer.dismiss_chat(at=at)


def _quoted(item: Item, dealer: Dealer, about: str) -> list[str]:
    is_plain = item["ledger"] == dealer.path.stem and not dealer.situation().is_season
    where = "" if is_plain else f" of {item['ledger']}"
    lines = [f"Entry {item['seq']}{where}, {about}, sent {item['when']}:"]
    lines += [f"  | {line}" for line in item["text"][:_LONGEST_SHOWN].split("\n")]
    return [*lines, "  | ..."] if len(item["text"]) > _LONGEST_SHOWN else lines


def _describe_held(held: Item, dealer: Dealer) -> str:
    lines = [*_quoted(held, dealer, f"from {held['sender']}"), held["why"], *held["notes"]]
    if held["suggestion"]:
        lines.append(f"Suggested: {held['suggestion']['text']}")
    if held["in_time"]:
        lines.append(f"The part that is not late: {held['in_time']}")
    return "\n".join(lines)


def _describe_question(question: Item, dealer: Dealer) -> str:
    return "\n".join(_quoted(question, dealer, f"a question from {question['player']}"))


def _describe_contract(contract: Item, dealer: Dealer) -> str:
    about = f"a contract that {list_of(contract['signers'])} have each signed"
    return "\n".join(_quoted(contract, dealer, about))


def _settle(console: Console, dealer: Dealer, held: Item, at: str | None) -> str:
    places = {str(number): name for number, name in enumerate(held["matches"][:9], 1)}
    keys = {number: f"it is for {name}" for number, name in places.items()}
    if held["suggestion"]:
        keys["y"] = "accept it though it is late" if held["late"] else "accept"
    if held["in_time"]:
        keys["k"] = "keep only the part that is not late"
    else:
        keys["a"] = "tell them so" if held["late"] else "ask"
    keys |= {"m": "say what it means", "r": "reply", "d": "dismiss"}
    if "round" in held["text"].lower():
        keys["o"] = "name its round, and its meaning"
    key = choose(keys | _LAST_KEYS)
    if key == "d":
        dealer.dismiss([held["seq"]], at=at)
    elif key == "a":
        dealer.ask(held["seq"], at=at)
        console.show("The PM is among the messages to send.")
    elif key == "r":
        dealer.reply(held["seq"], ask_line("Your reply:"), at=at)
        console.show("It is among the messages to send.")
        if any(each["seq"] == held["seq"] for each in dealer.held()):
            console.show("The message is still held, in case it has a move.")
            return _settle(console, dealer, held, at)
    elif key in (*places, "y", "k", "m", "o"):
        outcome = _take(console, dealer, held, key, places.get(key), at)
        if outcome.changes:
            console.show(dealer.changes_page(outcome))
        reading = f": {outcome.reading}" if outcome.reading else "."
        console.show(f"Logged as {outcome.entry_in_words}{reading}")
    return key


def _take(
    console: Console, dealer: Dealer, held: Item, key: str, into: str | None, at: str | None
) -> Outcome:
    """Settle a held message. If the match that was chosen can't read it, ask what it means."""
    number = ask_line("For round:") if key == "o" else None
    if number is not None and not re.fullmatch("[0-9]{1,6}", number):
        raise Refusal("Give the round as a number, such as 3.")
    for_round = int(number) if number else None
    settle = partial(dealer.settle, held["seq"], into=into, round=for_round, at=at)
    meaning = held["in_time"] if key == "k" else None
    if key in "mo":
        meaning = ask_line(_ASK_FOR_THE_MEANING)
    try:
        return _though_late(console, partial(settle, meaning))
    except Refusal as refusal:
        if into is None or remedies.GIVE_MEANING.name not in (
            each.name for each in refusal.remedies
        ):
            raise
        return _though_late(console, partial(settle, ask_line(f"{refusal.cause}\nIt means:")))


def _though_late(console: Console, settle: Callable[..., Outcome]) -> Outcome:
    """Settle a message, and ask first if it is late, which the season that held it did not know."""
    try:
        return settle()
    except Late as late:
        console.show(late.cause)
        if choose({"y": "accept it though it is late", "n": "go back"}) != "y":
            raise
        return settle(anyway=True)


def _answer(console: Console, dealer: Dealer, question: Item, at: str | None) -> str:
    key = choose({"r": "reply in private", "p": "post a ruling", "d": "dismiss", **_LAST_KEYS})
    if key == "d":
        dealer.dismiss_question(question["seq"], at=at)
    elif key in "rp":
        ruling = "Your ruling, which is posted without the question:"
        text = ask_line("Your reply:" if key == "r" else ruling)
        dealer.reply(question["seq"], text, public=key == "p", at=at)
        console.show("It is among the messages to send.")
    return key


def _confirm(console: Console, dealer: Dealer, contract: Item, at: str | None) -> str:
    key = choose({"y": "confirm it", "n": "refuse it", **_LAST_KEYS})
    if key in "yn":
        act = dealer.confirm_contract if key == "y" else dealer.decline_contract
        act(contract["seq"], at=at)
        console.show("The signers' PMs are among the messages to send.")
    return key
