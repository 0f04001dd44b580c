"""The Deals page: transfers and contracts, in a season or in a match."""

from dataclasses import replace

from dealer.api.deals import text_of
from dealer.errors import Refusal
from dealer.web.folder import OpenLedger
from dealer.web.forms import Form, FormError
from dealer.web.outcomes import Done, logged
from dealer.web.page import TemplateValues, game_page

page = game_page("deals")

_MOST_SIGNERS = 12


@page.shows
def show(ledger: OpenLedger, form: Form) -> TemplateValues:
    """Return what can be traded, and the contracts with the newest first."""
    dealer = ledger.dealer
    names = dealer.players()
    contracts = dealer.contracts()[::-1]
    return {
        "now": dealer.situation(),
        "names": names,
        "tradable": dealer.tradable(),
        "in_force": [each for each in contracts if each["ended"] is None],
        "ended": [each for each in contracts if each["ended"] is not None],
        "most_signers": min(len(names), _MOST_SIGNERS),
        "standing": dealer.standing_page() if form.flag("show") else [],
    }


@page.does("transfer", preview=("If the transfer is made", "Make the transfer"))
def transfer(ledger: OpenLedger, form: Form) -> Done:
    """Log a payment from one player to another, or a swap."""
    giver = form.required("giver", "Choose who pays.")
    taker = form.required("taker", "Choose who is paid.")
    if giver == taker:
        raise FormError("A transfer is between two different players.").concerning("taker")
    amount = form.required("amount", "Say how much, such as 2 or 5m.")
    holding = form.required("holding", "Choose what is paid.")
    back = _return_payment(form)
    try:
        outcome = ledger.dealer.transfer(
            giver,
            taker,
            holding,
            amount,
            back=back,
            reason=form.text("reason"),
            anyway=form.flag("anyway"),
        )
    except Refusal as refusal:
        # In a swap, it may be either side that can't pay.
        raise refusal.concerning(refusal.field or (None if back else "amount")) from None
    says = "The transfer is made. Both players' messages are on the Send page."
    in_return = f", for {back[1]} {back[0]}" if back else ""
    summary = f"{giver} pays {taker} {amount} {holding}{in_return}."
    return replace(logged(ledger.dealer, outcome, says), summary=summary)


def _return_payment(form: Form) -> tuple[str, str] | None:
    """Return the holding and the amount that go back in a swap, or None."""
    if not form.text("back") and not form.text("back-holding"):
        return None
    amount = form.required("back", "Say how much goes back, or choose Nothing.")
    return form.required("back-holding", "Choose what goes back."), amount


@page.does("contract", refusals_are_harmless=True)
def confirm_contract(ledger: OpenLedger, form: Form) -> Done:
    """Log a contract, from the text that each signer sent."""
    rows = _signers_rows(form)
    texts = [_text_in(form, row) for row in rows.values()]
    try:
        outcome = ledger.dealer.contract(list(rows), *texts)
    except Refusal as refusal:
        fields = {text_of(signer): f"text-{row}" for signer, row in rows.items()}
        raise refusal.concerning(fields.get(refusal.field or "")) from None
    says = "The contract is in force. Each signer's copy is on the Send page."
    return logged(ledger.dealer, outcome, says)


def _signers_rows(form: Form) -> dict[str, int]:
    """Return each signer with the number of their row. The first two rows are required."""
    rows: dict[str, int] = {}
    for row in range(1, _MOST_SIGNERS + 1):
        field = f"signer-{row}"
        if row <= 2 or form.text(field) or form.text(f"text-{row}"):
            signer = form.required(field, "Choose who signs.")
            if signer in rows:
                raise FormError(f"{signer} signs already. Choose someone else.").concerning(field)
            rows[signer] = row
    return rows


def _text_in(form: Form, row: int) -> str:
    """Return the text of a row's signer, which may be the first row's.

    Even with one text for all, another that was pasted is compared with it.
    """
    is_shared = form.flag("one-text") and not form.text(f"text-{row}")
    return form.required(f"text-{1 if is_shared else row}", "Paste the text that they sent.")


@page.does("end-contract", field="how", refusals_are_harmless=True)
def end_contract(ledger: OpenLedger, form: Form) -> Done:
    """End the contract whose form this is."""
    outcome = ledger.dealer.end_contract(form.text("which"), form.text("how"))
    says = "The contract has ended. Each signer's message is on the Send page."
    return logged(ledger.dealer, outcome, says)
