"""A game with no rules, which the dealer works out by hand."""
