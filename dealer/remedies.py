"""Remedies: what can be done about a refusal or a warning. Each door words them in its own way."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple


class Remedy(NamedTuple):
    """One thing that the host can do about a problem.

    `name` is fixed, for programs. `words` suit any door, and may hold the `details`.
    """

    name: str
    words: str
    details: Mapping[str, object] = MappingProxyType({})

    def about(self, **details: object) -> "Remedy":
        """Return the remedy with values for the placeholders in its words."""
        return self._replace(details=details)

    def __str__(self) -> str:
        return self.words.format_map(self.details)


class Remark(str):
    """A warning: its cause and remedies as one sentence after another, and also apart."""

    cause: str
    remedies: tuple[Remedy, ...]

    def __new__(cls, cause: str, *remedies: Remedy) -> "Remark":
        remark = super().__new__(cls, in_sentences(cause, map(str, remedies)))
        remark.cause = cause
        remark.remedies = remedies
        return remark


def offers(warning: str, remedy: Remedy) -> bool:
    """Return whether a warning has this remedy, by which a door can tell its kind."""
    return isinstance(warning, Remark) and any(e.name == remedy.name for e in warning.remedies)


def in_sentences(cause: str, remedies: Iterable[str]) -> str:
    """Join a cause and its remedies. After a cause of several lines, they get their own line."""
    joint = "\n" if "\n" in cause else " "
    return joint.join(filter(None, [cause, " ".join(remedies)]))


# Moves and rounds
GIVE_TIME = Remedy("give-time", "If that is not when it was sent, give the true time.")
ACCEPT_ANYWAY = Remedy("accept-anyway", "The dealer may accept it all the same.")
FORCE = Remedy("force", "The dealer may go ahead without them.")
REOPEN = Remedy("reopen", "Undoing its last entry reopens it.")
INSERT = Remedy("insert", "If it was overlooked, the dealer may insert it where it belongs.")
GIVE_MEANING = Remedy("give-meaning", "The dealer may say in plain words what it means.")
CONFIRM = Remedy("confirm", 'It may mean "{meaning}".')
KEEP = Remedy("keep", "It can be held until the player has been asked.")
REVIEW = Remedy("review", "Review the held messages.")
SETTLE_LATEST = Remedy("settle-latest", "Settle the held one, or dismiss it.")
EXTEND = Remedy("extend", "The deadline can be extended.")
REVISE = Remedy("revise", "Mend the game file, and bring the edited file in.")
REWORD = Remedy("reword", "Bring in a file of templates at the terminal.")
OPEN_SEASON = Remedy("open-season", "Name the season's ledger, or open a season.")
REVIVE = Remedy("revive", "Revive them first, or leave them out.")
PASS_HELD = Remedy("pass-held", "Or go ahead, and tell each sender that theirs was not counted.")
SENT_AGAIN = Remedy("sent-again", "If they really sent it again, say so, or give its time.")
PAY_AGAIN = Remedy("pay-again", "If this is another one, say so.")
LOG_IN_SEASON = Remedy("log-in-season", "If it is a transfer, log it in the season.")
NAME_LEDGER = Remedy("name-ledger", "Say which ledger it is for.")
KEEP_FOR_ROUND = Remedy("keep-for-round", "It can be kept as an order for round {round}.")
SETTLE_AGAIN = Remedy("settle-again", "Settle it again, which posts the difference.")
NAME_WINNERS = Remedy("name-winners", "Name the winners.")
RESOLVE_FIRST = Remedy("resolve-first", "To count them, resolve the round first.")
SEND_THERE = Remedy("send-there", "Its messages wait to be sent from {ledger}.")
RECORD_SENT = Remedy("record-sent", "If it is there, record the message {id} as sent.")
EXPORT_SEASON = Remedy("export-season", "Hand out its standings and history instead.")
VOID_ENTRY = Remedy("void-entry", "If this is the right one, void entry {entry} first.")
RESUME = Remedy("resume", "Start the clock again first.")
CLEAR_STRIKES = Remedy("clear-strikes", "To clear them, undo this, and redo it with no strikes.")
ADD_ALIAS = Remedy("add-alias", "If so, give them that alias.")

# Corrections
SEE_LOG = Remedy("see-log", "The log lists every entry.")
SEE_MESSAGES = Remedy("see-messages", "The messages of entry {entry} can be shown again.")
SEE_UNSENT = Remedy("see-unsent", "List the unsent messages again.")
VOID_INSTEAD = Remedy("void-instead", "To take it back, void what they had sent: entry {entry}.")
LOG_AS_TERMS = Remedy(
    "log-as-terms",
    "Void any move that was logged for it, and log it as a new message while the game is open.",
)
GIVE_REASON = Remedy("give-reason", "Say why, for whoever reads the ledger later.")
GIVE_AMENDMENT = Remedy("give-amendment", "Give the true text, sender or time.")
VOID_LATER = Remedy("void-later", "They can be voided too.")
REOPEN_ANYWAY = Remedy("reopen-anyway", "If that does no harm, it can be reopened all the same.")
HAND_ON = Remedy("hand-on", "If that does no harm, it can be corrected all the same.")
CALL_OFF = Remedy("call-off", "If that match is called off, it can be done all the same.")
LET_STAND = Remedy("let-stand", "Or let the posted result stand, with an adjustment.")

# The ledger
OPEN_GAME = Remedy("open-game", "Check the name, or open a new game.")
RECOVER = Remedy("recover", "Failing that, recover {ledger} into a new ledger.")
RESEND = Remedy("resend", "Amend entry {entry} of {ledger} with what was sent.")
ACCEPT_RESULTS = Remedy("accept-results", "Or accept today's results, and tell the players.")
START_AFRESH = Remedy("start-afresh", "If this copy is the right one, open it afresh.")

# A co-host's copy
MERGE = Remedy("merge", "Merge {copy} into {ledger}.")
NAME_COPY = Remedy("name-copy", "Name the copy that the sync tool made of this ledger.")
RECOVER_COPY = Remedy("recover-copy", "Recover {copy}, and merge the new ledger instead.")
AGREE = Remedy("agree", "Agree which stands, void the other in its own file, and merge again.")
SAY_IF_SAME = Remedy("say-if-same", "Say of each whether it is the same, or a separate one.")
CORRECT_HERE = Remedy("correct-here", "If it is right, make that correction here, and merge again.")

# Opening a game
LIST_PLAYERS = Remedy("list-players", "List each player.")
LOCATE_GAME = Remedy("locate-game", "If it is your own, say where it is.")
REMEMBER_GAME = Remedy("remember-game", "Add {path} to the places where your games are kept.")
PICK_GAME = Remedy("pick-game", "Look for games in {path}, and name one of them.")
SCAFFOLD = Remedy("scaffold", "Start from a scaffold.")
SEE_WORDING = Remedy("see-wording", "Start from the templates that are in use.")

# Inboxes
GIVE_DATE_ORDER = Remedy("give-date-order", "Say which comes first, or write the year first.")
GIVE_ZONE = Remedy("give-zone", "For a whole inbox, give that as its time zone.")
GIVE_INBOX_TIME = Remedy("give-inbox-time", "Another time can be given for them.")
GIVE_DAY = Remedy("give-day", "Check on which day the text was copied.")
NAME_COLUMNS = Remedy("name-columns", "Name the columns of the time, the player and the message.")
CHOOSE_COLUMNS = Remedy(
    "choose-columns", 'Give the columns as "{without}" to leave that out, or "{within}" to read it.'
)
NAME_SHEET = Remedy("name-sheet", "To choose a sheet, give its name.")

# Text files
SAVE_AS_UTF_8 = Remedy("save-as-utf-8", "To be sure of its letters, save it as UTF-8.")
GIVE_ENCODING = Remedy("give-encoding", "To be sure of its letters, save it as UTF-8.")

# Designing
ONE_WORKER = Remedy("one-worker", "Try again with a single worker.")
ACCEPT_REVEALS = Remedy("accept-reveals", "If all of that is meant to be told, list it in {file}.")
