"""Word each remedy and each next step as a command that can be typed."""

import os
import re
import shlex

from dealer import remedies
from dealer.api.dealer import Dealer
from dealer.remedies import Remark, Remedy, in_sentences

_AT_A_TERMINAL = [
    (remedies.GIVE_TIME, "If that is not when it was sent, give the time with --at."),
    (remedies.ACCEPT_ANYWAY, "To accept it all the same, add --anyway."),
    (remedies.FORCE, "To go ahead without them, add --force."),
    (remedies.REOPEN, "`dealer status` shows the result, and `dealer undo` reopens it."),
    (remedies.INSERT, "If it was overlooked, put it where it belongs with `dealer insert`."),
    (remedies.GIVE_MEANING, 'If it is clear to you, add --meaning "PLAIN WORDS".'),
    (remedies.CONFIRM, "If it means what it seems to, add --meaning {meaning}."),
    (remedies.KEEP, "To hold it for `dealer review`, add --keep."),
    (remedies.REVIEW, "`dealer review {ledger}` settles each with a key."),
    (remedies.SETTLE_LATEST, "`dealer review {ledger}` settles the held one."),
    (remedies.EXTEND, "To give them time: dealer extend {ledger} 24h"),
    (remedies.REVISE, "Mend the game file, then run `dealer revise {ledger} FILE`."),
    (remedies.OPEN_SEASON, "Name the season's ledger, or open one with `dealer season new`."),
    (remedies.REVIVE, "Bring them back with `dealer season revive`, or leave them out."),
    (remedies.PASS_HELD, "Or add --anyway, and each sender is told that theirs was not counted."),
    (
        remedies.SENT_AGAIN,
        "If they really sent it again, add --anyway, or give its time with --at.",
    ),
    (remedies.PAY_AGAIN, "If this is another one, add --anyway."),
    (remedies.LOG_IN_SEASON, "If it is a transfer, submit it to the season's ledger instead."),
    (remedies.NAME_WINNERS, 'Name the winners with --winner "A,B".'),
    (remedies.RESOLVE_FIRST, "To count them, `dealer undo` this, and resolve the round first."),
    (remedies.SEND_THERE, "To send its messages: dealer send {ledger}"),
    (remedies.REOPEN_ANYWAY, "If that does no harm, add --anyway."),
    (remedies.HAND_ON, "If that does no harm, add --anyway."),
    (remedies.CALL_OFF, "If that match is called off, add --anyway."),
    (remedies.SETTLE_AGAIN, "Post the difference: dealer season settle {season} {match}"),
    (
        remedies.VOID_ENTRY,
        'If this file is the right one, first run: dealer void {ledger} {entry} --reason "WHY"',
    ),
    (
        remedies.SAY_IF_SAME,
        "Merge again, and answer for each entry there: --same {entry}, or --separate {entry}.",
    ),
    (
        remedies.RECORD_SENT,
        "If it is there, first run: dealer send {ledger} --sent {id} --format discord",
    ),
    (remedies.EXPORT_SEASON, "Hand out `dealer season export {ledger} --out season.html`."),
    (remedies.RESUME, "Run `dealer resume {ledger}` first."),
    (remedies.GIVE_INBOX_TIME, "Give another with --at."),
    (remedies.CLEAR_STRIKES, "To clear them, undo this and redo it with --clear-strikes."),
    (remedies.REWORD, "Use `dealer wording {ledger} --use FILE`."),
    (remedies.NAME_LEDGER, "Submit it to that match, or if it is held, review it with --in NAME."),
    (remedies.KEEP_FOR_ROUND, "To keep it as an order in advance, add --round {round}."),
    (remedies.ADD_ALIAS, "If so, use `dealer alias`."),
    (remedies.SEE_LOG, "See `dealer log`."),
    (remedies.SEE_MESSAGES, "See `dealer messages {ledger} --entry {entry}`."),
    (remedies.SEE_UNSENT, "`dealer send {ledger} --json` lists them."),
    (remedies.GIVE_REASON, "Say why with --reason, for whoever reads the ledger later."),
    (remedies.GIVE_AMENDMENT, "Give the text that was really sent, or --player, or --at."),
    (remedies.VOID_INSTEAD, "To take it back, use `dealer void` on what they sent: entry {entry}."),
    (
        remedies.LOG_AS_TERMS,
        "`dealer void` any move logged for it, and `dealer submit` it while the game is open.",
    ),
    (remedies.VOID_LATER, "Add --void-later to void them too."),
    (remedies.LET_STAND, "Or let the posted result stand with `dealer adjust --stands`."),
    (remedies.OPEN_GAME, "Check the name, or open a game with `dealer new`."),
    (
        remedies.RECOVER,
        "Failing that, this saves all that can be saved into a new ledger: dealer recover {ledger}",
    ),
    (
        remedies.RESEND,
        "To put a move back in its place: "
        'dealer amend {ledger} {entry} "TEXT" --player {player} --reason "Sent again."',
    ),
    (
        remedies.ACCEPT_RESULTS,
        "Until then nothing can be logged or sent. To go on with today's results instead, "
        'and tell the players: dealer accept {ledger} --reason "WHY"',
    ),
    (remedies.START_AFRESH, "If this copy is the right one, quit and start again."),
    (remedies.MERGE, "To see what it adds: dealer merge {ledger} {copy} --dry-run"),
    (remedies.RECOVER_COPY, "Run `dealer recover {copy}`, and merge the new ledger instead."),
    (remedies.NAME_COPY, "As COPY, give the file that the sync tool made of this ledger."),
    (
        remedies.CORRECT_HERE,
        "If it is right, make the same correction here with `dealer amend`, `insert` or `void`, "
        "and merge again.",
    ),
    (
        remedies.AGREE,
        "Agree which stands, `dealer void` the other in its own file, and merge again.",
    ),
    (remedies.LIST_PLAYERS, 'List them with commas between: --players "Ada,Boris,..."'),
    (
        remedies.LOCATE_GAME,
        "If it is your own, say where it is with --game-path PATH, "
        "or once with `dealer games --add PATH`.",
    ),
    (remedies.REMEMBER_GAME, "Run once: dealer games --add {path}"),
    (remedies.PICK_GAME, "Add --game-path {path} and name one of them."),
    (remedies.SCAFFOLD, "`dealer scaffold NAME` writes one to start from."),
    (remedies.SEE_WORDING, "See `dealer wording`."),
    (remedies.GIVE_DATE_ORDER, "Add --dates dmy or --dates mdy, or write the year first."),
    (remedies.GIVE_ZONE, "For a whole inbox, give it to import's --timezone."),
    (
        remedies.GIVE_ENCODING,
        "To be sure of its letters, save it as UTF-8, or name its encoding, "
        "as in --encoding cp1251 or --encoding utf-8.",
    ),
    (remedies.SAVE_AS_UTF_8, "To be sure of its letters, save it as UTF-8."),
    (remedies.GIVE_DAY, "Check --today."),
    (
        remedies.NAME_COLUMNS,
        'Name them with --columns "TIME,PLAYER,MESSAGE", by heading or by number. '
        "The message may be several.",
    ),
    (
        remedies.CHOOSE_COLUMNS,
        "Add --columns {without} to leave that out, or --columns {within} to read it.",
    ),
    (remedies.NAME_SHEET, 'To choose a sheet, add --sheet "NAME".'),
    (remedies.ONE_WORKER, "Try again with --workers 1."),
    (
        remedies.ACCEPT_REVEALS,
        "If all of that is meant to be told, run the check with --accept to record it in {file}.",
    ),
]
WORDS = {remedy.name: words for remedy, words in _AT_A_TERMINAL}
PLACEHOLDER = '"TYPE IT HERE"'

