"""The ledger file: reading, appending and the hash chain."""
