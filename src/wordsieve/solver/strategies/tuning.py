"""A game's adaptive parameters, under a user's overrides: typed values, or text."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from wordsieve.errors import BadOption
from wordsieve.game import Game
from wordsieve.method.templates import (
    TEMPLATES,
    TURNS,
    Fingerprint,
    Parameters,
    choose,
    fingerprint,
)
from wordsieve.wordlists.letters import tile_all

_SWITCHES = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0", "none"), False),
}


class _Kind(NamedTuple):
    read: Callable[[str], Any]  # Raises ValueError or KeyError.
    wanted: str
    off: object = False


def _number(kind: Callable[[str], float], least: float, most: float, text: str) -> float:
    if not least <= (value := kind(text)) <= most:
        raise ValueError
    return value


def _stepped(steps: int, most: float, text: str) -> float:
    """The core counts in whole steps. A value above zero stays above it, and so still acts."""
    value = _number(float, 0, most, text)
    return max(round(value * steps), int(value > 0)) / steps


def _by_turn(read: Callable[[str], float], text: str) -> tuple[float, ...]:
    values = tuple(map(read, text.split(",")))
    if len(values) > TURNS:
        raise ValueError
    return values


def _template(text: str) -> str:
    if text not in TEMPLATES:
        raise ValueError
    return text


_SWITCH = _Kind(_SWITCHES.__getitem__, "on or off")
_WIDTHS = _Kind(
    partial(_by_turn, partial(_number, int, 1, 10**9)),
    f"a whole number of 1 or more for each of up to {TURNS} turns, as in 50,10,5, or off",
    None,
)
_KINDS = {
    "template": _Kind(_template, f"one of {', '.join(TEMPLATES)}", "standard"),
    "legality": _SWITCH,
    "prefilter": _SWITCH,
    "by_letters": _WIDTHS,
    "by_gain": _WIDTHS,
    "threshold": _Kind(
        partial(_by_turn, partial(_stepped, 1000, 1)),
        f"a share from 0 to 1 for each of up to {TURNS} turns, as in 0.85,0.7, or off",
        (0.0,),
    ),
    "equivalence": _SWITCH,
    "cache": _SWITCH,
    "rescue": _SWITCH,
    "alpha": _Kind(partial(_stepped, 1000, 10), "a number from 0 to 10, or off", 1.0),
    "laplace": _Kind(partial(_stepped, 16, 100), "a number from 0 to 100, or off", 0.0),
    "position_weight": _Kind(partial(_stepped, 1000, 10), "a number from 0 to 10, or off", 0.0),
}


@lru_cache(maxsize=8)
def fingerprint_of(game: Game) -> Fingerprint:
    return fingerprint(tile_all(game.answers), len(game.guesses))


def tuned(game: Game, tuning: Mapping[str, object]) -> tuple[str, str, Parameters]:
    """The game's template, the reason for it, and its parameters with `tuning` laid over them."""
    template, reason = choose(fingerprint_of(game))
    overrides = read_tuning(tuning)
    if (forced := overrides.pop("template", template)) != template:
        template, reason = forced, f"it was asked for, in place of {template}"
    return template, reason, replace(TEMPLATES[template].parameters(len(game.answers)), **overrides)


def read_tuning(tuning: Mapping[str, object]) -> dict[str, Any]:
    """The overrides, checked: fields of `Parameters`, and perhaps "template"."""
    if not isinstance(tuning, Mapping):
        raise BadOption(f"tuning cannot be {tuning!r}", fix="give a mapping such as {'alpha': 0.8}")
    values: dict[str, Any] = {}
    for given, value in tuning.items():
        name = _name(given)
        if name in values:
            raise BadOption(f"{name} is tuned twice", fix="keep one")
        values[name] = _value(name, value)
    if not values.pop("prefilter", True):
        for name in ("by_letters", "by_gain"):
            if values.setdefault(name, None) is not None:
                raise BadOption(
                    f"{name} is part of the prefilter, which is off", fix="leave one out"
                )
    return values


def as_text(value: object) -> str:
    """A parameter's value as text that `tuning` takes."""
    if isinstance(value, tuple | list):
        return ",".join(map(as_text, value))
    if value is None or isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _name(given: object) -> str:
    name = str(given).strip().lower().replace("-", "_").replace("α", "alpha")
    if name in _KINDS:
        return name
    from difflib import get_close_matches

    close = get_close_matches(name, _KINDS, n=1)
    mend = f"did you mean {close[0]}?" if close else f"use {', '.join(_KINDS)}"
    raise BadOption(f"adaptive has no parameter {given!r}", fix=mend)


def _value(name: str, value: object) -> Any:
    kind, text = _KINDS[name], as_text(value).strip().lower()
    if text in ("off", "none", "false", "no"):
        return kind.off
    try:
        return kind.read(text)
    except (ValueError, KeyError):
        raise BadOption(f"{name} cannot be {value!r}", fix=f"give {kind.wanted}") from None
