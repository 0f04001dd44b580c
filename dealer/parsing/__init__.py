"""Parsers for the values that people type and save: amounts, and text in its encodings."""
