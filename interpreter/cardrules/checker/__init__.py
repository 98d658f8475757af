"""Lays files over one another and checks them, which makes the typed model. `assembly` runs it all."""
