"""The API's requests, which the server checks, and its responses. Both become /openapi.json.

No request has a path, a strategy or a limit of its own, so none can name a file or run code.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Base64Bytes, BaseModel, ConfigDict, Field

from wordsieve.boards.advice import Suggestion as BoardsSuggestion
from wordsieve.boards.position import MOST as MOST_BOARDS
from wordsieve.boards.review import Turn as BoardsTurn
from wordsieve.game import Mode
from wordsieve.reviews.review import Turn
from wordsieve.solver import suggest as solver
from wordsieve.solver.objectives import ObjectiveName
from wordsieve.web import limits

Text = Annotated[str, Field(max_length=400)]


def _file_encoding(name: str) -> str:
    # Python counts these as encodings too, and decodes them in quadratic time.
    if any(codec in name.lower() for codec in ("punycode", "idna")):
        raise ValueError("give the encoding of a text file, such as cp1251")
    return name


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class _Response(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Upload(_Request):
    """A word list, or weights for one, in any form that the command line reads."""

    name: Annotated[str, Field(min_length=1, max_length=255)] = "words"
    """What to call the list. It is never used as a path."""
    answers: Base64Bytes | None = None
    """The file's bytes, in Base64."""
    list: Text | None = None
    """In place of `answers`: the `id` of a list that is to be given `weights` or `past`."""
    guesses: Base64Bytes | None = None
    """A file of legal guesses, in Base64. Default: the answers."""
    length: int | None = None
    """Keep the words of this length, in a file that mixes lengths."""
    encoding: Annotated[Text, AfterValidator(_file_encoding)] | None = None
    """Needed where the file is misread without it."""
    column: Text | None = None
    """The column that holds the words, in a table."""
    guesses_column: Text | None = None
    """That of `guesses`, where it differs."""
    alphabet: Annotated[str, Field(max_length=2000)] | None = None
    """The game's tiles, apart by spaces, where they are not Unicode's own letters."""
    weights: Base64Bytes | None = None
    """A file of words, each with a number that says how likely it is, in Base64."""
    weight_column: Text | None = None
    """The column that holds those numbers."""
    past: Base64Bytes | None = None
    """A file of words that have been the answer, in Base64. They get a tenth of the weight."""
    language: Text | None = None
    """Whose rules for letter case and `fold` apply, such as `tr`."""
    fold: bool = False
    """Merge letters as the language's usual game does, such as by dropping accents."""


Words = list[Text]
LongText = Annotated[str, Field(max_length=600)]  # It may have a word or pattern for each board.
Clues = Annotated[list[LongText], Field(max_length=limits.SHARED_CLUES)]


class ListRequest(_Request):
    list: Text = "nyt"
    """The `id` of a bundled or uploaded list."""


class _OnBoards(_Request):
    boards: Annotated[int, Field(ge=1, le=MOST_BOARDS)] = 1
    """How many share each guess. A clue then has a pattern for each, as in `crane:BYBBG//GYBBB`."""


class GuessRequest(ListRequest, _OnBoards):
    text: LongText = Field(examples=["Crane", "crane bybbg"])
    clues: Clues = []
    """Those before it."""


class GameRequest(ListRequest):
    mode: Mode = "normal"
    max_guesses: Annotated[int, Field(ge=1, le=limits.SHARED_CLUES)] | None = 6
    """Null lifts the limit. On several boards, the default is their number and five."""
    objective: ObjectiveName = "total"
    """The fewest guesses in all, the most wins within the limit, or the smallest worst case."""
    familiar: bool = False
    """Whether the solver keeps to the words of the game's answer lists."""
    weights: dict[Text, float] | None = None
    """How likely each answer is. Upload many with `POST /api/lists`."""
    past: Words | None = None
    """Words that have been the answer. They get a tenth of the weight."""


class SuggestRequest(GameRequest, _OnBoards):
    clues: Clues = Field(default=[], examples=[["crane:BYBBG"]])
    """The game so far. `G` is green, `Y` yellow and `B` grey."""
    top: Annotated[int, Field(ge=1, le=limits.SUGGESTIONS)] = 5


class ReviewRequest(GameRequest, _OnBoards):
    guesses: Clues | Annotated[str, Field(max_length=24_000)] = Field(
        examples=[["crane", "moist", "joist"]]
    )
    """Each a word, or a clue such as `crane:BYBBG`; or all of them in one text, as typed."""
    answer: LongText | None = None
    """Default: the last guess, unless its colours did not win. Or each board's, with commas."""
    share: Annotated[str, Field(max_length=12_000)] | None = None
    """A pasted share text. It is checked against the words, and its star sets hard mode."""


class TreeRequest(GameRequest):
    opener: Text | None = None
    """The first guess, or the first few apart by commas. Default: the best."""


class ExploreRequest(TreeRequest):
    clues: Annotated[Words, Field(max_length=limits.TREE_DEPTH)] = []
    """The way from the root: the tree's own guesses, each with a pattern."""


class DownloadRequest(TreeRequest):
    format: Literal["json", "flat", "binary", "selby", "paths", "dot"] = "json"


