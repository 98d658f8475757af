"""A Ruleset to a Program, by way of typed terms and statements. Only `python/` holds Python text."""
