"""The API's requests, which the server checks, and its responses. Both become /openapi.json.

No request has a path, a strategy or a limit of its own, so none can name a file or run code.
"""
# mypy: disable-error-code="misc"

from typing import Annotated, Literal

from pydantic import AfterValidator, Base64Bytes, BaseModel, ConfigDict, Field

from wordsieve.advice import hint, opener, results as advice, several_boards
from wordsieve.game import Mode, position
from wordsieve.game.boards import MOST as MOST_BOARDS
from wordsieve.game.game import USUAL_LIMIT
from wordsieve.reviews import practice, results as reviews
from wordsieve.solver.objectives import ObjectiveName
from wordsieve.web import limits
from wordsieve.web.schemas import model_of
from wordsieve.wordlists.bundled import PLAYERS_LIST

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


class Wording(_Response):
    """A sentence in parts: text, a `word` with perhaps its `pattern`, or an `option`."""

    kind: str | None
    """A fixed name, for a sentence that a client may want to treat apart."""
    cause: list[str | dict[str, str | int | bool | None]]
    fix: list[str | dict[str, str | int | bool | None]]


class _Worded(_Response):
    wording: dict[str, Wording]
    """The parts of the sentences in the other fields, by their text."""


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
    # A default that hangs on other fields comes from a factory, which keeps it out of the schema.
    list: Text = Field(default_factory=lambda: PLAYERS_LIST)
    """A bundled or uploaded list's `id`. Default: `wordle`; on several boards, `original`."""


class WordsRequest(ListRequest):
    file: Base64Bytes
    """Past answers, in any form that the command line reads, in Base64."""
    column: Text | None = None
    encoding: Annotated[Text, AfterValidator(_file_encoding)] | None = None


class ScreenshotRequest(ListRequest):
    """Either `picture`, or `pixels` with `width` and `height`."""

    picture: Base64Bytes | None = None
    """A PNG or JPEG file, in Base64. The server needs the extra `images` for it."""
    pixels: Base64Bytes | None = None
    """A byte each of red, green, blue and opacity, row by row, in Base64."""
    width: int = 0
    height: int = 0


class _OnBoards(_Request):
    boards: Annotated[int, Field(ge=1, le=MOST_BOARDS)] = 1
    """How many share each guess. A clue then has a pattern for each, as in `crane:BYBBG//GYBBB`."""


class GuessRequest(ListRequest, _OnBoards):
    text: LongText = Field(examples=["Crane", "crane bybbg"])
    clues: Clues = []
    """Those before it."""


class _Rules(ListRequest):
    mode: Mode = "normal"
    max_guesses: Annotated[int, Field(ge=1, le=limits.SHARED_CLUES)] | None = Field(
        default_factory=lambda: USUAL_LIMIT
    )
    """Null lifts the limit. Default: 6, or a share text's, or five more than several boards."""
    first_letter: Text | None = None
    """Every answer and guess starts with it, as in Sutom."""


class PracticeRequest(_Rules, _OnBoards):
    seed: Annotated[int, Field(ge=0)]
    guesses: Annotated[Words, Field(max_length=limits.TREE_DEPTH)] = []


class GameRequest(_Rules):
    objective: ObjectiveName = "total"
    """The fewest guesses in all, the most wins within the limit, or the smallest worst case."""
    familiar: bool = False
    """Whether the solver keeps to the words of the game's answer lists."""
    weights: dict[Text, float] | None = None
    """How likely each answer is. Upload many with `POST /api/lists`."""
    past: Words | None = None
    """Words that have been the answer. They get a tenth of the weight."""


class _InPlay(GameRequest, _OnBoards):
    clues: Clues = Field(default=[], examples=[["crane:BYBBG"]])
    """The game so far. `G` is green, `Y` yellow and `B` grey."""


class HintRequest(_InPlay):
    level: Annotated[int, Field(ge=1, le=hint.LEVELS)] = 1


class SuggestRequest(_InPlay):
    top: Annotated[int, Field(ge=1, le=limits.SUGGESTIONS)] = 5


class ReviewRequest(GameRequest, _OnBoards):
    guesses: Clues | Annotated[str, Field(max_length=24_000)] = Field(
        default=[], examples=[["crane", "moist", "joist"]]
    )
    """Words, or clues such as `crane:BYBBG`, perhaps in one text. Default: the share text's."""
    answer: LongText | None = None
    """Default: the last guess, unless its colours did not win. Or each board's, with commas."""
    share: Annotated[str, Field(max_length=12_000)] | None = None
    """A pasted share text. It is checked against the words, and its star sets hard mode."""


