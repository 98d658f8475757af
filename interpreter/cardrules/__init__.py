"""Card games with house rules."""
