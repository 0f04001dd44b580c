"""Reports: what a host or a player is shown of a ledger, such as status, log and explain."""