class WordList(_Response):
    id: str
    """What to give as `list` in a request."""
    name: str
    length: int
    answers: int
    guesses: int
    language: str | None
    tiles: list[str]
    """Those that its words are made of."""
    colours: dict[str, str]
    """What the game calls `G`, `Y` and `B`."""
    description: str
    notes: list[str]
    """What reading the list skipped or assumed."""


class WordLists(_Response):
    lists: list[WordList]


class Guess(_Response):
    word: str | None
    """In the list's own spelling."""
    pattern: str | None
    """The colours typed after it."""
    known: str | None
    """The colours that the earlier clues give it, with grey where they say nothing."""
    fault: str | None
    """Why the text is no guess. The other fields are then null."""


class Spelling(_Response):
    """Clue `index`, from 0, has a word that is on the list only with the accents of `clue`."""

    index: int
    clue: str


class _Result(_Response):
    notes: list[str]
    """What a player should be told, such as that the pool has widened."""
    clues: list[str]
    """The clues, in the list's own spelling."""
    list: str
    """The list's name."""
    mode: Mode
    proven: bool
    """False where a time limit cut the search short. Only then may two answers differ."""


class Group(_Response):
    """The candidates that give one pattern."""

    pattern: str
    size: int
    examples: list[str]
    """The first few of them."""


@dataclass(frozen=True, kw_only=True)
class Suggestion(solver.Suggestion):
    __doc__ = solver.Suggestion.__doc__
    __pydantic_config__ = ConfigDict(
        use_attribute_docstrings=True, json_schema_serialization_defaults_required=True
    )
    caution: str | None
    """Says so, if it can lose a game that the first suggestion always wins."""
    purpose: str | None
    """Why it is worth playing, if it cannot be the answer."""
    split: list[Group]
    """Largest first."""


class Advice(_Result):
    strategy: str
    objective: ObjectiveName
    won: bool
    candidates: int
    remaining: list[str]
    unlisted: list[str]
    """Legal words that fit the clues but are not candidates."""
    widened: bool
    """No listed answer fits, so the candidates come from a wider pool."""
    assured: bool | None
    """Whether the first suggestion wins every game within the limit; null if not known."""
    suggestions: list[Suggestion]
    best_familiar: Suggestion | None
    """Where none of `suggestions` is familiar, the best word that is."""
    spellings: list[Spelling]


class Move(_Response):
    guess: str
    pattern: str
    candidates_after: int
    """0 after a win."""


class _Graded(_Result):
    max_guesses: int | None
    verdict: str
    """The result, and the guess that mattered most."""
    turning_point: int | None
    """The last guess, from 1, that was played with a sure win in hand and left none."""
    won: bool
    lost: bool
    """The limit passed without a win, though the answer may have been found later."""
    cost: float
    skill: float
    luck: float


class Review(_Graded):
    objective: str
    answer: str | None
    turns: list[Turn]
    solver: list[Move] | None
    """How the solver would have played; null if the answer is not known."""


class BoardsAdvice(_Result):
    """The advice on several boards. `candidates` to `widened` have an entry for each board."""

    boards: int
    max_guesses: int | None
    won: bool
    candidates: list[int]
    remaining: list[list[str]]
    solved: list[int | None]
    """The guess, from 1, that solved it."""
    widened: list[bool]
    combinations: int
    exact: bool
    """Whether the figures are exact, and not estimates from games played out."""
    assured: bool | None
    suggestions: list[BoardsSuggestion]
    remarks: list[str]
    spellings: list[Spelling]


class BoardsGame(_Response):
    answers: list[str]
    guesses: list[str]
    patterns: list[list[str]]
    """For each guess, each board's."""
    over_limit: bool


class BoardsReview(_Graded):
    boards: int
    answers: list[str | None]
    turns: list[BoardsTurn]
    solver: BoardsGame | None
    """How the solver would have played; null if an answer is not known."""


class Branch(Group):
    guess: str | None
    """The next guess; null for the winning pattern."""


class Node(_Result):
    """One guess of a tree. Its figures count the guesses from here on, this one included."""

    guess: str
    answers: int
    weight: int
    """The sum of their weights, by which `total` and `mean` go."""
    total: int
    mean: float
    worst: int
    distribution: list[int]
    """Wins on this guess, the next, and so on."""
    wins: int
    over_limit: int
    branches: list[Branch]
    """Largest first."""


class Correction(_Response):
    """Recolouring `tile` of clue `index`, both from 0, gives `clue` and `count` candidates."""

    index: int
    tile: int
    clue: str
    count: int
    widened: bool
    board: int | None = None
    """From 1, if there are several."""


class Option(_Response):
    """A field that an error names, and any value that it offers for it."""

    field: str
    value: str | int | bool | None


class Problem(_Response):
    kind: str
    """Such as `BadClue`, `IllegalGuess`, `NoWordFits`, `UnknownList` or `Busy`."""
    error: str
    """One line for a person: the cause, then the mend."""
    corrections: list[Correction]
    """Where no word fits the clues of a suggestion, the changes of one tile that would help."""
    spellings: list[Spelling]
    options: list[Option]
