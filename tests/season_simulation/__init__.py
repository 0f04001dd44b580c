"""Whole seasons, played at random and checked against a model. See docs/simulation.md."""
