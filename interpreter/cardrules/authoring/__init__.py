"""For those who write rules: the rulebook, first drafts, the editor's schema and exports."""
