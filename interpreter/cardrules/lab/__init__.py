"""Experiments on rulesets: examples, simulation and their reports."""
