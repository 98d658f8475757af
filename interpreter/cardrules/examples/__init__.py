"""The examples in a ruleset: read, run and expect."""
