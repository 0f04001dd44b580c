"""The decoding of a file, an upload or standard input into text. A ledger is not read here."""

from contextvars import ContextVar

from dealer import remedies
from dealer.errors import Refusal, excerpt
from dealer.remedies import Remark, Remedy

# Files are read far beneath the doors, by code that has no ledger to hang a warning on.
_warnings: ContextVar[tuple[Remark, ...]] = ContextVar("encoding_warnings", default=())


def decode(
    data: bytes, name: str, encoding: str | None = None, remedy: Remedy = remedies.SAVE_AS_UTF_8
) -> str:
    """Return the text of UTF-8, UTF-16 with a BOM or Windows-1252, or of the `encoding` given.

    `name` and `remedy` go into a refusal, or into the warning that Windows-1252 was assumed.
    """
    text = _decode_as(data, name, encoding, remedy) if encoding else _detect(data, name, remedy)
    if "\0" in text.rstrip("\0"):
        raise _not_text(name, remedy)
    return text.removeprefix("\ufeff")


def take_encoding_warnings() -> list[str]:
    """Return the warnings about what this thread has decoded since it last asked."""
    found = _warnings.get()
    _warnings.set(())
    return list(found)


def _detect(data: bytes, name: str, remedy: Remedy) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if best is None:
        raise _not_text(name, remedy)
    text = str(best)
    if best.encoding == "cp1252" and not text.isascii():
        words = excerpt(" ".join(dict.fromkeys(w for w in text.split() if not w.isascii())))
        cause = f'{name} was read as Windows-1252, which gives "{words}". That may be wrong.'
        _warnings.set(tuple(dict.fromkeys([*_warnings.get(), Remark(cause, remedy)])))
    return text


def _decode_as(data: bytes, name: str, encoding: str, remedy: Remedy) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        cause = f"{name} is not in the encoding {excerpt(encoding)}."
    except (LookupError, ValueError):
        cause = f'There is no encoding called "{excerpt(encoding)}".'
    raise Refusal(cause, remedy)


def _not_text(name: str, remedy: Remedy) -> Refusal:
    return Refusal(
        f"{name} is not a text file in an encoding that I can be sure of. "
        "If it is a spreadsheet, save it as CSV.",
        remedy,
    )
