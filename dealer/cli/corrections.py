"""The commands that repair mistakes. Each only ever adds to a ledger."""

from typing import Annotated

from dealer.api.dealer import Dealer
from dealer.api.session import Outcome
from dealer.cli import options
from dealer.cli.console import Console
from dealer.cli.options import argument, flag
from dealer.cli.remedies import quoted
from dealer.errors import excerpt

Seq = Annotated[int, argument("SEQ", "The entry's number in `dealer log`.")]
Reopen = Annotated[bool, flag("--anyway", "Do it though a secret is out, or a loan in use.")]
NewLedger = Annotated[str | None, flag("--out", "By default, NAME-recovered beside it.", "LEDGER")]
Same = Annotated[
    list[int] | None, flag("--same", "The copy's entry N is one that is here too.", "N")
]
Separate = Annotated[list[int] | None, flag("--separate", "It only looks like one here.", "N")]


@options.takes("dry_run", "dates")
def amend(
    console: Console,
    ledger: options.Ledger,
    seq: Seq,
    reason: options.Reason,
    text: Annotated[str | None, argument("TEXT", "What the player really sent.")] = None,
    meaning: options.Meaning = None,
    player: Annotated[str | None, flag("--player", "Who really sent it.")] = None,
    at: Annotated[str | None, flag("--at", "When it was really sent.", "TIME")] = None,
    anyway: options.Anyway = False,
    void_later: options.VoidLater = False,
) -> None:
    """Put right a move that was logged wrong, and replay everything after it.

    Example: dealer amend mygame 7 "Boris 21m" --reason "I typed 12 for 21." --dry-run
    """
    dealer = console.open(ledger)
    outcome = dealer.amend(
        seq,
        text,
        reason,
        meaning=meaning,
        player=player,
        sent=at,
        anyway=anyway,
        void_later=void_later,
    )
    show_correction(console, dealer, outcome)


@options.takes("dry_run", "dates")
def insert(
    console: Console,
    ledger: options.Ledger,
    player: options.Player,
    text: Annotated[str, argument("TEXT", "As it was typed.")],
    at: Annotated[str, flag("--at", "When it was sent, which says where it belongs.", "TIME")],
    reason: options.Reason,
    meaning: options.Meaning = None,
    anyway: options.Anyway = False,
    void_later: options.VoidLater = False,
) -> None:
    """Log a message that was overlooked in a round now closed, and correct the results.

    Example: dealer insert mygame Ada "Cleo 5m" --at "2026-03-01 19:04" --reason "It was in spam."
    """
    dealer = console.open(ledger)
    outcome = dealer.insert(
        player, text, at, reason, meaning=meaning, anyway=anyway, void_later=void_later
    )
    show_correction(console, dealer, outcome)


@options.takes("dry_run", "dates")
def void(
    console: Console,
    ledger: options.Ledger,
    seq: Seq,
    reason: options.Reason,
    void_later: options.VoidLater = False,
    anyway: Reopen = False,
    at: options.At = None,
) -> None:
    """Strike out an entry, and replay everything after it.

    Example: dealer void mygame 7 --reason "That PM was for another game."
    """
    dealer = console.open(ledger)
    outcome = dealer.void(seq, reason, void_later=void_later, anyway=anyway, at=at)
    show_correction(console, dealer, outcome)


@options.takes("dry_run", "dates")
def undo(
    console: Console,
    ledger: options.Ledger,
    reason: options.Reason = "Undone.",
    anyway: Reopen = False,
    at: options.At = None,
) -> None:
    """Void the last entry. Again goes one further back.

    Example: dealer undo mygame
    """
    dealer = console.open(ledger)
    outcome = dealer.undo(reason, anyway=anyway, at=at)
    if not console.live or console.dry_run or console.json:
        show_correction(console, dealer, outcome)
        return
    # At speaking pace there is no time to read more. The corrections wait among the unsent.
    row = dealer.log()[outcome.changes["entry"] - 1]
    undone = ": ".join(filter(None, [row["player"], excerpt(row["text"]) or row["event"]]))
    now = dealer.situation()
    whose = ", ".join(now.waiting_for) or "the dealer"
    console.reply({}, f"Undone: {undone}\nBack to {now.headline}, waiting for {whose}.")


def show_correction(console: Console, dealer: Dealer, outcome: Outcome) -> None:
    """Answer a correction: first what it changes, and then its messages."""
    if outcome.changes and not console.json:
        console.show(dealer.changes_page(outcome))
        console.show("")
    console.logged(outcome)


@options.takes("dry_run", "dates")
def accept(
    console: Console,
    ledger: options.Ledger,
    reason: options.Reason = "The game's code has changed.",
    at: options.At = None,
) -> None:
    """Go on with today's results, where a changed game no longer gives the posted ones.

    Example: dealer accept mygame --reason "I fixed the scoring."
    """
    outcome = console.open(ledger).accept(reason, at=at)
    console.logged(outcome)


def recover(console: Console, ledger: options.Ledger, out: NewLedger = None) -> None:
    """Save what can be saved of a damaged ledger into a new one.

    Example: dealer recover mygame
    """
    dealer = console.open(ledger)
    beside = dealer.path.with_name(f"{dealer.path.stem}-recovered.yaml")
    path, entries, findings = dealer.recover(out or beside)
    console.created(path, entries)
    console.ledger = str(path)
    findings = list(map(console.worded, findings))
    advice = (
        f"Wrote {path}. Carry on with it, starting at `dealer status {quoted(path)}`, and keep the "
        "damaged file. The codes of every undamaged entry are still found."
    )
    console.reply({"ledger": str(path), "findings": findings}, "\n".join([*findings, advice]))


@options.takes("dry_run", "dates")
def merge(
    console: Console,
    ledger: options.Ledger,
    copy: Annotated[str, argument("COPY", "The sync tool's copy. It is only read.")],
    same: Same = None,
    separate: Separate = None,
    at: options.At = None,
) -> None:
    """Take in what a co-host's conflicted copy of the ledger adds.

    Example: dealer merge mygame "ledgers/mygame (conflicted copy).yaml" --dry-run
    """
    dealer = console.open(ledger)
    merged = dealer.merge(copy, same=same or (), separate=separate or (), at=at)
    last_word = "Nothing was logged."
    if console.dry_run:
        last_word = "Dry run: nothing was logged."
    elif merged.written:
        last_word = "Merged. The copy's codes are found here, so it can be deleted."
        if merged.messages:
            last_word += f" There are messages to send: dealer send {quoted(ledger)}"
    data = {
        "parted": merged.parted,
        "added": merged.added,
        "written": merged.written,
        "entries": merged.entries,
        "dry_run": console.dry_run,
        "messages": [message.as_json() for message in merged.messages],
    }
    console.reply(data, dealer.merge_page(merged), last_word=last_word)
