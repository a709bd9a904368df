"""How a command can end, other than well."""

BAD_INPUT = 1
WRONG_USAGE = 2
# As a shell reports a program that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
PIPE_CLOSED = 141
