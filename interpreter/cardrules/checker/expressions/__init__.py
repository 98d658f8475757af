"""Gives expressions their types. `phrases` is the way in."""
