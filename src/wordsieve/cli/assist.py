"""Help with a game in progress, at a prompt.

Press Enter to play the suggested word, or type your own; then type its colours. Type ? for the
rest: undo, the words that fit, and how good any word would be.

Examples:
    wordsieve assist
    wordsieve assist --no-spoilers
    wordsieve assist --mode hard --past past-answers.txt
    wordsieve assist --opener parse,clint --familiar
    wordsieve assist crane:BYBBG
    wordsieve assist --boards 4
"""

from argparse import Namespace
from contextlib import suppress
from functools import cache, reduce

from wordsieve.advice.hint import hint_from
from wordsieve.advice.results import AnyAdvice, AnySuggestion
from wordsieve.advice.suggest import advice_at, consult
from wordsieve.cli import DONE, inputs, options, screen, terminal
from wordsieve.cli.parsing import Parser
from wordsieve.cli.prompt import Command, Hints, Prompt, check_stdin_is_free
from wordsieve.cli.suggest import show_advice, show_candidates, show_suggestions
from wordsieve.errors import BadClue, BadOption, IllegalGuess, NoWordFits
from wordsieve.game import Boards, Clue, Position
from wordsieve.game.clues import Colouring, split_guess
from wordsieve.game.typed import is_legal, is_pattern
from wordsieve.messages import counted
from wordsieve.solver.fixed_opening import read_opening
from wordsieve.wordlists import bundled

_MOST_CORRECTIONS = 5
_COLOURS = "Colours are G for green, Y for yellow and B for grey."
_ENTRIES = {
    "Enter": "play the suggested word",
    "WORD": "play your own word",
    "WORD COLOURS": "both at once, as in crane BYBBG",
    "COLOURS": "the colours of the suggested word",
}
_ON_SEVERAL = {
    "WORD COLOURS": "both at once, as in crane BYBBG/GBBBB",
    "COLOURS": "those of the next board, or of all with / between them",
}


def add_arguments(parser: Parser) -> None:
    options.add_clues(parser)
    options.add_image(parser)
    options.add_top(parser)
    about = "show only how many words are left, until /hint asks for more"
    parser.add_argument("--no-spoilers", action="store_true", help=about)
    options.add_search(parser, opener="propose these guesses first", boards=True)


def run(args: Namespace) -> int:
    check_stdin_is_free(args)
    at = inputs.load_position(args)
    opening = read_opening(at.game.start(), args.opener)
    if unplayed := [word for word in opening if word not in at.guesses]:
        at.check_guess(unplayed[0])
    _Assistant(at, opening, args).converse()
    return DONE


