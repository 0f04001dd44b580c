"""The API that the three doors share: `Dealer` for a ledger, and `Workshop` for what needs none.

Each method of `Dealer` is a plain function in this package. What may be done is decided here or
below, so that every door gets the same answer.
"""
