"""Results as rows of plain values, for pandas and for notebooks."""

from abc import abstractmethod
from typing import Any

_SHOWN = 30


class Tabular:
    """A result that is in the main a table."""

    @abstractmethod
    def to_rows(self) -> list[dict[str, Any]]:
        """Rows with the same keys, of text, numbers and None: what `pandas.DataFrame` takes."""

    def _caption(self) -> str:
        return ""

    def _repr_html_(self) -> str:
        from html import escape

        def line(tag: str, values: Any) -> str:
            return f"<tr>{''.join(f'<{tag}>{escape(_cell(v))}</{tag}>' for v in values)}</tr>"

        rows = self.to_rows()
        columns = [key for key in rows[0] if any(r[key] is not None for r in rows)] if rows else []
        body = "".join(line("td", map(row.get, columns)) for row in rows[:_SHOWN])
        more = [f"and {len(rows) - _SHOWN:,} more"] if len(rows) > _SHOWN else []
        notes = "".join(f"<p>{escape(note)}</p>" for note in (*more, *getattr(self, "notes", ())))
        caption = f"<caption>{escape(self._caption())}</caption>"
        return f"<table>{caption}{line('th', columns)}{body}</table>{notes}"


def _cell(value: object) -> str:
    return "" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)
