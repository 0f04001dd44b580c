"""Thin commands over the Dealer class."""
