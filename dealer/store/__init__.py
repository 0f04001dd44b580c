"""An open ledger: its file and its replay, kept in step by transactions."""
