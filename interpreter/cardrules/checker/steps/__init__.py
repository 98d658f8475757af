"""Checks steps. `blocks` is the way in."""
