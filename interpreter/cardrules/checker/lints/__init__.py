"""Warnings about rulesets that have no errors."""
