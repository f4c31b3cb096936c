"""results.json and results.csv."""

import csv
import io
import json
import math
from collections.abc import Mapping
from dataclasses import asdict
from itertools import accumulate
from typing import Any

from wordsieve.study.pages import claims, findings
from wordsieve.study.results import Results, Row, Trial

FORMAT, _VERSION = "wordsieve-report", 1
_NEED_A_TREE = "total mean worst within_4 within_limit over_limit lower_bound"
_COLUMNS = (
    "list strategy template answers mode max_guesses status opener total mean worst within_4 "
    "within_limit over_limit proven lower_bound gap gap_to seconds peak_memory nodes error"
)


def to_json(results: Results) -> str:
    data = {
        "format": FORMAT,
        "version": _VERSION,
        **asdict(results),
        "lists": [*results.lists.values()],
        "rows": [*map(_fields, results.rows)],
        "claims": claims(results),
        "findings": findings(results),
    }
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def from_json(text: bytes) -> dict[str, Any]:
    """The fields of `Results`. Raises whatever a damaged file leads to."""
    data = json.loads(text)
    if (data["format"], data["version"]) != (FORMAT, _VERSION):
        raise ValueError
    return {
        **{name: data[name] for name in Results.__dataclass_fields__ if name in data},
        "lists": {entry["list"]: entry for entry in data["lists"]},
        "funnels": _frozen(data["funnels"]),
        "rows": tuple(map(_row, data["rows"])),
        "ablation": tuple(Trial(**_frozen(trial)) for trial in data["ablation"]),
        "adaptations": tuple(Trial(**_frozen(trial)) for trial in data.get("adaptations", ())),
    }


def to_csv(results: Results) -> str:
    turns = max((row.worst for row in results.rows), default=0)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*_COLUMNS.split(), *(f"wins_{turn + 1}" for turn in range(turns)), "margin"])
    for row in results.rows:
        fields = {**results.lists[row.list], **_fields(row)}
        wins = [*row.distribution, *[0 if row.worst else None] * (turns - row.worst)]
        writer.writerow(map(_cell, [*map(fields.get, _COLUMNS.split()), *wins, row.margin]))
    return text.getvalue()


def _fields(row: Row) -> dict[str, Any]:
    unknown = () if row.status == "done" else _NEED_A_TREE.split()
    return {**asdict(row), "margin": row.margin, **dict.fromkeys(unknown)}


def _row(fields: Mapping[str, Any]) -> Row:
    known = {k: v for k, v in fields.items() if v is not None and k != "margin"}
    if "bits_left" not in known and (wins := known["distribution"]):  # Release 1.0 left it out.
        gains = (bits * sum(wins[t:]) / sum(wins) for t, bits in enumerate(known["bits_by_turn"]))
        start = math.log2(sum(wins))
        known["bits_left"] = [max(0, round(start - bits, 4)) for bits in accumulate([0, *gains])]
    return Row(**_frozen(known))


def _frozen(value: Any) -> Any:
    """A value as read from JSON, with its arrays as tuples again."""
    if isinstance(value, dict):
        return {name: _frozen(item) for name, item in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _cell(value: object) -> object:
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"  # Or a spreadsheet would run it as a formula.
    return round(value, 6) if isinstance(value, float) else value
