"""The formula language.

`syntax` parses a formula, `resolve_names` turns the tree into `terms`, and `evaluate` works those
out on a `sheet`, with exact numbers.
"""
