"""The checkpoint file: a line of JSON that names the job, then a line for each finding.

It is only ever appended to, and every finding has its own checksum, so whatever a kill or a power
cut leaves behind can cost work but never change a result. docs/long-runs.md has the format.
"""

import json
import os
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import wordsieve
from wordsieve import migration, system
from wordsieve.errors import BadOption
from wordsieve.game import Clue, Game
from wordsieve.game.game import checksum
from wordsieve.messages import counted, printable
from wordsieve.solver.engine import NO_TREE, Aim
from wordsieve.solver.job import Job
from wordsieve.solver.strategies import strategy_for

_FORMAT, _VERSIONS = "wordsieve-checkpoint", (1, 2, 3)
_OPENING = json.dumps({"format": _FORMAT}).encode()[:-1]
_AFTER_SCOPE = " > "
_LONGEST_HEADER = 1 << 20
_SYNC_SECONDS = 5  # A kill loses nothing that was written. Only a power cut needs the sync.
# Each of these keys is left out at its default, so that other jobs keep their checksums.
_DEFAULTS_OF_2 = {"opening": [], "objective": "total", "familiar": False, "alphabet": []}
_LATER_CHECKSUMS = "weights_sha256", "familiar_sha256", "answers_sha256"
_DEFAULTS_OF_3 = dict.fromkeys(["first_letter", *_LATER_CHECKSUMS])
_DEFAULTS = _DEFAULTS_OF_2 | _DEFAULTS_OF_3


class Finding(NamedTuple):
    """An opener's cost is at least `total`, or exactly that. NO_TREE is always exact.

    The last two are given for a tree that was played out, and not proven.
    """

    opener: int
    total: int
    exact: bool
    over_limit: int = 0
    penalty: int = 0


@contextmanager
def open_checkpoint(path: str | os.PathLike[str], job: Job) -> Iterator["Checkpoint"]:
    """The checkpoint at `path`, made if there is none, and locked for the block."""
    given = os.fspath(path)
    name = printable(given)
    if given in ("", "-"):
        raise BadOption(f"a checkpoint needs the name of a file, not {given!r}")
    with _explained(name):
        if Path(given).exists() and not Path(given).is_file():
            raise BadOption(f"{name} is not a plain file, as a checkpoint must be", fix="name one")
        file = open(given, "a+b", buffering=0)  # noqa: SIM115, PTH123 (Path drops a final slash)
    with file:
        with _explained(name):
            system.lock(file)
            checkpoint = Checkpoint(file, name, job)
        yield checkpoint
        with _explained(name):
            os.fsync(file.fileno())


