"""The shapes of ledger entries and settings."""
