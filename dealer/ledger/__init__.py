"""The ledger: its kinds of entry, its file, and the hash chain that links the entries."""
