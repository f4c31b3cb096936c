"""What every result gets from its one declaration: its JSON, its rows and its notebook table.

`web/models.py` describes the same JSON, from the same declaration.
"""

from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache, cached_property
from typing import Any, ClassVar, Generic, TypeVar, overload

Json = dict[str, Any]

_Item = TypeVar("_Item", bound="Result", covariant=True)
_ROWS_SHOWN = 30


class Result:
    """The base of a frozen dataclass whose public fields and properties are its JSON.

    A `label` is written as `list`.
    """

    _hidden: ClassVar[tuple[str, ...]] = ("position",)
    """The attributes that are for Python alone, beside those that a base class hides."""
    _optional: ClassVar[tuple[str, ...]] = ()
    """Those that the JSON leaves out when they are None."""

    def to_dict(self) -> Json:
        """What the command prints with `--json`."""
        return {
            key: _plain(value)
            for key, name in self._json_names().items()
            if (value := getattr(self, name)) is not None or name not in self._optional
        }

    def _row(self, *names: str) -> Json:
        """Some attributes, or all those of the JSON, as a row of a table."""
        return {name: cell(getattr(self, name)) for name in names or self._json_names().values()}

    @classmethod
    @cache
    def _json_names(cls) -> dict[str, str]:
        """Each key of the JSON, with its attribute: in the order declared, but notes last."""
        names, hidden = list[str](), set[str]()
        for members in map(vars, reversed(cls.__mro__)):
            hidden.update(members.get("_hidden", ()))
            names += members.get("__dataclass_fields__", ())
            names += [n for n, it in members.items() if isinstance(it, property | cached_property)]
        public = [name for name in names if name[0] != "_" and name not in hidden]
        public.sort(key=lambda name: (name != "label", name == "notes"))
        return {"list" if name == "label" else name: name for name in public}


class Table:
    """A result that is in the main a table."""

    def to_rows(self) -> list[Json]:
        """Rows with the same keys, of text, numbers and None: what `pandas.DataFrame` takes."""
        raise NotImplementedError

    def _caption(self) -> str:
        return ""

    def _repr_html_(self) -> str:
        from html import escape

        def line(tag: str, values: Any) -> str:
            return f"<tr>{''.join(f'<{tag}>{escape(_text(v))}</{tag}>' for v in values)}</tr>"

        rows = self.to_rows()
        columns = [key for key in rows[0] if any(r[key] is not None for r in rows)] if rows else []
        body = "".join(line("td", map(row.get, columns)) for row in rows[:_ROWS_SHOWN])
        more = [f"and {len(rows) - _ROWS_SHOWN:,} more"] if len(rows) > _ROWS_SHOWN else []
        notes = "".join(f"<p>{escape(note)}</p>" for note in (*more, *getattr(self, "notes", ())))
        caption = f"<caption>{escape(self._caption())}</caption>"
        return f"<table>{caption}{line('th', columns)}{body}</table>{notes}"


class Listing(Result, Table, Sequence[_Item], Generic[_Item]):
    """A result that is a sequence of others, with a row for each."""

    @property
    def _items(self) -> tuple[_Item, ...]:
        raise NotImplementedError

    @overload
    def __getitem__(self, index: int) -> _Item: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[_Item, ...]: ...
    def __getitem__(self, index: int | slice) -> _Item | tuple[_Item, ...]:
        return self._items[index]

    def __len__(self) -> int:
        return len(self._items)

    def to_rows(self) -> list[Json]:
        return [item._row() for item in self._items]


def cell(value: object) -> object:
    """A value for a table. Texts in a sequence stand apart by spaces, and numbers by slashes."""
    if not isinstance(value, tuple):
        return str(value) if isinstance(value, str) else value
    return (" " if all(isinstance(item, str) for item in value) else "/").join(map(str, value))


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Result):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        is_plain = {*map(type, value)} <= {str, int, float}  # As thousands of words may be.
        return list(value if is_plain else map(_plain, value))
    if is_dataclass(value) and type(value).__str__ is object.__str__:
        return _plain(vars(value))
    return str(value)  # Such as a clue, which has a text of its own.


def _text(value: object) -> str:
    return "" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)
