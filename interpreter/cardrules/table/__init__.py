"""People and bots around a Game: the prompt, drawing, saves and hosting."""
