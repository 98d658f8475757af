"""Between what players type or read, and the values that a game holds."""
