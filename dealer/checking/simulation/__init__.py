"""Simulation: tournaments between strategies, for `dealer simulate` and `dealer demo`."""
