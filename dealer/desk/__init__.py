"""Everything a dealer does to a ledger, behind one class."""
