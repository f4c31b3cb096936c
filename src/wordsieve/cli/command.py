"""Running a command's `run` function with Typer.

A parameter of `run` whose type is a dataclass is a group of options: each field becomes an option,
and `run` receives them as one value.
"""

import dataclasses
import inspect
import re
from collections.abc import Callable
from functools import partial
from typing import Any, get_args

import typer
from typer.core import TyperCommand

from wordsieve.cli import DONE
from wordsieve.errors import BadOption

# Typer takes this class from Click or from its own copy of Click, depending on its version.
_UsageError: Any = typer.BadParameter.__base__
_DASHED_PATTERN = re.compile(r"-[-._bygBYG012\u2b1b\u2b1c\ufe0f\U0001f7e6-\U0001f7e9]+")


def invoke(name: str, run: Callable[..., int], arguments: list[str]) -> int:
    """Parse `arguments` as `run` declares them, call it, and return the exit status."""
    parameters, callback = _flatten(run)
    app = typer.Typer(add_completion=False)
    app.command(name, add_help_option=False)(callback)
    command = typer.main.get_command(app)
    assert isinstance(command, TyperCommand)
    if "--help" in arguments or "-h" in arguments:
        from wordsieve.cli.usage import show_help

        show_help(name, run.__doc__ or "", command.params)
        return DONE
    _convert_directly(command, parameters)
    try:
        context = command.make_context(name, _shield_patterns(command, arguments))
    except _UsageError as error:
        cause = " ".join(error.format_message().split()).rstrip(".")
        raise BadOption(f"{cause[:1].lower()}{cause[1:]}; see wordsieve {name} --help") from None
    with context:
        return int(command.invoke(context))


def _flatten(run: Callable[..., int]) -> tuple[list[inspect.Parameter], Callable[..., int]]:
    """The parameters of `run` with its groups opened, and a function that takes them so."""
    parameters: list[inspect.Parameter] = []
    groups: dict[str, Any] = {}
    for parameter in inspect.signature(run).parameters.values():
        if isinstance(group := parameter.annotation, type) and dataclasses.is_dataclass(group):
            groups[parameter.name] = group
            parameters += inspect.signature(group).parameters.values()
        else:
            parameters.append(parameter)

    def callback(**values: Any) -> int:
        for name, group in groups.items():
            values[name] = group(**{f.name: values.pop(f.name) for f in dataclasses.fields(group)})
        return run(**values)

    parameters = [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters]
    vars(callback)["__signature__"] = inspect.Signature(parameters)
    callback.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return parameters, callback


def _convert_directly(command: TyperCommand, parameters: list[inspect.Parameter]) -> None:
    """Let text, and values that have their own `parser`, skip Typer's conversion.

    Typer 0.29 imports pydantic to convert any value, even to `str`, which takes longer than most
    commands do. Other kinds of value, and a required one that is missing, still go its way.
    """

    def convert(option: Any, parse: Callable[[str], Any], context: Any, value: Any) -> Any:
        if option.required and option.value_is_missing(value):
            return type(option).process_value(option, context, value)
        try:
            return parse(value) if isinstance(value, str) else value
        except typer.BadParameter as error:
            raise typer.BadParameter(error.message, context, option) from None

    declared = {parameter.name: get_args(parameter.annotation) for parameter in parameters}
    for option in command.params:
        if hasattr(option, "get_runtime_param") and declared.get(option.name or ""):
            kind, details = declared[option.name or ""]
            if details.parser or kind in (str, str | None, list[str], list[str] | None):
                vars(option)["process_value"] = partial(convert, option, details.parser or str)


def _shield_patterns(command: TyperCommand, arguments: list[str]) -> list[str]:
    """Keep a pattern such as -Y--G from being read as an option: a dot is grey too."""
    takes_value = {
        name for p in command.params if not getattr(p, "is_flag", True) for name in p.opts
    }
    shielded = list(arguments)
    for index, argument in enumerate(arguments):
        if index and arguments[index - 1] in takes_value:
            continue
        if argument == "--":
            break
        if _DASHED_PATTERN.fullmatch(argument):
            shielded[index] = argument.replace("-", ".")
    return shielded
