"""A page of the desk, and the one way in which any of its forms is acted on.

A form posts to its own page. It is acted on once, and only if the ledger is as the page showed it.
A confirmation or a remedy counts only if the form, too, is as it was when its button was offered.

A preview is a dry run that the host has to confirm. A peek is a dry run that the page's script
asks for while a form is typed in, and is answered with a fragment of the page.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from io import BytesIO
from typing import Any, Generic, NamedTuple, TypeVar
from urllib.parse import urlencode

from flask import abort, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug import Response

from dealer.errors import Damaged, DealerError, Refusal
from dealer.web.access_guard import Guard
from dealer.web.confirm_buttons import Buttons
from dealer.web.covered_secrets import is_harmless_error, is_harmless_warning
from dealer.web.folder import Folder, OpenLedger
from dealer.web.form_state import Button, Fields, Problem
from dealer.web.forms import Form, FormError
from dealer.web.ledger_summary import summarise
from dealer.web.outcomes import Done
from dealer.web.recent import Recent
from dealer.web.typed_text import TypedText

Subject = TypeVar("Subject", Folder, OpenLedger)
TemplateValues = Mapping[str, Any]

_STALE = (
    "The game has changed since this page was shown, so nothing was logged. "
    "The page is up to date now: look it over, and try again if that is still right."
)
_FROM_ANOTHER_RUN = (
    "This page is from before the desk was restarted, so nothing was logged. "
    "Look it over, and try again if that is still right."
)
_LEFTOVER = (
    "That button was for what this form held before, so nothing was logged. "
    "Look the form over, and send it again."
)
# A report gets nothing of the desk's. Its own policy then lets no script run but the checker.
_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; "
    "frame-ancestors 'none'; sandbox allow-scripts"
)


class Desk(NamedTuple):
    """The state that all pages share for one run of the server."""

    folder: Folder
    guard: Guard
    results: Recent[Done]  # So that to send a form again only shows its answer again.
    covered: Recent[DealerError]  # So that to show why a form was refused does not act on it.
    typed: TypedText


class Preview(NamedTuple):
    """A dry run's result, with the title and the confirming button that it is shown under."""

    title: str
    confirm: str
    done: Done
    seen: str  # The ledger's revision token when the form was drawn.
    replaces_another: bool  # The host pressed the button of an earlier preview.


@dataclass(frozen=True)
class Action(Generic[Subject]):
    """The function behind one form, with the options that `Page.does` explains."""

    run: Callable[[Subject, Form], Done]
    field: str | None
    preview: tuple[str, str] | None
    preview_if: Callable[[Form], bool]
    in_transaction: bool
    refusals_are_harmless: bool


