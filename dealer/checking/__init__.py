"""Check that a game is sound: the conformance suite, the leak hunt, trials and simulation."""
