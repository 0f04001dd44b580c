"""The Merge page: take in what a co-host's copy of the ledger adds."""

from flask import url_for

from dealer import limits
from dealer.api.types import Upload
from dealer.english import count_of
from dealer.web.folder import OpenLedger
from dealer.web.forms import Form, FormError, digest_of
from dealer.web.outcomes import Done
from dealer.web.page import TemplateValues, game_page

page = game_page("merge")


@page.shows
def show(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return the folder's other ledgers, and the questions that have been answered so far."""
    ledger.page_token()  # A damaged ledger has to be recovered first.
    copy = _chosen_copy(ledger, form) if form.has("do") else None
    return {
        "others": [each.name for each in ledger.folder.ledgers() if each is not ledger],
        "answer_prefix": _answer_prefix(copy) if copy else "",
        "answered": list(_answers(copy, form)) if copy else [],
    }


# A merge may need a second try, in a transaction of its own.
@page.does("merge", preview=("If the copy is merged", "Merge it"), in_transaction=False)
def merge(ledger: OpenLedger, form: Form) -> Done:
    """Merge the copy, with the host's answers about the entries that look alike."""
    if form.files("upload") and form.text("beside"):
        raise FormError("Choose one copy: upload it, or pick it from this folder.")
    copy = _chosen_copy(ledger, form)
    if copy is None:
        raise FormError("Choose the copy.").concerning("upload")
    form.depends_on("copy", digest_of(copy))
    answers = _answers(copy, form)
    merged = ledger.dealer.merge(
        copy,
        same=[seq for seq, answer in answers.items() if answer == "same"],
        separate=[seq for seq, answer in answers.items() if answer == "separate"],
    )
    if not merged.written:
        raise FormError("The copy adds nothing, so there is nothing to merge.")
    added = f"{copy.name} adds {count_of(merged.added, 'entry', 'entries')}."
    return Done(
        f"Merged. {added} Its codes are found here, so it can be deleted.",
        ledger.dealer.merge_page(merged),
        merged.messages,
        go_to=url_for("log", name=ledger.name),
        about_page="What becomes of each of the copy's entries",
        summary=f"The two parted after entry {merged.parted}. {added}",
    )


def _chosen_copy(ledger: OpenLedger, form: Form) -> Upload | None:
    """Return the copy that was uploaded or picked. It is read once, so it can't change midway."""
    for other in ledger.folder.ledgers():
        if other.name == form.typed("beside") and other is not ledger:
            file = Upload.of(other.dealer.path, limits.LEDGER_BYTES)
            return file._replace(name=other.dealer.path.name)
    return next(iter(form.files("upload")), None)


def _answer_prefix(copy: Upload) -> str:
    """Return how each answer's field starts. It names the copy, so none counts for another."""
    return f"answer-{digest_of(copy)}-"


def _answers(copy: Upload, form: Form) -> dict[int, str]:
    """Return each answer that has been given, by the number of the copy's entry."""
    prefix = _answer_prefix(copy)
    given = {name.removeprefix(prefix): value for name, value in form.fields if prefix in name}
    return {int(seq): answer for seq, answer in given.items() if answer and seq.isdecimal()}
