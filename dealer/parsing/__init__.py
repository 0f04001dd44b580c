"""Parsers for what people type and save: text, amounts, times, names, tables and YAML."""
