"""Bots play many games: run, tally, compare and sweep."""
