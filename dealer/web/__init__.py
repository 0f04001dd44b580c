"""The desk in the host's own browser."""
