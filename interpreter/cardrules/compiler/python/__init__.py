"""The last stage: routines, statements and terms, written as Python."""