class Page(Generic[Subject]):
    """A page, with what it shows and the actions of its forms.

    Its template is `NAME.html`. Its subject is the folder, or the ledger named in `rule`.
    A page that `is_slow` must write nothing, and then other pages don't wait for it.
    """

    def __init__(
        self, name: str, rule: str, find: Callable[..., Subject], *, is_slow: bool = False
    ) -> None:
        self._is_slow = is_slow
        self.name = name
        self.rule = rule
        self._find: Callable[..., Subject] = find
        self._show: Callable[[Subject, Form], TemplateValues | Response] = lambda subject, form: {}
        self._actions: dict[str, Action[Subject]] = {}
        self._peeks: dict[str, Callable[[Subject, Form], TemplateValues]] = {}

    # Describing it

    def shows(self, show: Callable[[Subject, Form], TemplateValues | Response]) -> None:
        """Register the function that gives the template's values, or a response like a download."""
        self._show = show

    def does(
        self,
        name: str,
        *,
        field: str | None = None,
        preview: tuple[str, str] | None = None,
        preview_if: Callable[[Form], bool] = lambda form: True,
        in_transaction: bool = True,
        refusals_are_harmless: bool = False,
    ) -> Callable[[Callable[[Subject, Form], Done]], Callable[[Subject, Form], Done]]:
        """Return a decorator that registers the action of the form whose `do` is `name`.

        `field` is where a refusal is shown if it names none.
        With a `preview`, which is a title and a button, it first runs as a dry run, for any form
        that `preview_if` accepts.
        Without `in_transaction`, the action has to see to its own writing.
        With `refusals_are_harmless`, they never quote a move or a holding, so are not covered.
        """

        def register(run: Callable[[Subject, Form], Done]) -> Callable[[Subject, Form], Done]:
            self._actions[name] = Action(
                run, field, preview, preview_if, in_transaction, refusals_are_harmless
            )
            return run

        return register

    def peeks(self, peek: Callable[[Subject, Form], TemplateValues]) -> None:
        """Register a function that answers a peek.

        Its template is `NAME-FUNCTION.html` or, if several pages share it, `FUNCTION.html`.
        """
        self._peeks[peek.__name__] = peek

    # Answering

    def respond(self, desk: Desk, **named: str) -> ResponseReturnValue:
        """Answer a request: show the page, answer a peek, or act on a form."""
        try:
            subject = self._find(desk.folder, **named)
        except Refusal as refusal:
            abort(404, refusal.cause)
        form = Form.received()
        with nullcontext() if self._is_slow else subject.lock:
            if request.method == "POST" and form.has("peek"):
                return self._peek(subject, form)
            pulse = desk.folder.pulse()  # Before anything is read, so that no change can slip by.
            if request.method != "POST":
                return self._render(desk, subject, form, pulse)
            return self._answer_form(desk, subject, form, pulse)

    def _peek(self, subject: Subject, form: Form) -> str:
        name = form.text("peek")
        peek = self._peeks.get(name) or abort(400)
        form.dry_run = True
        subject.file_warnings()
        try:
            with subject.previewing():
                shown = peek(subject, form)
        except DealerError as error:
            shown = {"refusal": error, "problem": _problem(error, subject, form)}
        warnings = subject.warnings()
        revealed = _is_revealed(form)
        visible = [each for each in warnings if revealed or is_harmless_warning(each)]
        frame = {
            "revealed": revealed,
            "warnings": visible,
            "covered_warnings": len(warnings) - len(visible),
        }
        return render_template([f"{self.name}-{name}.html", f"{name}.html"], **frame, **shown)

    def _answer_form(
        self, desk: Desk, subject: Subject, form: Form, pulse: str
    ) -> ResponseReturnValue:
        """Act on a form and redirect, or show the page again with a preview or a refusal."""
        action = self._actions.get(form.text("do")) or abort(400)
        digest = form.digest()
        try:
            if not desk.guard.is_own_ticket(form.text("ticket")):
                raise FormError(_FROM_ANOTHER_RUN).concerning("ticket")
            is_leftover = not Buttons(desk.guard, form).apply()
            if "why" in form.added:
                raise desk.covered.get(form.added["why"]) or FormError(_LEFTOVER)
            is_due = action.preview_if(form) and "confirmed" not in form.added
            if action.preview and (is_due or is_leftover):
                form.dry_run = True
                done = _run(action, subject, form)
                preview = Preview(*action.preview, done, form.text("seen"), is_leftover)
                return self._render(desk, subject, form, pulse, preview=preview)
            if is_leftover:
                raise FormError(_LEFTOVER).concerning("pressed")
            done = desk.results.get(digest) or _run(action, subject, form)
        except DealerError as error:
            subject.warnings()
            problem = _problem(
                error,
                subject,
                form,
                action.field,
                refusals_are_harmless=action.refusals_are_harmless,
            )
            if problem.is_covered:
                desk.covered.add(digest, error.with_traceback(None))
                problem.buttons.insert(0, Button("Show why", {"why": digest, "reveal": "yes"}))
            return self._render(desk, subject, form, pulse, problem=problem), 422
        if done.report:
            return self._render(desk, subject, form, pulse, done=done)
        desk.results.add(digest, done)
        sent = Fields(form.text("do"), form.text("which"), form, None)
        desk.typed.forget(sent.name, form.text("ticket"))
        address = done.go_to or here()
        return redirect(f"{address}{'&' if '?' in address else '?'}done={digest}", 303)

    def _render(
        self,
        desk: Desk,
        subject: Subject,
        form: Form,
        pulse: str,
        *,
        problem: Problem | None = None,
        preview: Preview | None = None,
        done: Done | None = None,
    ) -> str | Response:
        """Draw the page, or `trouble.html` if what it shows can't be read."""
        template = f"{self.name}.html"
        seen = ""
        try:
            seen = _revision_of(subject)
            shown = self._show(subject, form)
            if isinstance(shown, Response):
                return shown
            problem = shown.get("problem") or problem
        except DealerError as error:
            template = "trouble.html"
            is_harmless = isinstance(subject, Folder) or is_harmless_error(error)
            shown = {"trouble": error, "is_harmless": is_harmless}
        summary = shown.get("summary")
        if summary is None and isinstance(subject, OpenLedger):
            summary = summarise(subject)
        frame = {
            "subject": subject,
            "summary": summary,
            "page": self.name,
            "pulse": pulse,
            "seen": seen,
            "ticket": desk.guard.ticket(),
            "sent": form,
            "fields": lambda do, which="": Fields(do, which, form, problem),
            "problem": problem,
            "preview": preview,
            "done": done or desk.results.get(form.text("done")),
            "uncovered": form.flag("show"),
            "revealed": _is_revealed(form),
            "button_value": Buttons(desk.guard, form).value,
        }
        return render_template(template, **{**shown, **frame})


