"""A table as text: the prompt, a pipe and ssh."""