_NEEDS_NONE = re.compile(r"[\w./-]+")
_SAFE_IN_DOUBLE_QUOTES = re.compile(r"""[^"$`\\!%“”„\n]*""")
# PowerShell splits a bare -a.b in two.
_NEEDS_NONE_ON_WINDOWS = re.compile(r"(?!-.*\.)(?!--$)[\w./\\-]+")
# cmd expands % and !, PowerShell $ and `, and a last backslash would escape the closing quote.
_BREAKS_QUOTES_ON_WINDOWS = re.compile(r"""["“”„$`%!]|\\$""")
_OPERATOR_OF_CMD = re.compile("[&|<>^]")
_A_NEWCOMER = "NAME"


def worded(remark: str, ledger: str) -> str:
    """Return a warning or refusal, with its remedies as commands and flags."""
    if not isinstance(remark, Remark):
        return remark
    return in_sentences(remark.cause, (_words(remedy, ledger) for remedy in remark.remedies))


def _words(remedy: Remedy, ledger: str) -> str:
    if remedy.name not in WORDS:
        return str(remedy)
    details = {"ledger": ledger, **remedy.details}
    return WORDS[remedy.name].format_map({name: quoted(value) for name, value in details.items()})


def quoted(argument: object, *, windows: bool = os.name == "nt") -> str:
    """Quote an argument so that it is safe to paste: no shell expands any of it, or runs it."""
    text = str(argument)
    return _for_cmd_and_powershell(text) if windows else _for_sh(text)


