"""Help screens, fitted to the terminal."""

import inspect
from collections.abc import Iterable, Mapping

from wordsieve.cli import terminal
from wordsieve.cli.command import Parameter
from wordsieve.cli.terminal import BOLD
from wordsieve.cli.values import Option

_OVERVIEW = """A fast, exact Wordle solver for any word list.

A clue is a word and its colours, as in crane:BYBBG, where G is green, Y yellow and B grey.

Examples:
    wordsieve suggest crane:BYBBG
    wordsieve review crane moist joist
    wordsieve solve --list original --out tree.json
    wordsieve verify tree.json
"""
_LEAST_TEXT_WIDTH = 30


def show_overview(summaries: Mapping[str, str]) -> None:
    options = {"--version": "Show the version.", "-h, --help": "Show this, or a command's help."}
    _show("COMMAND [OPTIONS]", _OVERVIEW, {"Commands": summaries, "Options": options})


def show_help(name: str, docstring: str, parameters: Iterable[Parameter]) -> None:
    """Show a command's help from its docstring and its parameters."""
    usage = [name]
    sections: dict[str, dict[str, str]] = {}
    for parameter in parameters:
        declared, title, term = parameter.declared, "Arguments", parameter.term
        if isinstance(declared, Option):
            title, term = declared.section, f"{term} {declared.metavar}".rstrip()
        if title == "Arguments" or parameter.required:
            usage.append(term)
        default = f" Default {parameter.default}." if parameter.default else ""
        sections.setdefault(title, {})[term] = declared.help + default
    _show(f"{' '.join(usage)} [OPTIONS]", docstring, sections)


def _show(usage: str, docstring: str, sections: Mapping[str, Mapping[str, str]]) -> None:
    columns = min(terminal.width() or 80, 100)
    description, _, examples = inspect.cleandoc(docstring).partition("Examples:\n")
    terminal.paragraph(f"Usage: wordsieve {usage}", style=BOLD, hang="  ", columns=columns)
    for text in description.strip().split("\n\n"):
        terminal.say()
        terminal.paragraph(" ".join(text.split()), columns=columns)
    margin = max((len(term) for rows in sections.values() for term in rows), default=0) + 2
    for title, rows in sections.items():
        _show_title(title)
        for term, text in rows.items():
            if columns - margin - 2 < _LEAST_TEXT_WIDTH:
                terminal.say("  ", term)
                terminal.paragraph(text, indent="      ", columns=columns)
            else:
                line = term.ljust(margin) + text
                terminal.paragraph(line, indent="  ", hang=" " * margin, columns=columns)
    _show_title("Examples")
    for example in examples.splitlines():
        terminal.say("  ", example.strip())  # Never wrapped, so that it can be copied.


def _show_title(title: str) -> None:
    terminal.say()
    terminal.paragraph(f"{title}:", style=BOLD)
