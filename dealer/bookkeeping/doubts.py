"""Things that the rules allow, but that are more often slips."""

import re
from collections.abc import Iterator

from dealer.engine.replay import Replay
from dealer.errors import Refusal
from dealer.intake.markup import own_words
from dealer.schemas.entries import Entry, Submitted


def doubts_about(entry: Entry, replay: Replay) -> Iterator[str]:
    opened = replay.clock.round_opened or replay.opening.at
    if entry.at < opened and not getattr(entry, "anyway", False):
        what = "round" if replay.clock.round_opened else "game"
        yield f"That is dated before the {what} opened. Check the date."
    if isinstance(entry, Submitted) and (doubt := other_round(entry.text, replay)):
        yield doubt


def other_round(text: str, replay: Replay) -> str | None:
    try:
        named = re.findall(r"\b(?:round ?#?|r)([0-9]{1,4})\b", own_words(text))
    except Refusal:
        return None
    if replay.game.simultaneous and named and replay.game.round not in map(int, named):
        return f"The message says round {named[0]}, but this is round {replay.game.round}."
    return None
