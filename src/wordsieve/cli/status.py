"""The exit statuses. The last two are what a shell gives for SIGINT and SIGPIPE."""

DONE, NO, BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 0, 1, 2, 130, 141
