"""The commands that only read a ledger, from `status` and `log` to `reveal` and `publish`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from dealer.api.dealer import Dealer
from dealer.api.text import paragraph
from dealer.api.verification import verification_in_words
from dealer.cli import options
from dealer.cli.console import Console
from dealer.cli.options import flag
from dealer.cli.remedies import next_step, quoted
from dealer.english import count_of
from dealer.errors import excerpt

if TYPE_CHECKING:
    from dealer.api.types import Message
from dealer.safe_files import refuse_to_overwrite_ledger, replace_whole

AtRound = Annotated[int | None, flag("--round", "As it was just before round N closed.", "N")]
AtEntry = Annotated[int | None, flag("--entry", "As it was just after entry N.", "N")]
Kind = Annotated[str | None, flag("--kind --event", "Only one kind, such as submitted.")]
About = Annotated[str | None, flag("--player", "Only what concerns them. Not safe to paste.")]
Code = Annotated[str | None, flag("--code", "A fingerprint, receipt code or commitment to find.")]
Everything = Annotated[
    bool, flag("--all --everything", "Every secret and your private notes, even before the end.")
]


@options.takes("format")
def status(
    console: Console,
    ledger: options.Ledger,
    as_player: options.As = None,
    round_number: AtRound = None,
    entry: AtEntry = None,
) -> None:
    """Show the state of play, and what to do next.

    Example: dealer status mygame --as Ada

    Example: dealer season status spring
    """
    if as_player is None or console.json:
        options.refuse_with("a status that is no message to a player", format=console.format)
    dealer = console.open(ledger)
    if console.json:
        console.reply(dealer.status(as_player=as_player, round=round_number, entry=entry))
    elif as_player is not None:
        view = dealer.view(as_player, round=round_number, entry=entry)
        _show_pastes(console, view.summary_as_messages())
    else:
        page = dealer.status_page(round=round_number, entry=entry)
        if round_number is None and entry is None:
            page.append(paragraph(_unsent(dealer, ledger), next_step(dealer, ledger)))
        console.reply({}, page)


def _unsent(dealer: Dealer, ledger: str) -> str:
    readers = [name or "public" for name in dict.fromkeys(dealer.unsent_to())]
    if not readers:
        elsewhere = next(iter(dealer.unsent_elsewhere()), None)
        step = f"`dealer send {quoted(elsewhere)}` steps through them." if elsewhere else ""
        return f"Unsent: none here, but some in {elsewhere}. {step}" if step else "Unsent: nothing."
    whom = excerpt(", ".join(readers), 120)
    return f"Unsent: {len(readers)} ({whom}). `dealer send {quoted(ledger)}` steps through them."


def _show_pastes(console: Console, messages: "list[Message]") -> None:
    console.deliver(messages, {"text": "\n\n".join(message.text for message in messages)})


def log(
    console: Console,
    ledger: options.Ledger,
    player: Annotated[str | None, flag("--player", "Only this player's entries.")] = None,
    round_number: options.Round = None,
    kind: Kind = None,
) -> None:
    """List what was logged, marking what was superseded or corrected.

    Example: dealer log mygame --player Ada --round 2
    """
    dealer = console.open(ledger)
    rows = dealer.log(player=player, round=round_number, kind=kind)
    shown = rows if kind else [row for row in rows if row["event"] != "sent"]
    folded = count_of(len(rows) - len(shown), "record")
    also = f"Left out: {folded} of sending, which --kind sent lists." * (len(rows) > len(shown))
    console.reply({"entries": rows}, "" if console.json else dealer.log_page(shown), last_word=also)


@options.takes("format")
def explain(
    console: Console,
    ledger: options.Ledger,
    round_number: options.Round = None,
    player: About = None,
    as_player: options.As = None,
) -> None:
    """Walk through a round: the entries, the numbers and the rules behind them.

    Example: dealer explain mygame --round 2 --as Ada
    """
    dealer = console.open(ledger)
    if as_player is not None:
        options.refuse_with("--as", player=player)
        _show_pastes(console, dealer.view(as_player).explanation_as_messages(round_number))
        return
    text = "\n\n".join(dealer.explain(round=round_number, player=player))
    console.reply({"text": text}, text)


def verify(console: Console, ledger: options.Ledger, code: Code = None) -> None:
    """Check the chain, and every recorded result against a fresh replay.

    Example: dealer verify mygame --code 9f2c-11ab-77de-0c41
    """
    dealer = console.open(ledger)
    found = dealer.verify(code)
    console.reply(found, "\n".join(verification_in_words(found, str(dealer.path))))


@options.takes("format")
def reveal(
    console: Console,
    ledger: options.Ledger,
    round_number: Annotated[int | None, flag("--round", "Only this round.", "N")] = None,
) -> None:
    """Write the posts that show a finished game's secret moves, in one table a round.

    Example: dealer reveal mygame --format bbcode
    """
    console.deliver(console.open(ledger).reveal(round=round_number))


def report(
    console: Console,
    ledger: options.Ledger,
    out: Annotated[Path, flag("--out", "The page to write.", "FILE.html")],
    as_player: options.As = None,
    public: Annotated[bool, flag("--public", "Only public facts, even after the end.")] = False,
    everything: Everything = False,
) -> None:
    """Write the game as one web page: public facts while it runs, every move once it is over.

    Example: dealer report mygame --out report.html
    """
    page, holds = console.open(ledger).report_and_scope(
        as_player=as_player, public=public, everything=everything
    )
    refuse_to_overwrite_ledger(out)
    replace_whole(out, page, private=everything or as_player is not None)
    console.reply({"out": str(out), "holds": holds}, f"Wrote {out}. It holds {holds}.")


def checker(
    console: Console, out: Annotated[Path, flag("--out", "The page to write.", "FILE.html")]
) -> None:
    """Write a page with no game in it, which checks codes against any report or players' copy.

    Example: dealer checker --out checker.html
    """
    from dealer.api.workshop import checker_page

    refuse_to_overwrite_ledger(out)
    replace_whole(out, checker_page(), private=False)
    console.reply({"out": str(out)}, f"Wrote {out}. It works in a browser, with no network.")


def publish(
    console: Console,
    ledger: options.Ledger,
    out: Annotated[str, flag("--out", "The copy to write. It is never overwritten.", "FILE")],
    anyway: Annotated[
        bool, flag("--anyway", "Show private balances, if the results need them.")
    ] = False,
) -> None:
    """Copy a finished ledger for its players, with its moves and results and nothing private.

    Example: dealer publish mygame --out mygame-public.yaml
    """
    path = console.open(ledger).publish(out, anyway=anyway)
    advice = (
        f"Players can check it in the checker, or by `dealer verify {quoted(path)} --code CODE`."
    )
    console.reply({"ledger": str(path)}, f"Wrote {path}. {advice}")
