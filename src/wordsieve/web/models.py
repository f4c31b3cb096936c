"""The API's requests, which the server checks, and its responses. Both become /openapi.json.

No request has a path, a strategy or a limit of its own, so none can name a file or run code.
"""
# mypy: disable-error-code="misc, valid-type"

from collections.abc import Mapping
from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import AfterValidator, Base64Bytes, BaseModel, ConfigDict, Field, create_model

from wordsieve.advice import hint, opener, results as advice, several_boards
from wordsieve.game import Clue, Mode, position
from wordsieve.game.boards import MOST as MOST_BOARDS
from wordsieve.game.game import USUAL_LIMIT
from wordsieve.results import Result
from wordsieve.reviews import practice, results as reviews
from wordsieve.solver.objectives import ObjectiveName
from wordsieve.trees.tally import Tally
from wordsieve.web import limits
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


@cache
def _model_of(result: type[Result], base: type[BaseModel] = _Response, **own: Any) -> Any:
    """The model of a result's JSON, with the fields of `base`, and the API's `own` in their place.

    A property's docstring describes its field.
    """
    hints, fields = get_type_hints(result), dict[str, Any]()
    each = next(iter(get_args(getattr(result, "__orig_bases__", [None])[0])), None)
    for key, name in result._json_names().items():
        getter = getattr(getattr(result, name, None), "fget", None)
        hint = get_type_hints(getter)["return"] if getter else hints[name]
        default = None if name in result._optional else ...
        fields[key] = _as_json(hint, each), Field(default, description=getter and getter.__doc__)
    fields |= {key: (kind, ...) for key, kind in own.items()}
    return create_model(result.__name__, __base__=base, __doc__=result.__doc__, **fields)


def _as_json(hint: Any, each: Any) -> Any:
    """`each` is what the result's type variable stands for."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is tuple:
        return list[_as_json(inner[0], each)]
    if origin in (dict, Mapping):
        return dict[str, _as_json(inner[1], each)]
    if origin in (Union, UnionType):
        return reduce(or_, (_as_json(one, each) for one in inner))
    if isinstance(hint, TypeVar):
        return _model_of(each)
    if isinstance(hint, type) and issubclass(hint, Result):
        return _model_of(hint)  # type: ignore[arg-type]
    return str if hint is Clue else hint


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


class _Explained(_Response):
    caution: str | None
    """Says so, if it can lose a game that the first suggestion always wins."""
    purpose: str | None
    """Why it is worth playing, if it cannot be the answer."""
    split: list[Group]
    """Largest first."""


class _InProgress(_Worded):
    won: bool
    spellings: list[Spelling]


class Move(_Response):
    guess: str
    pattern: str
    candidates_after: int
    """0 after a win."""


class BoardsGame(_Response):
    answers: list[str]
    guesses: list[str]
    patterns: list[list[str]]
    """For each guess, each board's."""
    over_limit: bool


Suggestion = _model_of(advice.Suggestion, _Explained)
Advice = _model_of(
    advice.Advice, _InProgress, suggestions=list[Suggestion], best_familiar=Suggestion | None
)
BoardsAdvice = _model_of(several_boards.BoardsAdvice, _InProgress)
Hint = _model_of(hint.Hint, _InProgress)
Practice = _model_of(practice.Practice, _Worded)
Opening = _model_of(opener.Opening, _Worded, sheet=str)
Review = _model_of(reviews.Review, _Worded, solver=list[Move] | None)
BoardsReview = _model_of(reviews.BoardsReview, _Worded, solver=BoardsGame | None)


class Branch(Group):
    guess: str | None
    """The next guess; null for the winning pattern."""


class Node(_model_of(Tally, _Worded)):
    """One guess of a tree. Its figures count the guesses from here on, this one included."""

    guess: str
    forced: bool
    """Whether it is a word of the opening that was asked for."""
    weight: int
    """The weight of its `answers`, by which `total`, `mean` and the chances go."""
    chances: list[float]
    """Beside `distribution`, which has the wins on this guess, the next, and so on."""
    chance: float
    """Of winning within the limit."""
    branches: list[Branch]
    """Largest first."""
    proven: bool
    """False where a time limit cut the search short."""
    mode: Mode
    clues: list[str]
    notes: list[str]
    list: str


class Correction(_model_of(position.Correction)):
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