class _Assistant:
    def __init__(self, at: Boards, opening: tuple[str, ...], args: Namespace) -> None:
        self._args, self._game, self._opening, self._given = args, at.game, opening, at.guesses
        self._advise = cache(self._advise_anew)  # So that undo gives the same advice, at once.
        self._advice = self._advise(at)
        self._hints = Hints(lambda level: hint_from(self._advice, level))
        self._word: str | None = None  # The word that waits for its colours,
        self._typed: list[Colouring] = []  # and those of the first open boards so far.
        self._offers: dict[str, Boards] = {}  # Corrected games, by the number to type.

    def converse(self) -> None:
        commands = {
            "try": Command(self._try, "see how good a word would be", "WORD"),
            "hint": Command(self._hints.show_next, "get a hint; each tells more"),
            "list": Command(lambda _: show_candidates(self._at, True), "show every word that fits"),
            "undo": Command(self._undo, "take back the last colours, or the last guess"),
            "new": Command(lambda _: self._go(self._at._rewound(0)), "start another game"),
        }
        entries = _ENTRIES | (_ON_SEVERAL if self._at._are_several else {})
        colours = bundled.spec(self._game.name).colours.reword(_COLOURS)
        footer = f"{colours} So are 2, 1 and 0, and the coloured squares."
        screen.show_title(self._at, self._args)
        first = "Type each guess" if self._args.no_spoilers else "Enter plays the suggested word"
        terminal.paragraph(f"{first}. {colours} Type ? for help.")
        self._go(self._at)
        Prompt(self._game, commands, entries, footer).run(self._question, self._take)
        if self._at.won:
            terminal.paragraph(f"Solved in {counted(len(self._at.guesses), 'guess', 'guesses')}.")

    @property
    def _at(self) -> Boards:
        return self._advice._at

    @property
    def _next_of_opening(self) -> str | None:
        """Its first word that may still be played, until the player leaves it."""
        if set(self._at.guesses) <= {*self._opening, *self._given}:
            for word in self._opening:
                with suppress(IllegalGuess):
                    if word not in self._at.guesses:
                        return self._at.check_guess(word)
        return None

    @property
    def _suggested(self) -> str | None:
        is_hidden = self._args.no_spoilers and not self._hints.has_shown_guess
        return self._next_of_opening or (None if is_hidden else self._advice[0].guess)

    def _question(self) -> str | None:
        at = self._at
        if at.won:
            return None
        if self._word:
            board = f" on board {at._open[len(self._typed)] + 1}" if at._are_several else ""
            return f"Colours of {self._word}{board}: "
        return f"Guess {len(at.guesses) + 1}{f' [{self._suggested}]' if self._suggested else ''}: "

    def _take(self, line: str) -> None:
        offers, self._offers = self._offers, {}
        word, colours = split_guess(line)
        if line in offers:
            self._go(offers[line])
        elif not line or is_pattern(self._game, line):
            if not (waiting := self._word or self._suggested):
                raise BadOption("no word is suggested", fix="type the one that you played")
            self._colour(waiting, line)
        elif self._word and not is_legal(self._game, word):
            self._colour(self._word, line)  # Mistyped colours: this says what is wrong with them.
        elif colours or self._game.is_legal(self._game.word(word)):
            self._colour(self._game.word(word) if colours else self._at.check_guess(word), colours)
        else:
            raise IllegalGuess(
                f"{self._game.word(word)} is not on the guess list of {self._game.label}",
                fix="if the game took it, type it with its colours on one line",
            )

    def _colour(self, word: str, colours: str) -> None:
        """Takes the colours of every open board, or those of the next few."""
        at, typed = self._at, self._typed if word == self._word else []
        self._word, self._typed = word, typed
        patterns = at._split_patterns(colours) if colours else []
        if "/" in colours or len(patterns) >= len(at._open):
            self._typed = []
            self._play(word, colours)
            return
        if len(patterns) > len(waiting := at._open[len(typed) :]):
            left = counted(len(waiting), "board")
            cause = f"that is {len(patterns)} patterns for the {left} left"
            raise BadClue(cause, fix="type them again")
        for board, pattern in zip(waiting, patterns, strict=False):
            with at._naming(board):
                at.positions[board].after(word, pattern).require_candidates()
            if board == waiting[-1]:
                self._go(at.after(word, [*typed, pattern]))
            else:
                typed.append(pattern)

    def _play(self, word: str, colours: str) -> None:
        try:
            self._go(self._at.after(word, colours))
        except (BadClue, IllegalGuess, NoWordFits) as error:
            if self._at._are_several:
                raise
            clues = (*self._at.positions[0].clues, Clue(word, colours))
            terminal.error(error.message)
            self._offer_corrections(clues)

    def _offer_corrections(self, clues: tuple[Clue, ...]) -> None:
        if fixes := Position(self._game, clues).corrections()[:_MOST_CORRECTIONS]:
            terminal.paragraph("Type the colours again, or the number of a correction:")
        for number, fix in enumerate(fixes, 1):
            mended = (*clues[: fix.index], fix.clue, *clues[fix.index + 1 :])
            self._offers[str(number)] = reduce(Boards.after, mended, self._at._rewound(0))
            terminal.say(f"{number:>2}) ", *screen.tile_row(self._game, fix.clue))

    def _undo(self, _: str) -> None:
        if self._typed:
            self._typed.pop()
        elif self._word:
            self._word = None
        elif self._at.guesses:
            self._go(self._at._rewound(len(self._at.guesses) - 1))
        else:
            raise BadOption("there is no guess to take back")

    def _try(self, text: str) -> None:
        if not (text := text or self._word or ""):
            raise BadOption("give the word to try, as in /try crane")
        tried, best = self._assess(self._at.check_guess(text)), self._advice[0]
        is_alone = tried.guess == best.guess or self._args.no_spoilers
        show_suggestions(self._advice, [tried] if is_alone else [tried, best])

    def _go(self, at: Boards) -> None:
        self._advice, self._word, self._typed = self._advise(at), None, []
        self._hints.start_again()
        terminal.say()
        screen.show_so_far(at)
        if at.won:
            return
        terminal.notes(at.notes)
        if self._args.no_spoilers:
            self._hints.show_next()
        else:
            terminal.notes(self._advice.notes)
            own = self._next_of_opening
            show_advice(self._advice, self._assess(own) if own else None)
        terminal.say()

    def _advise_anew(self, at: Boards) -> AnyAdvice:
        with options.solving(self._args) as keywords:
            return advice_at(at, self._args.top, None, None, keywords)

    def _assess(self, word: str) -> AnySuggestion:
        for suggestion in self._advice.suggestions:
            if suggestion.guess == word and suggestion.proven:
                return suggestion
        with options.solving(self._args) as keywords:
            return consult(self._at, None, keywords).assess(self._at, word)
