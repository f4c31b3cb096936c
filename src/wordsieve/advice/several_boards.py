"""The adviser for several boards, which has a search of its own in the core, and its advice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf, perm, prod

from wordsieve.advice import sentences
from wordsieve.advice.adviser import Adviser, Choice, Outlook, Secret, information
from wordsieve.advice.results import AdviceOf, AnySuggestion, other_words
from wordsieve.game import Boards
from wordsieve.game.boards import for_one_board
from wordsieve.game.results import OnSeveralBoards
from wordsieve.messages import Option, counted
from wordsieve.results import Json
from wordsieve.solver import engine
from wordsieve.solver.question import Question
from wordsieve.solver.settings import Progress, Settings

_FAINT_RISK = 0.02  # The playouts' hasty rule loses this often where careful play would not.
_ROUNDING = 1e-9
_NO_LIMIT = 1 << 20
_USUAL_TOP = 16  # The core races so many guesses, however few are asked for.


@dataclass(frozen=True, kw_only=True)
class BoardsSuggestion(AnySuggestion):
    """`mean` and the `chance` of winning are exact if `proven`, and else estimates.

    `hit` is the chance that it solves one of `boards`, numbered from 1, at once. It is `risky` if
    its chance of losing is more than an estimate's own error.
    """

    mean: float
    chance: float
    risky: bool
    hit: float
    boards: tuple[int, ...]

    def _row(self, *names: str) -> Json:
        return super()._row(*names) | {"boards": " ".join(map(str, self.boards))}


@dataclass(frozen=True, kw_only=True)
class BoardsAdvice(AdviceOf[BoardsSuggestion], OnSeveralBoards):
    """The advice on several boards. `candidates` to `widened` have an entry for each board.

    If it is not `exact`, its figures are estimates from games that were played out.
    """

    exact: bool = True

    @property
    def combinations(self) -> int:
        """The ways to give the open boards different answers."""
        return prod(perm(len(self.remaining[boards[0]]), len(boards)) for boards in self._at._alike)

    @property
    def candidates(self) -> tuple[int, ...]:
        return tuple(map(len, self.remaining))

    @property
    def remaining(self) -> tuple[tuple[str, ...], ...]:
        return self._at.candidates

    @property
    def chances(self) -> tuple[tuple[float, ...], ...]:
        return tuple(() if board.won else board.chances for board in self._at.positions)

    @property
    def used(self) -> tuple[tuple[str, ...], ...]:
        return tuple(() if board.won else board._used for board in self._at.positions)

    @property
    def unlisted(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(other_words, self._at.positions))

    @property
    def plausible(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(self._at.positions[0]._plausible_among, self.unlisted))

    @property
    def solved(self) -> tuple[int | None, ...]:
        """The guess, from 1, that solved each board."""
        return self._at.solved

    @property
    def widened(self) -> tuple[bool, ...]:
        return tuple(board in self._at._widened for board in range(self.boards))


class SeveralBoards(Adviser):
    def __init__(self, question: Question) -> None:
        settings = Settings.of(question.options, time_limit=None)
        unusable = {
            Option("seed"): "seed" in question.options,
            Option("strategy"): settings.strategy != "optimal",
            Option("tuning"): bool(settings.tuning),
            Option("objective", "worst"): settings.objective.name == "worst",
            Option("time_limit"): settings.seconds < inf,  # The work is fixed, and needs no clock.
        }
        for option in filter(unusable.get, unusable):
            raise for_one_board(option)
        super().__init__(question, settings)

    def advise(self, at: Boards, top: int) -> BoardsAdvice:
        blank = BoardsAdvice(_at=at, _rival=self.rival)
        if at.won:
            return replace(blank, proven=True, assured=True, notes=(sentences.WON,))
        outlooks = self._search(at).best(top)
        best = outlooks[0]
        proven = best.proven or bool(at._sure_boards(best.guess))
        advice = replace(
            blank,
            suggestions=tuple(self._suggestion(at, outlook) for outlook in outlooks),
            exact=best.proven,
            proven=proven,
            assured=_assured(at, best),
            claim=sentences.claim(at, best.guess, self.rival) if proven else None,
        )
        return replace(advice, remarks=_remarks(advice))

    def assess(self, at: Boards, word: str) -> BoardsSuggestion:
        return self._suggestion(at, self._search(at, word).beside_best(word)[1])

    def compare(self, at: Boards, word: str) -> Choice:
        search = self._search(at, word)
        first = search.best(1)[0]
        if at._sure_boards(word):
            return Choice(at, first._replace(guess=word), first._replace(guess=word), True)
        best, played = search.beside_best(word)
        proven = played.proven and (first.proven or bool(at._sure_boards(best.guess)))
        choice = Choice(at, played, best, proven, doubt=_ROUNDING if played.proven else _FAINT_RISK)
        is_safer = choice._replace(played=best, best=played).risk > 0
        if is_safer or not (choice.risk or choice.cost > _ROUNDING):
            return choice._replace(best=played)
        # A gap within the error of the estimates does not put the guess ahead.
        chance = max(best.chance or 0, played.chance or 0)
        return choice._replace(best=best._replace(chance=chance))

    def next_guess(self, at: Boards) -> tuple[str, Sequence[str]]:
        return self._search(at).best(1)[0].guess, ()

    def has_no_sure_win(self, at: Boards) -> bool:
        return _assured(at, self._search(at).best(1)[0]) is False

    def plan(
        self, at: Boards, opening: tuple[str, ...], games: Sequence[Secret]
    ) -> dict[Secret, tuple[str, ...]]:
        listed = [game for game in games if all(game[b] in at._likelihoods[b] for b in at._open)]
        search = self._search(at)
        played = search.play(opening or (search.best(1)[0].guess,), listed)
        return dict(zip(listed, played, strict=True))

    def _search(self, at: Boards, *words: str) -> "_Search":
        """A new one each time, so that no result hangs on an earlier question or another thread."""
        return _Search(at, self._settings, words)

    def _suggestion(self, at: Boards, outlook: Outlook) -> BoardsSuggestion:
        guess, chance, bits, hit = outlook.guess, outlook.chance or 0.0, 0.0, 0.0
        boards: list[int] = []
        for alike in at._alike:
            weight_of, groups = at._likelihoods[alike[0]], at.positions[alike[0]]._split(guess)
            weights = [sum(map(weight_of.__getitem__, words)) for words in groups.values()]
            bits += len(alike) * information(weights)
            if guess in weight_of:
                others = [weight for word, weight in weight_of.items() if word != guess]
                boards, hit = alike, _chance_drawn(weight_of[guess], others, len(alike))
        return BoardsSuggestion(
            guess=guess,
            mean=outlook.mean,
            chance=chance,
            risky=chance < (1 if outlook.proven else 1 - _FAINT_RISK),
            hit=hit,
            bits=bits,
            boards=tuple(board + 1 for board in boards),
            is_candidate=bool(boards),
            familiar=guess in at.game.familiar,
            proven=outlook.proven,
        )


class _Search:
    """The core's work on one position. `strangers` are words to rate, which need not be legal."""

    def __init__(self, at: Boards, settings: Settings, strangers: Iterable[str]) -> None:
        self._at, self._settings = at, settings
        self._found = {} if at.guesses else _at_start(at, settings.familiar)
        game, boards = at.game, [at._likelihoods[board] for board in at._open]
        weight_of = {word: weight for board in boards for word, weight in board.items()}
        self._lexicon = engine.lexicon_of(game.start()._allowing(*strangers, *weight_of).game)
        numbers, left = self._lexicon.numbers, at.guesses_left
        guesses = numbers(game.familiar if settings.familiar else game._advisable)
        self._core = engine.Adviser(
            self._lexicon.words,
            list(map(numbers, boards)),
            _NO_LIMIT if left is None else min(left - len(boards), _NO_LIMIT),
            numbers(weight_of),
            list(weight_of.values()),
            sorted({*guesses, *numbers(weight_of)}),
            settings.memory // 8 * 7,
        )

    def best(self, top: int) -> list[Outlook]:
        """Best first. Where some answers are sure, only those."""
        wanted = top if self._at.guesses else max(top, _USUAL_TOP)
        if wanted not in self._found:
            count = min(wanted, len(self._lexicon.guesses))
            rows = self._core.advise(count, self._control("looking ahead"))
            self._found[wanted] = self._outlooks(*rows)
        return self._found[wanted][:top]

    def beside_best(self, word: str) -> tuple[Outlook, Outlook]:
        """The advised guess, and `word`. Its estimate goes by the gap on the same playouts."""
        best = self.best(1)[0]
        if word == best.guess:
            return best, best
        numbers = self._lexicon.numbers([best.guess, word])
        level, own = self._outlooks(*self._core.rate(numbers, self._control("looking ahead")))
        if own.proven:
            return level, own
        chance = (best.chance or 0) + (own.chance or 0) - (level.chance or 0)
        mean = best.mean + own.mean - level.mean
        return best, own._replace(mean=mean, chance=min(max(chance, 0.0), 1.0))

    def play(self, opening: Sequence[str], games: Iterable[Secret]) -> list[tuple[str, ...]]:
        numbers, words = self._lexicon.numbers, self._lexicon.guesses
        answers = [numbers(game[board] for board in self._at._open) for game in games]
        played = self._core.play(numbers(opening), answers, self._control("playing"))
        return [tuple(words[guess] for guess in guesses) for guesses in played]

    def _outlooks(self, rows: list[tuple[int, float, float]], exact: bool) -> list[Outlook]:
        words, boards = self._lexicon.guesses, len(self._at._open)
        outlooks = []
        for guess, loss, misses in rows:
            chance = 0.0 if loss > 1 - 1e-12 else 1 - loss  # A sum of chances can be a hair off 1.
            outlooks.append(Outlook(words[guess], boards + misses, chance, exact, exact))
        return outlooks

    def _control(self, stage: str) -> engine.Control:
        progress = self._settings.progress

        def tick(done: int, total: int) -> None:
            if progress:
                progress(Progress(stage, done, total))

        return engine.Control(self._settings.threads, inf, tick)


