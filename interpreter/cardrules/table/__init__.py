"""People and bots around a Game, and its saves. It knows no screen or socket."""
