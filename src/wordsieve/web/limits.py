"""Every bound on what a client may ask of the server. docs/web.md lists them."""

BODY_BYTES = 256 << 10
UPLOAD_BYTES = 4 << 20
PICTURE_BYTES = 8 << 20
BODY_SECONDS = 30
CONNECTIONS = 256

CLUES = 20
SHARED_CLUES = 40  # On several boards.
TREE_DEPTH = 200
SUGGESTIONS = 20
LIST_WORDS = 50_000

LISTS_HELD = 8
TREES_HELD = 8

POSITION_SECONDS = 2
LEAST_SECONDS = 0.1  # However long it waited. Most positions after a clue need no more.
TREE_SECONDS = 8
REQUEST_SECONDS = 30
MEMORY = "512MiB"

# Each kind of work has threads of its own, so a crowd of slow requests holds up only its own kind.
AT_ONCE = {"suggestion": 16, "review": 4, "tree": 2, "upload": 2, "screenshot": 2, "lookup": 4}
WAITING = 64


def body_bytes(path: str) -> int:
    if path in ("/api/lists", "/api/words"):
        return UPLOAD_BYTES
    return PICTURE_BYTES if path == "/api/screenshot" else BODY_BYTES


def search_seconds(kind: str) -> float:
    return TREE_SECONDS if kind == "tree" else POSITION_SECONDS
