"""The games of a command that takes several lists."""

from argparse import Namespace
from collections.abc import Sequence

from wordsieve.cli.game_options import GAME_OPTIONS, check_stdin, game_files, load_game
from wordsieve.cli.parsing import given
from wordsieve.errors import BadOption
from wordsieve.game import Game


def load_games(args: Namespace, default: Sequence[str], also_read: Sequence[str]) -> list[Game]:
    """The bundled games that are named and then the user's own; with neither, those of `default`.

    `also_read` are the command's other files, any of which may be standard input.
    """
    shared = given(args, *(name for name in GAME_OPTIONS if name not in ("answers", "guesses")))
    own = _own_lists(getattr(args, "own_files", []))
    names = shared.pop("list", () if own else default)
    shared["default_list"] = args.default_list
    # What describes the user's own files does not apply to a bundled game beside them.
    reading = () if given(args, "exclude", "weights", "past") else ("encoding", "column")
    of_own = ("guesses_column", "alphabet", *reading) if own else ()
    bundled = {name: value for name, value in shared.items() if name not in of_own}
    each = [Namespace(**bundled, list=name) for name in names]
    each += (Namespace(**shared, **files) for files in own)
    check_stdin(*also_read, *(file for options in each for file in game_files(options)))
    return [load_game(options) for options in each]


def _own_lists(files: Sequence[tuple[str, str]]) -> list[dict[str, str]]:
    """A lone --guesses serves every --answers. Of several, each belongs to the one before it."""
    lists = [{"answers": path} for option, path in files if option == "answers"]
    guesses = [path for option, path in files if option == "guesses"]
    if guesses and not lists:
        raise BadOption("--guesses goes with --answers", fix="give both, or --list alone")
    if len(guesses) == 1:
        return [{**each, "guesses": guesses[0]} for each in lists]
    place = -1
    for option, path in files:
        if option == "answers":
            place += 1
        elif place < 0 or lists[place].setdefault("guesses", path) != path:
            raise BadOption(
                f"--guesses {path} has no --answers of its own",
                fix="put each --guesses after the --answers that it belongs to",
            )
    return lists
