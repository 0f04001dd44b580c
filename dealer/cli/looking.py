"""Commands that only read."""

from pathlib import Path
from typing import Annotated

from typer import Option

from dealer.bookkeeping.outbox import unsent
from dealer.cli import options
from dealer.cli.advice import next_step
from dealer.cli.console import Console, quoted, refuse_to_overwrite_ledger
from dealer.engine.facts import DEALER, EVERYONE, Audience
from dealer.errors import excerpt
from dealer.intake.names import Seat
from dealer.messages.compose import Composer, Message
from dealer.messages.document import paragraph

_HOLDS: dict[Audience, str] = {DEALER: "every secret", EVERYONE: "only public facts"}


def status(
    console: Console,
    ledger: options.Ledger,
    as_player: options.As = None,
    round_number: Annotated[
        int | None, Option("--round", metavar="N", help="As it was just before round N closed.")
    ] = None,
    entry: Annotated[
        int | None, Option("--entry", metavar="N", help="As it was just after entry N.")
    ] = None,
    format_name: options.Format = None,
) -> None:
    """Show the state of play, and what to do next.

    Example: dealer status mygame --as Ada
    """
    from dealer.audit.status import dealers_page, players_page

    dealer = console.open(ledger, format_name)
    if console.json:
        console.reply(dealer.status(as_player=as_player, round=round_number, entry=entry))
        return
    history, replay = dealer.book.history, dealer.replay_at(round_number, entry)
    if as_player is not None:
        seat = history.replay.roster.find(as_player)
        _show_pastes(
            console,
            history.replay.roster.name(seat),
            Composer(replay, format_name).pastes(players_page(replay, seat)),
        )
        return
    page = dealers_page(replay)
    if replay is history.replay:
        readers = [
            replay.roster.name(reader) if isinstance(reader, Seat) else "public"
            for _, reader, _ in unsent(history)
        ]
        whom = excerpt(", ".join(dict.fromkeys(readers)), 120)
        waiting = (
            f"Unsent: {len(readers)} ({whom}). `dealer send {quoted(ledger)}` steps through them."
        )
        page.append(
            paragraph(waiting if readers else "Unsent: nothing.", next_step(replay, ledger))
        )
    console.reply({}, page)


def _show_pastes(console: Console, to: str, texts: list[str]) -> None:
    console.deliver(
        [Message(to, text, 0, part, len(texts)) for part, text in enumerate(texts, 1)],
        {"text": "\n\n".join(texts)},
    )


def log(
    console: Console,
    ledger: options.Ledger,
    player: Annotated[str | None, Option("--player", help="Only this player's entries.")] = None,
    round_number: options.Round = None,
    kind: Annotated[
        str | None,
        Option("--kind", "--event", help="Only one kind, such as submitted or resolved."),
    ] = None,
) -> None:
    """List what was logged, marking what was superseded or corrected.

    Example: dealer log mygame --player Ada --round 2
    """
    from dealer.audit.log import log_page

    dealer = console.open(ledger)
    rows = dealer.log(player=player, round=round_number, kind=kind)
    console.reply({"entries": rows}, "" if console.json else log_page(dealer.book.history, rows))


def explain(
    console: Console,
    ledger: options.Ledger,
    round_number: options.Round = None,
    player: Annotated[
        str | None, Option("--player", help="Only what concerns this player. Not safe to paste.")
    ] = None,
    as_player: options.As = None,
    format_name: options.Format = None,
) -> None:
    """Walk through a round: the entries, the numbers and the rules behind them.

    Example: dealer explain mygame --round 2 --as Ada
    """
    dealer = console.open(ledger, format_name)
    texts = dealer.explain(round=round_number, player=player, as_player=as_player)
    if as_player is None:
        console.reply({"text": "\n\n".join(texts)}, "\n\n".join(texts))
    else:
        roster = dealer.book.history.replay.roster
        _show_pastes(console, roster.name(roster.find(as_player)), texts)


def verify(
    console: Console,
    ledger: options.Ledger,
    code: Annotated[
        str | None, Option("--code", help="A fingerprint, receipt code or commitment to look for.")
    ] = None,
) -> None:
    """Check the chain, and every recorded result against a fresh replay.

    Example: dealer verify mygame --code 9f2c-11ab-77de-0c41
    """
    dealer = console.open(ledger)
    found = dealer.verify(code)
    lines = [
        f"{dealer.path} is sound: {found['entries']:,} entries, and every result replays the same."
    ]
    if found["unsealed"]:
        lines.append(
            f"The last {len(found['unsealed'])} were typed in an editor. The next entry that is logged seals them."
        )
    if code is not None:
        whose = (
            f' by {found["player"]}: "{excerpt(found["text"], 200)}"'
            if found["player"] and found["text"]
            else ""
        )
        lines.append(
            f"That code is entry {found['seq']}, at {found['at']}, {found['event']}{whose}."
        )
        lines.append("Nothing up to that entry has changed since the code was given out.")
    console.reply(found, "\n".join([*lines, f"Latest fingerprint: {found['fingerprint']}"]))


def report(
    console: Console,
    ledger: options.Ledger,
    out: Annotated[Path, Option("--out", metavar="FILE.html", help="The page to write.")],
    as_player: options.As = None,
    public: Annotated[
        bool, Option("--public", help="Only public facts, even after the end.")
    ] = False,
    everything: Annotated[
        bool,
        Option(
            "--all",
            "--everything",
            help="Every secret and your private notes, even before the end.",
        ),
    ] = False,
) -> None:
    """Write the game as one web page: public facts while it runs, every secret once it is over.

    Example: dealer report mygame --out report.html
    """
    dealer = console.open(ledger)
    page = dealer.report(as_player=as_player, public=public, everything=everything)
    refuse_to_overwrite_ledger(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(page, encoding="utf-8")
    reader = dealer.report_reader(as_player=as_player, public=public, everything=everything)
    holds = _HOLDS.get(reader, f"only what {as_player} may know")
    console.reply({"out": str(out), "holds": holds}, f"Wrote {out}. It holds {holds}.")
