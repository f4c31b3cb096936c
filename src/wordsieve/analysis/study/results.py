"""What `report` returns, which is also what results.json holds."""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from wordsieve.analysis.study.records import Row, Trial, frozen
from wordsieve.errors import BadOption

FORMAT, _VERSION = "wordsieve-report", 1
_FIGURES = "total mean worst within_4 within_limit over_limit lower_bound"


@dataclass(frozen=True, repr=False)
class Report:
    """A study's results. `complete` is false if it was cut short.

    `lists` holds each list's inspection, rules and checksums, and `funnels` what its pruning layers
    leave on each turn, both by the list's name. `probes` holds the figures behind the claims.
    """

    settings: Mapping[str, Any]
    machine: Mapping[str, Any]
    lists: Mapping[str, Mapping[str, Any]]
    rows: tuple[Row, ...] = ()
    ablation: tuple[Trial, ...] = ()
    funnels: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    probes: Mapping[str, Any] = field(default_factory=dict)
    complete: bool = False

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Report":
        """Read a report's folder, or its results.json."""
        file = Path(path) / "results.json" if Path(path).is_dir() else Path(path)
        try:
            data = json.loads(file.read_bytes())
            if (data["format"], data["version"]) != (FORMAT, _VERSION):
                raise ValueError
            rows = ({k: v for k, v in row.items() if v is not None} for row in data["rows"])
            report = cls(
                data["settings"],
                data["machine"],
                {entry["list"]: entry for entry in data["lists"]},
                tuple(Row(**frozen(row)) for row in rows),
                tuple(
                    Trial(**trial | {"change": frozen(trial["change"])})
                    for trial in data["ablation"]
                ),
                data["funnels"],
                data["probes"],
                data["complete"],
            )
            from wordsieve.analysis.study.sections import sections

            sections(report)  # Uses every figure, so a damaged one is met here and not later.
        except OSError as error:
            raise BadOption(
                f"cannot read {file}: {error.strerror}; name the folder of an earlier report"
            ) from error
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
            raise BadOption(
                f"{file} is damaged, or is not a report of this version; run one in a new folder"
            ) from error
        return report

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write the data, the charts, the page and the summary into `folder`."""
        from wordsieve.analysis.study import writing

        writing.write_all(self, writing.prepare(folder))

    def row(self, list: str, strategy: str) -> Row | None:
        """That strategy's row on that list, if it gave a tree."""
        key = list, strategy, "done"
        return next((r for r in self.rows if (r.list, r.strategy, r.status) == key), None)

    @property
    def findings(self) -> tuple[str, ...]:
        """The main results, a sentence or two each."""
        from wordsieve.analysis.study.findings import findings

        return tuple(findings(self))

    @property
    def failures(self) -> tuple[str, ...]:
        """A line for each run that failed."""
        errors = [
            *((f"{row.strategy} on {row.list}", row.error) for row in self.rows),
            *((f"an ablation on {trial.list}", trial.error) for trial in self.ablation),
            *(
                (f"the funnels of {name}", found.get("error"))
                for name, found in self.funnels.items()
            ),
            ("the claims", self.probes.get("error")),
        ]
        return tuple(f"{what} failed: {error}" for what, error in errors if error)

    def to_dict(self) -> dict[str, Any]:
        from wordsieve.analysis.study.claims import claims

        data = {
            "format": FORMAT,
            "version": _VERSION,
            "complete": self.complete,
            "settings": self.settings,
            "machine": self.machine,
            "lists": [*self.lists.values()],
            "rows": [
                asdict(row) | dict.fromkeys(() if row.status == "done" else _FIGURES.split())
                for row in self.rows
            ],
            "ablation": [asdict(trial) for trial in self.ablation],
            "funnels": self.funnels,
            "probes": self.probes,
            "claims": [claim._asdict() for claim in claims(self)],
            "findings": self.findings,
        }
        plain: dict[str, Any] = json.loads(json.dumps(data))
        return plain

    def __repr__(self) -> str:
        return f"<Report: lists={len(self.lists)}, rows={len(self.rows)}, complete={self.complete}>"

    def _best(self, list: str) -> Row | None:
        """The row with the fewest games over the limit, then the lowest total."""
        rows = [row for row in self.rows if (row.list, row.status) == (list, "done")]
        return min(rows, key=lambda row: (row.over_limit, row.total, not row.proven), default=None)

    def _trial(self, list: str, setting: str = "") -> Trial | None:
        return next((t for t in self.ablation if (t.list, t.setting) == (list, setting)), None)
