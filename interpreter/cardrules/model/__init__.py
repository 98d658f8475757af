"""The typed Ruleset, and the built-in types, functions and steps."""