def _for_sh(text: str) -> str:
    if _NEEDS_NONE.fullmatch(text):
        return text
    return f'"{text}"' if _SAFE_IN_DOUBLE_QUOTES.fullmatch(text) else shlex.quote(text)


def _for_cmd_and_powershell(text: str) -> str:
    """Quote an argument in double quotes, which are all that the two share.

    What those can't hold is left for the host to fill in.
    """
    if _NEEDS_NONE_ON_WINDOWS.fullmatch(text):
        return text
    if not text or not text.isprintable() or _BREAKS_QUOTES_ON_WINDOWS.search(text):
        return PLACEHOLDER
    # PowerShell passes one word on without its quotes, and `dealer` may be a batch file.
    if " " not in text and _OPERATOR_OF_CMD.search(text):
        return PLACEHOLDER
    return f'"{text}"'


def next_step(dealer: Dealer, ledger: str) -> str:
    """Return a sentence that tells the dealer what to do next."""
    return f"Next: {_next_step(dealer, quoted(ledger))}."


def _next_step(dealer: Dealer, ledger: str) -> str:
    now = dealer.situation()
    resolve = f"`dealer resolve {ledger}`"
    if dealer.is_players_copy():
        return f"check a code with `dealer verify {ledger} --code CODE`"
    if now.read_only:
        return f"put the game back as it was, or go on with `dealer accept {ledger}`"
    if count := len(dealer.waiting().to_do):
        return f"deal with what waits for you ({count}) with `dealer review {ledger}`"
    for name in [] if now.is_season else dealer.linked():
        with dealer.beside(name) as season:
            if count := season.situation().to_review:
                return (
                    f"deal with what waits in the season ({count}): `dealer review {quoted(name)}`"
                )
    if dealer.is_season() and not now.over:
        running = dealer.unsettled_matches()
        for name in (each for each in dealer.linked() if each in running):
            with dealer.beside(name) as match:
                if not match.situation().over:
                    return f"in {name}, {_next_step(match, quoted(name))}"
        if running:
            return f"when it is over, `dealer season settle {ledger} {quoted(running[0])}`"
        return f"open a match with `dealer new MATCH --game GAME --season {ledger}`"
    if now.over:
        return f"make the page that reveals it all, with `dealer report {ledger} --out report.html`"
    if now.takes_newcomers:
        words = next((offer["words"] for offer in dealer.offers(_A_NEWCOMER)), "TEXT")
        submit = f"`dealer submit {ledger} {_A_NEWCOMER} {quoted(words)}`"
        return f"log each newcomer with {submit}, then {resolve} to start"
    if not now.to_move:
        why = "since every move is in" if now.simultaneous else "when play should go on"
        return f"{resolve}, {why}"
    if now.paused:
        return f"the clock is stopped. Log any moves, and start it with `dealer resume {ledger}`"
    if now.deadline_has_passed:
        return f"the deadline has passed. Log anything sent in time (with --at), then {resolve}"
    more = f" ({len(now.to_move)} players have yet to move)" if len(now.to_move) > 1 else ""
    return f'log a move with `dealer submit {ledger} {quoted(now.to_move[0])} "TEXT"`{more}'