class OpenerRequest(GameRequest):
    words: Text | Annotated[Words, Field(max_length=limits.CLUES)] = Field(examples=["crane"])
    """The first guess, or the first few."""


class TreeRequest(GameRequest):
    opener: Text | None = None
    """The first guess, or the first few apart by commas. Default: the best."""


class ExploreRequest(TreeRequest):
    clues: Annotated[Words, Field(max_length=limits.TREE_DEPTH)] = []
    """The way from the root: the tree's own guesses, each with a pattern."""


class DownloadRequest(TreeRequest):
    format: Literal["json", "flat", "binary", "selby", "paths", "dot"] = "json"


class WordList(_Worded):
    id: str
    """What to give as `list` in a request."""
    name: str
    length: int
    answers: int
    guesses: int
    weighted: bool
    all_familiar: bool
    """Whether every legal guess is a familiar word."""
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


class ReadWords(_Worded):
    words: list[str]
    notes: list[str]


class PicturedRow(_Response):
    word: str
    pattern: str
    sure: bool
    """False if the player should check it."""


class Screenshot(_Response):
    rows: list[PicturedRow]
    """The coloured ones, from the top."""


class Guess(_Worded):
    word: str | None
    """In the list's own spelling."""
    pattern: str | None
    """The colours typed after it."""
    fault: str | None
    """Why the text is no guess. The other fields are then null."""


class Spelling(_Response):
    """Clue `index`, from 0, has a word that is on the list only with the accents of `clue`."""

    index: int
    clue: str


class Group(_Response):
    """The candidates that give one pattern."""

    pattern: str
    size: int
    chance: float
    examples: list[str]
    """The likeliest few of them."""


class Suggestion(model_of(advice.Suggestion), _Response):
    __doc__ = advice.Suggestion.__doc__

    caution: str | None
    """Says so, if it can lose a game that the first suggestion always wins."""
    purpose: str | None
    """Why it is worth playing, if it cannot be the answer."""
    split: list[Group]
    """Largest first."""


class _InProgress(_Worded):
    won: bool
    spellings: list[Spelling]


class Advice(model_of(advice.Advice), _InProgress):
    __doc__ = advice.Advice.__doc__

    suggestions: list[Suggestion]
    best_familiar: Suggestion | None


class BoardsAdvice(model_of(several_boards.BoardsAdvice), _InProgress):
    __doc__ = several_boards.BoardsAdvice.__doc__


class Hint(model_of(hint.Hint), _InProgress):
    __doc__ = hint.Hint.__doc__


class Practice(model_of(practice.Practice), _Worded):
    __doc__ = practice.Practice.__doc__


class Opening(model_of(opener.Opening), _Worded):
    __doc__ = opener.Opening.__doc__

    sheet: str


class Move(_Response):
    guess: str
    pattern: str
    candidates_after: int
    """0 after a win."""


class Review(model_of(reviews.Review), _Worded):
    __doc__ = reviews.Review.__doc__

    solver: list[Move] | None


class BoardsGame(_Response):
    answers: list[str]
    guesses: list[str]
    patterns: list[list[str]]
    """For each guess, each board's."""
    over_limit: bool


class BoardsReview(model_of(reviews.BoardsReview), _Worded):
    __doc__ = reviews.BoardsReview.__doc__

    solver: BoardsGame | None


class Branch(Group):
    guess: str | None
    """The next guess; null for the winning pattern."""


class Node(_Worded):
    """One guess of a tree. Its figures count the guesses from here on, this one included."""

    guess: str
    forced: bool
    """Whether it is a word of the opening that was asked for."""
    answers: int
    weight: int
    """The sum of their weights, by which `total`, `mean` and the chances go."""
    total: int
    mean: float
    worst: int
    distribution: list[int]
    """Wins on this guess, the next, and so on."""
    chances: list[float]
    wins: int
    chance: float
    """Of winning within the limit."""
    over_limit: int
    branches: list[Branch]
    """Largest first."""
    proven: bool
    """False where a time limit cut the search short."""
    mode: Mode
    clues: list[str]
    notes: list[str]
    list: str


class Correction(model_of(position.Correction), _Response):
    __doc__ = position.Correction.__doc__

    board: int | None = None
    """From 1, if there are several."""


class Option(_Response):
    """A field that an error names, and any value that it offers for it."""

    field: str
    value: str | int | bool | None


class Problem(_Worded):
    kind: str
    """Such as `BadClue`, `IllegalGuess`, `NoWordFits`, `UnknownList` or `Busy`."""
    error: str
    """One line for a person: the cause, then the mend."""
    corrections: list[Correction]
    """Where no word fits the clues of a suggestion, the changes of one tile that would help."""
    spellings: list[Spelling]
    options: list[Option]
