"""Rat King's Auction."""
