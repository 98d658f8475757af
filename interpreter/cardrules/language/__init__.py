"""YAML nodes to a typed, layered, checked Ruleset."""
