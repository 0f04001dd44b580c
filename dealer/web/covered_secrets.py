"""The rules for which refusals, warnings and readings may be shown while secrets are covered.

A game words its own refusals, and may quote a hand or a balance in any of them. So each is covered
unless it is of a kind that is listed here as harmless.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from dealer import remedies
from dealer.api.text import fold
from dealer.errors import Chat, Damaged, DealerError, Unsure
from dealer.remedies import Remark, Remedy
from dealer.web.forms import Form, FormError

# What has one of these remedies is about times, names or files, and not about play.
_HARMLESS_REMEDIES = {
    remedy.name
    for remedy in (
        remedies.ADD_ALIAS,
        remedies.CALL_OFF,
        remedies.EXTEND,
        remedies.FORCE,
        remedies.GIVE_AMENDMENT,
        remedies.GIVE_DATE_ORDER,
        remedies.GIVE_REASON,
        remedies.GIVE_TIME,
        remedies.INSERT,
        remedies.LOG_IN_SEASON,
        remedies.MERGE,
        remedies.REOPEN_ANYWAY,
        remedies.RESOLVE_FIRST,
        remedies.SEND_THERE,
        remedies.SENT_AGAIN,
        remedies.PAY_AGAIN,
        remedies.OPEN_GAME,
        remedies.REOPEN,
        remedies.RESUME,
        remedies.REVIEW,
        remedies.START_AFRESH,
    )
}


def is_harmless_error(error: DealerError, *, refusals_are_harmless: bool = False) -> bool:
    """Return whether an error may be shown while secrets are covered.

    `refusals_are_harmless` says that it answers a form that never consults a move or a holding.
    """
    if isinstance(error, Damaged):  # It may quote any line of the ledger.
        return False
    only_quotes_the_form = isinstance(error, FormError | Unsure | Chat) or error.field == "at"
    return refusals_are_harmless or only_quotes_the_form or _has_harmless_remedy(error.remedies)


def is_harmless_warning(warning: str) -> bool:
    """Return whether a form's warning may be shown while secrets are covered."""
    return isinstance(warning, Remark) and _has_harmless_remedy(warning.remedies)


def is_harmless_file_warning(warning: str) -> bool:
    """Return whether a warning from reading a ledger may be shown while secrets are covered.

    Those with no remedy are about the file. The others may say why an entry won't replay.
    """
    return not isinstance(warning, Remark) or is_harmless_warning(warning)


def _has_harmless_remedy(offered: Iterable[Remedy]) -> bool:
    return any(remedy.name in _HARMLESS_REMEDIES for remedy in offered)


def is_as_typed(move: Mapping[str, object] | None, form: Form) -> bool:
    """Return whether every number and name in a move is in the form, and so on screen already.

    "also Cleo 3m" may mean "Boris 77m, Cleo 3m", which tells of an earlier list.
    """
    typed = set(_tokens(" ".join(form.typed_texts())))
    return move is not None and typed.issuperset(_tokens(move))


def _tokens(value: object) -> Iterator[str]:
    """Yield each number, and the start of each word, since a name may be typed short."""
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for each in value:
            yield from _tokens(each)
    elif value is not None and not isinstance(value, bool):
        for number, word in re.findall(r"(\d+)|([^\W\d]+)", fold(str(value))):
            yield number or word[:3]
