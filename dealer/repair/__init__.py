"""Repairs to a ledger: recover a damaged one, or merge in a co-host's copy."""
