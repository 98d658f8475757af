"""The table in a browser: the server, and in `page` what it serves."""