class Checkpoint:
    """Its findings are those that the file held when it was opened.

    Each is for some aim, and is about an opener or, after `clues`, the best guess of a group.
    """

    def __init__(self, file: BinaryIO, name: str, job: Job) -> None:
        self.name = name
        self.notes: list[str] = []
        self._findings: dict[str, list[Finding]] = {}
        self._file = file
        self._job = job
        self._next_sync = 0.0
        self._identity = identity = _identity(job)
        stated = {k: v for k, v in identity.items() if k not in _DEFAULTS or v != _DEFAULTS[k]}
        # Each record's checksum starts from the job's, so that a record of another job fails it.
        self._salt = zlib.crc32(json.dumps(stated, sort_keys=True).encode())
        keys, label = stated.keys(), job.position.game.label
        version = 3 if keys & _DEFAULTS_OF_3 else 2 if keys & _DEFAULTS_OF_2 else 1
        self._load({"format": _FORMAT, "version": version, "list": label, **stated})

    def findings(self, aim: Aim, clues: Sequence[Clue] = ()) -> list[Finding]:
        return self._findings.get(self._scope(aim, clues), [])

    def save(self, findings: list[Finding], aim: Aim, clues: Sequence[Clue] = ()) -> None:
        scope = self._scope(aim, clues)
        with _explained(self.name):
            self._append(b"".join(self._line(scope, finding) for finding in findings))

    def _scope(self, aim: Aim, clues: Sequence[Clue]) -> str:
        """How a record begins, where it is for another aim than the job's, or after more clues."""
        parts = [str(clue) for clue in clues]
        if aim != self._job.aim:
            parts.insert(0, "losses" if aim.losses else f"within-{aim.limit}")
        return " ".join(parts)

    def _load(self, header: dict[str, Any]) -> None:
        """Reads the records, and mends a file that ends within its header or a record."""
        ours = json.dumps(header).encode() + b"\n"
        self._file.seek(0)
        data = self._file.read(_LONGEST_HEADER)
        if not data or (data.startswith(_OPENING) and ours.startswith(data)):
            self._append(ours[len(data) :])
            return
        doubt = self._check(data.partition(b"\n")[0])
        data += self._file.read()
        lines = data.split(b"\n")
        if len(lines) == 1:
            self._append(b"\n")
        elif torn := lines[-1]:
            self._file.truncate(len(data) - len(torn))
        parsed = [self._parse(line.strip()) for line in lines[1:-1] if line.strip()]
        for scope, finding in filter(None, parsed):
            self._findings.setdefault(scope, []).append(finding)
        if (unused := parsed.count(None)) and doubt:
            begun = f"{self.name} was begun by an earlier wordsieve, which {doubt}"
            self.notes.append(f"{begun}, so the work of {counted(unused, 'record')} is done again")
        elif unused:
            self.notes.append(f"{self.name}: skipped {counted(unused, 'damaged record')}")

    def _check(self, first_line: bytes) -> str | None:
        """Raises unless it may be a checkpoint of this job. Gives any doubt that it is."""
        try:
            theirs = json.loads(first_line)
        except (ValueError, RecursionError):
            theirs = None
        if not isinstance(theirs, dict) or theirs.get("format") != _FORMAT:
            raise BadOption(
                f"{self.name} is not a wordsieve checkpoint, and was left as it is",
                fix="name a new file",
            )
        if theirs.get("version") not in _VERSIONS:
            raise BadOption(
                f"{self.name} has checkpoint format {_shown(theirs.get('version'))}, and this "
                f"wordsieve reads up to {_VERSIONS[-1]}",
                fix="upgrade wordsieve, or name a new file",
            )
        theirs, ours, game = _DEFAULTS | theirs, self._identity, self._job.position.game
        differing = {key for key in ours if theirs.get(key) != ours[key]}
        doubts = migration.checkpoint_doubts(theirs)
        doubts["wordsieve"] = f"may play {ours['strategy']} otherwise"
        if differences := _differences(differing - doubts.keys(), theirs, ours, game):
            raise BadOption(
                f"{self.name} is the checkpoint of another job, with {' and '.join(differences)}",
                fix="give the same options as before, or name a new file",
            )
        return next((doubt for key, doubt in doubts.items() if key in differing), None)

    def _append(self, data: bytes) -> None:
        while data:
            data = data[self._file.write(data) :]
        if time.monotonic() >= self._next_sync:
            os.fsync(self._file.fileno())
            self._next_sync = time.monotonic() + _SYNC_SECONDS

    def _line(self, scope: str, finding: Finding) -> bytes:
        opener, total, exact, over_limit, penalty = finding
        if total >= NO_TREE:
            fact = "no-tree"
        elif not exact:
            fact = f"at-least {total}"
        else:
            fact = f"total {total} {over_limit}" + (f" {penalty}" if penalty != over_limit else "")
        record = f"{self._job.lexicon.guesses[opener]} {fact}"
        text = (scope + _AFTER_SCOPE + record if scope else record).encode()
        return b"%s %08x\n" % (text, zlib.crc32(text, self._salt))

    def _parse(self, line: bytes) -> tuple[str, Finding] | None:
        text, _, checksum = line.rpartition(b" ")
        if checksum != b"%08x" % zlib.crc32(text, self._salt):
            return None
        try:
            scope, _, record = text.decode().rpartition(_AFTER_SCOPE)
            word, kind, *figures = record.split(" ")
            opener = self._job.lexicon.number[word]
            total, *more = [NO_TREE] if kind == "no-tree" else map(int, figures)
            over_limit, penalty = (more[0], more[-1]) if more else (0, 0)
            return scope, Finding(opener, total, kind != "at-least", over_limit, penalty)
        except (ValueError, KeyError):
            return None


