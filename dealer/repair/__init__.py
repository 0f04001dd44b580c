"""Putting a ledger right: recovering a damaged one, and merging in a co-host's copy."""
