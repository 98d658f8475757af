"""The machines that run a Program: one that takes replies from a table, and one in which bots play."""