def _identity(job: Job) -> dict[str, Any]:
    """All that a finding depends on. That leaves out which openers are ranked, and how many."""
    position, game, pool = job.position, job.position.game, job.engine.pool
    strategy = strategy_for(job.settings)
    is_whole = position.candidates == game.answers
    may_narrow = len(position.candidates) < len(game.guesses)  # Every candidate is familiar.
    return {
        "candidates_sha256": checksum(position.candidates),
        "guesses_sha256": game.guesses_sha256,
        "mode": game.mode,
        "max_guesses": game.max_guesses,
        "clues": [str(clue) for clue in position.clues],
        "strategy": strategy.name,
        "seed": None,
        "tuning": [],
        **strategy.recipe(),
        # An optimum holds for ever, but another release may play another strategy differently.
        "wordsieve": None if strategy.is_exact else wordsieve.__version__,
        "opening": list(job.engine.opening),
        "objective": job.objective.name,
        "familiar": job.settings.familiar,
        "first_letter": game.first_letter,
        "alphabet": list(game.alphabet or ()),
        "weights_sha256": position.weights and checksum(tuple(map(str, position.weights))),
        "familiar_sha256": checksum(tuple(sorted(pool))) if pool and may_narrow else None,
        # Adaptive's template and smoothing go by all the answers, not only those that are left.
        "answers_sha256": None if strategy.is_exact or is_whole else game.answers_sha256,
    }


def _differences(
    differing: set[str], theirs: dict[str, Any], ours: dict[str, Any], game: Game
) -> list[str]:
    # Leave out what only follows from another difference.
    if "clues" in differing:
        differing -= {"candidates_sha256", *_LATER_CHECKSUMS}
    if "first_letter" in differing:
        differing -= {"candidates_sha256", "guesses_sha256", *_LATER_CHECKSUMS}
    if "strategy" in differing:
        differing -= {"seed", "tuning", "answers_sha256"}
    if differing & {"familiar", "candidates_sha256", "guesses_sha256"}:
        differing -= {"familiar_sha256"}
    if "answers_sha256" in differing:
        differing |= {"candidates_sha256"}
    differences = []
    for key in ours:
        if key in differing and not key.endswith("_sha256"):
            name = "guess limit" if key == "max_guesses" else key.replace("_", " ")
            differences.append(f"{name} {_shown(theirs.get(key))} (not {_shown(ours[key])})")
    if "weights_sha256" in differing:
        differences.append("other weights" if theirs["weights_sha256"] else "no weights")
    if "familiar_sha256" in differing:
        differences.append("other familiar words")
    lists = {"candidates_sha256": "answers", "guesses_sha256": "guesses"}
    if words := " and ".join(name for key, name in lists.items() if key in differing):
        cause = "the list or the excluded words have changed"
        if theirs.get("list") != game.label:
            cause = f"from {_shown(theirs.get('list'))}, not {game.label}"
        differences.insert(0, f"other {words} ({cause}{migration.words_caveat(game)})")
    return differences


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    return "none" if value in (None, []) else printable(text[:100])


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except BlockingIOError:
        raise BadOption(
            f"another run is using the checkpoint {name}", fix="let it end, or name another file"
        ) from None
    except (OSError, ValueError) as error:
        raise BadOption(
            f"cannot keep a checkpoint in {name}: {getattr(error, 'strerror', None) or error}",
            fix="name a file that you can write to",
        ) from error