@lru_cache(maxsize=64)
def _at_start(_at: Boards, _familiar: bool) -> dict[int, list[Outlook]]:
    """Where the advice on a first guess is kept, since it takes far the longest."""
    return {}


def _assured(at: Boards, best: Outlook) -> bool | None:
    if at.guesses_left is None or at._is_lost:
        return at.guesses_left is None
    return best.sure if best.proven else None


def _chance_drawn(own: int, others: list[int], count: int) -> float:
    """That a word is among `count` different ones, which weigh the product of their weights."""
    ways = [1] + [0] * count  # To choose so many of the others.
    for weight in others:
        for chosen in range(count, 0, -1):
            ways[chosen] += ways[chosen - 1] * weight
    return own * ways[-2] / (own * ways[-2] + ways[-1])


def _remarks(advice: BoardsAdvice) -> tuple[str, ...]:
    at, best, remarks = advice.position, advice[0], [advice.claim]
    if not advice.exact:
        remarks.append(
            "The figures are estimates from quick games, and the means run a little high."
        )
    if at._is_lost:
        left = counted(max(at.guesses_left or 0, 0), "guess", "guesses")
        boards = counted(len(at._open), "board")
        remarks.append(f"The game cannot be won, with {left} for {boards}; this plays it out.")
    elif best.risky and advice.exact:
        chance = sentences.percent(best.chance)
        remarks.append(f"No {advice._rival} can assure a win; the best chance is {chance}.")
    elif best.risky:
        remarks.append(f"The limit is close: about {best.chance:.0%} of those games were won.")
    return tuple(filter(None, remarks))
