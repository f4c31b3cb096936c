"""The schema of a result's JSON, from the declaration that also gives the JSON itself."""

from collections.abc import Mapping
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, Field, create_model

from wordsieve.game import Clue
from wordsieve.results import Result


@cache
def model_of(result: type[Result]) -> Any:
    """A model to inherit from. A property's docstring describes its field."""
    hints, fields = get_type_hints(result), {}
    each = next(iter(get_args(getattr(result, "__orig_bases__", [None])[0])), None)
    for key, name in result._json_names().items():
        getter = getattr(getattr(result, name, None), "fget", None)
        hint = get_type_hints(getter)["return"] if getter else hints[name]
        default = None if name in result._optional else ...
        fields[key] = _as_json(hint, each), Field(default, description=getter and getter.__doc__)
    return create_model(result.__name__, __base__=BaseModel, __doc__=result.__doc__, **fields)  # type: ignore[call-overload]


def _as_json(hint: Any, each: Any) -> Any:
    """`each` is what the result's type variable stands for."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is tuple:
        return list[_as_json(inner[0], each)]  # type: ignore[misc]
    if origin in (dict, Mapping):
        return dict[str, _as_json(inner[1], each)]  # type: ignore[misc]
    if origin in (Union, UnionType):
        return reduce(or_, (_as_json(one, each) for one in inner))
    if isinstance(hint, TypeVar):
        return model_of(each)
    if isinstance(hint, type) and issubclass(hint, Result):
        return model_of(hint)  # type: ignore[arg-type]
    return str if hint is Clue else hint
