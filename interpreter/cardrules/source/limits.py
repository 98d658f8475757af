"""Every limit on a ruleset, set well above real use. docs/language.md lists them for authors."""

FILE_BYTES = 1_000_000
FILES = 200
GAME_BYTES = 2_000_000
YAML_DEPTH = 60
# Python refuses to compile more than twenty nested blocks.
STEP_DEPTH = 15
EXPRESSION_LENGTH = 2_000
EXPRESSION_DEPTH = 40
VALUE_DEPTH = 50
ACTION_DEPTH = 50
# What is compiled more than once, such as a rule into each of the moves that it names.
COPIED_WORDS = 100_000
# Rules that replace one action and call what they replace.
WRAPPERS = 100
# Of moves, of families of words, and of parameters and other locals in one place.
NAMES = 200
CARDS = 2_000
PLAYERS = 20
# In all families together, and in one that has as many as are needed.
PILES = 400
PILES_AS_NEEDED = 40
NUMBER = 10**12
LIST_LENGTH = 4_000
TEXT_LENGTH = 10_000
LINE_LENGTH = 1_000
# Counted in expressions worked out and steps run: about a second.
WORK_PER_MOVE = 10_000_000