def _run(action: Action[Subject], subject: Subject, form: Form) -> Done:
    """Run an action, in earnest or as a dry run. Refuse if the page was stale."""
    subject.file_warnings()
    writing = subject.transaction if action.in_transaction else nullcontext
    with subject.previewing() if form.dry_run else writing():
        if form.text("seen") != _revision_of(subject):
            raise FormError(_STALE).concerning("seen")
        done = action.run(subject, form)
    done.warn(subject.warnings())
    return done


def _revision_of(subject: Subject) -> str:
    """Return the subject's revision token. A damaged ledger has none, but can be recovered."""
    try:
        return subject.page_token()
    except Damaged:
        return ""


def _problem(
    error: DealerError,
    subject: Subject,
    form: Form,
    field: str | None = None,
    refusals_are_harmless: bool = False,
) -> Problem:
    """Word a refusal, without any part that has to stay covered."""
    problem = Problem.of(error, field)
    if not _is_revealed(form):
        if not is_harmless_error(
            error, refusals_are_harmless=refusals_are_harmless or isinstance(subject, Folder)
        ):
            problem.cover_cause(error)
        problem.cover_suggestion(error, form)
    return problem


def _is_revealed(form: Form) -> bool:
    """Return whether the answer to this form may hold secrets, even if the page around it can't."""
    return form.flag("show") or form.flag("reveal")


def folder_page(name: str, rule: str, *, is_slow: bool = False) -> Page[Folder]:
    """Return a new page about the whole folder, at the address `rule`."""
    return Page(name, rule, lambda folder: folder, is_slow=is_slow)


def game_page(name: str) -> Page[OpenLedger]:
    """Return a new page about one ledger, at `/games/LEDGER/NAME`."""
    return Page(name, f"/games/<name>/{name}", Folder.ledger)


def here(**changes: object) -> str:
    """Return this page's address, with some of its values changed or, by None, left out."""
    values = {**request.args.to_dict(), "done": None, "pm": None, **changes}
    query = urlencode({name: value for name, value in values.items() if value is not None})
    path = request.base_url.removeprefix(request.host_url.rstrip("/"))
    return f"{path}?{query}" if query else path


def download(data: bytes, name: str, *, shown: bool = False) -> Response:
    """Return a file to be saved or, with `shown`, to be opened in a sandbox."""
    name = re.sub(r"[^\w .-]", "_", name)
    response = send_file(BytesIO(data), download_name=name, as_attachment=not shown)
    if shown:
        response.headers["Content-Security-Policy"] = _POLICY
    return response
