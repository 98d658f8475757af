"""A game in progress: state, moves, questions, views and journal. No files and no clock."""
