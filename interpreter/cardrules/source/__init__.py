"""Text to YAML nodes that know their place, and the diagnostics that point at them."""
