"""Keeping a ledger file and its replay in step, and the jobs that need both."""
