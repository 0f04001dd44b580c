"""The desk's wording of each remedy: a sentence, a link to its page, or a button."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from flask import request, url_for

from dealer import remedies
from dealer.remedies import Remark, Remedy, in_sentences

# The label, and the field that the button adds to the form.
BUTTONS = {
    remedies.ACCEPT_ANYWAY.name: ("Accept it all the same", "anyway"),
    remedies.FORCE.name: ("Go ahead without them", "force"),
    remedies.CONFIRM.name: ("It means “{meaning}”", "meaning"),
    remedies.PASS_HELD.name: ("Go ahead, and tell each that theirs was not counted", "anyway"),
    remedies.SENT_AGAIN.name: ("They really sent it again", "anyway"),
    remedies.PAY_AGAIN.name: ("This is another one", "anyway"),
    remedies.REOPEN_ANYWAY.name: ("Reopen it all the same", "anyway"),
    remedies.HAND_ON.name: ("Correct it all the same", "anyway"),
    remedies.CALL_OFF.name: ("Call that match off", "anyway"),
    remedies.KEEP.name: ("Hold it for later", "keep"),
    remedies.VOID_LATER.name: ("Void those too", "void_later"),
}

# The label of a link, and the page of the game that it leads to.
_LINKS = {
    remedies.RECOVER.name: ("Recover it", "recover"),
    remedies.MERGE.name: ("Merge the copy", "merge"),
    remedies.REWORD.name: ("Reword the messages", "wording"),
    remedies.SEE_WORDING.name: ("See the templates", "wording"),
    remedies.RESEND.name: ("Open that entry", "entry"),
    remedies.EXPORT_SEASON.name: ("Export the season", "season"),
}

_ON_A_PAGE = [
    (remedies.GIVE_TIME, "If that is not when it was sent, fill in the true time."),
    (remedies.GIVE_MEANING, "If it is clear to you, fill in what it means."),
    (remedies.GIVE_REASON, "Say why, for whoever reads the log later."),
    (remedies.GIVE_AMENDMENT, "Change the text, its meaning, the sender or the time."),
    (remedies.REOPEN, "To reopen it, undo its last entry on the Log page."),
    (remedies.INSERT, "If it was overlooked, add it on the Log page."),
    (remedies.REVIEW, "Settle what is held first. It is at the top of the Round page."),
    (remedies.EXTEND, "You can extend the deadline on the Manage page."),
    (remedies.RESUME, "Start the clock again first, on the Manage page."),
    (remedies.ADD_ALIAS, "If so, add that as an alias on the Manage page."),
    (remedies.LET_STAND, "Or let the posted result stand, and adjust on the Manage page."),
    (remedies.REVISE, "Mend the game file, then bring it in on the Manage page."),
    (remedies.LOG_IN_SEASON, "If it is a transfer, log it on the season's Deals page."),
    (remedies.NAME_WINNERS, "Tick the winners."),
    (remedies.SEND_THERE, "Its messages are on its own Send page."),
    (remedies.SEE_UNSENT, "The Send page lists what is waiting."),
    (remedies.OPEN_GAME, "It may have been moved or renamed."),
    (remedies.LIST_PLAYERS, "Put each on a line of their own."),
    (remedies.ACCEPT_RESULTS, "Or accept today's results, on the Log page."),
    (remedies.START_AFRESH, "If this is the right copy, open it afresh from the list of games."),
    (remedies.GIVE_DATE_ORDER, "Write the year first, or for an export, pick the order of dates."),
    (remedies.RECOVER, "If you have no sound copy, it can be recovered."),
    (remedies.MERGE, "The two can be merged."),
    (remedies.REWORD, "Each message can be reworded on a page of its own."),
    (remedies.RESEND, "Amend that entry with what was sent."),
    (remedies.NAME_COPY, "Choose your co-host's copy of this game."),
    (remedies.RECOVER_COPY, "Put it in this folder, recover it there, and merge the result."),
    (remedies.SAY_IF_SAME, "Answer for each entry, and preview again."),
]
_WORDS = {remedy.name: words for remedy, words in _ON_A_PAGE}


class Link(NamedTuple):
    """A link to the page on which a remedy is carried out."""

    label: str
    address: str


def links_for(offered: Iterable[Remedy]) -> list[Link]:
    """Return a link for each remedy that has a page, in its own ledger or else the present one."""
    links = []
    for remedy in offered:
        details = remedy.details
        name = _name_of(details.get("ledger")) or (request.view_args or {}).get("name")
        if name and remedy.name in _LINKS:
            label, page = _LINKS[remedy.name]
            copy = _name_of(details.get("copy"))
            links.append(Link(label, url_for(page, name=name, copy=copy, seq=details.get("entry"))))
    return links


def _name_of(file: object) -> str | None:
    return Path(str(file)).name.removesuffix(".yaml") if file else None


def worded(remark: str) -> str:
    """Return a refusal or a warning with its remedies in the desk's words."""
    if not isinstance(remark, Remark):
        return remark
    return in_sentences(remark.cause, map(words_for, remark.remedies))


def words_for(remedy: Remedy) -> str:
    """Return the desk's sentence for a remedy, or else the remedy's own."""
    return _WORDS.get(remedy.name) or str(remedy)
