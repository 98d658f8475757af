"""A Ruleset to a Program: generated Python that runs one table."""
