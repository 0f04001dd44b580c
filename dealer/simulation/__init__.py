"""Strategies playing each other."""
