"""Parsing a command's arguments as its `run` function declares them.

Each parameter of `run` is annotated with an `Option` or an `Argument`. It is required if it has no
default, and repeatable if it is a list. A parameter whose type is a dataclass is a group: each
field is declared in the same way, and `run` receives them as one value.
"""

import argparse
import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from functools import partial
from typing import Any, NamedTuple, get_args, get_origin

from wordsieve.cli import DONE
from wordsieve.cli.values import Argument, Option
from wordsieve.errors import BadOption

_DASHED_PATTERN = r"-[-._bygBYG012\u2b1b\u2b1c\ufe0f\U0001f7e6-\U0001f7e9]+"


class Parameter(NamedTuple):
    """An option under its flag, or the argument under its metavar."""

    name: str
    term: str
    declared: Option | Argument
    default: object
    required: bool
    repeatable: bool


class _Misuse(Exception):
    """The cause, without the pointer to the command's help."""


def invoke(name: str, run: Callable[..., int], arguments: list[str]) -> int:
    """Parse `arguments` as `run` declares them, call it, and return the exit status."""
    parameters = {parameter.term: parameter for parameter in _parameters(run)}
    if "--help" in arguments or "-h" in arguments:
        from wordsieve.cli.usage import show_help

        show_help(name, run.__doc__ or "", parameters.values())
        return DONE
    try:
        texts = _sort(parameters, arguments)
        values = {p.name: _value(p, texts.get(term, ())) for term, p in parameters.items()}
    except _Misuse as error:
        raise BadOption(f"{error}; see wordsieve {name} --help") from None
    return int(_call(run, values))


def _parameters(function: Callable[..., object]) -> Iterator[Parameter]:
    for name, parameter in inspect.signature(function).parameters.items():
        if _is_group(parameter):
            yield from _parameters(parameter.annotation)
            continue
        kind, declared = get_args(parameter.annotation)
        if isinstance(declared, Argument):
            term = declared.metavar
        else:
            term = declared.flag or f"--{name.replace('_', '-')}"
        required = parameter.default is parameter.empty
        repeatable = any(get_origin(choice) is list for choice in (kind, *get_args(kind)))
        default = None if required else parameter.default
        yield Parameter(name, term, declared, default, required, repeatable)


def _is_group(parameter: inspect.Parameter) -> bool:
    return isinstance(parameter.annotation, type) and is_dataclass(parameter.annotation)


def _call(function: Callable[..., Any], values: Mapping[str, object]) -> Any:
    return function(
        **{
            name: _call(parameter.annotation, values) if _is_group(parameter) else values[name]
            for name, parameter in inspect.signature(function).parameters.items()
        }
    )


def _sort(parameters: Mapping[str, Parameter], arguments: list[str]) -> dict[str, list[str]]:
    """The texts given for each term."""
    options = {t: p.declared for t, p in parameters.items() if isinstance(p.declared, Option)}
    parser = argparse.ArgumentParser(
        add_help=False,
        allow_abbrev=False,
        exit_on_error=False,
        formatter_class=partial(argparse.HelpFormatter, width=80),  # Or it imports shutil to ask.
    )
    for flag, option in options.items():
        if option.metavar:
            parser.add_argument(flag, dest=flag, action="append", default=[])
        else:
            parser.add_argument(flag, dest=flag, action="append_const", const="", default=[])
    end = arguments.index("--") if "--" in arguments else len(arguments)
    try:
        # The argument is not declared: argparse would take a pattern such as -Y--G for an option.
        found, words = parser.parse_known_args(arguments[:end])
    except argparse.ArgumentError as error:
        flag = str(error.argument_name)
        fault = "requires an argument" if options[flag].metavar else "does not take a value"
        raise _Misuse(f"option '{flag}' {fault}") from None
    for word in words:
        if word.startswith("-") and word != "-" and not re.fullmatch(_DASHED_PATTERN, word):
            raise _Misuse(_unknown(word.partition("=")[0], list(options)))
    words += arguments[end + 1 :]

    texts = vars(found)
    for term in parameters.keys() - options.keys():
        most = len(words) if parameters[term].repeatable else 1
        texts[term], words = words[:most], words[most:]
    if words:
        raise _Misuse(f"got unexpected extra argument{'s' * (len(words) > 1)} ({' '.join(words)})")
    return texts


def _unknown(flag: str, flags: list[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(flag.lstrip("-"), [known[2:] for known in flags], n=1, cutoff=0.7)
    return f"no such option: {flag}" + (f" (did you mean --{close[0]}?)" if close else "")


def _value(parameter: Parameter, texts: Sequence[str]) -> object:
    declared = parameter.declared
    if not texts:
        if parameter.required:
            raise _Misuse(f"missing {type(declared).__name__.lower()} '{parameter.term}'")
        return parameter.default
    if not declared.metavar:
        return True
    parse = declared.parser if isinstance(declared, Option) else str
    try:
        # Before Python 3.13, argparse gives the value of --option=-- as an empty list.
        values = [parse(text if isinstance(text, str) else "--") for text in texts]
    except ValueError as error:
        raise _Misuse(f"invalid value for '{parameter.term}': {error}") from None
    return values if parameter.repeatable else values[-1]
