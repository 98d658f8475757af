"""How much a server puts up with. docs/browser.md states these. Times are in seconds."""

TABLES = 200
# Of those, the ones with a guest's YAML that may be in play at once. Each takes a process.
TABLES_APART = 8
IDLE_TABLE = 6 * 3600
IDLE_PROCESS = 30
# Of games that no table is playing: how many saves are kept, and for how long.
OLD_SAVES = 200
OLD_SAVE = 7 * 24 * 3600

# Connections of any kind. A browser opens about six to load the page.
LINES = 3_000
LINES_FROM_ONE_ADDRESS = 500
TIME_TO_ASK = 20
# Those that are to tables.
CONNECTIONS = 1_000
CONNECTIONS_FROM_ONE_ADDRESS = 64
CONNECTIONS_TO_ONE_TABLE = 50
TIME_TO_NAME_A_TABLE = 10

MESSAGE_BYTES = 8_000
YAML_LENGTH = 100_000
UNREAD_BYTES = 1_000_000

# Allowances: how much at once, and how much more each second.
MESSAGES = 100, 10.0
REQUESTS = 60, 4.0
OPENINGS = 30, 1 / 360
# The tables' time, beyond what an ordinary move takes.
SLOW_WORK = 5, 0.05
# Time backstage, where the rules of a new game or a proposal are compiled.
COMPILING = 20, 0.2
ORDINARY_WORK = 0.03

WORKER_BYTES = 500_000_000
JOB = 10
TRIAL = 40
JOBS_WAITING = 12
JOBS_FROM_ONE_ADDRESS = 3
