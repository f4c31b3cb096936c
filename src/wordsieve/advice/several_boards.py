"""The adviser for several boards, which has a search of its own in the core."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf

from wordsieve.advice import sentences
from wordsieve.advice.adviser import Choice, Outlook, Secret, information
from wordsieve.advice.results import BoardsAdvice, BoardsSuggestion
from wordsieve.errors import BadOption
from wordsieve.game import Boards, Game, score
from wordsieve.messages import Option
from wordsieve.solver import engine
from wordsieve.solver.settings import Progress, Settings
from wordsieve.trees import Tree

_FAINT_RISK = 0.02  # The playouts' hasty rule loses this often where careful play would not.
_ROUNDING = 1e-9
_NO_LIMIT = 1 << 20
_USUAL_TOP = 16  # The core races so many guesses, however few are asked for.


class SeveralBoards:
    def __init__(self, game: Game, settings: Settings) -> None:
        unusable = {
            Option("strategy"): settings.strategy != "optimal",
            Option("tuning"): bool(settings.tuning),
            Option("objective", "worst"): settings.objective.name == "worst",
            Option("time_limit"): settings.seconds < inf,  # The work is fixed, and needs no clock.
        }
        for option in filter(unusable.get, unusable):
            raise for_one_board(option)
        self._game, self._settings = game, settings
        self.rival = "familiar guess" if settings.familiar else "guess"

    def advise(self, at: Boards, top: int, tree: Tree | None = None) -> BoardsAdvice:
        if tree:
            raise for_one_board(Option("tree"))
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
        return replace(advice, remarks=sentences.remarks_on_boards(advice))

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

    def prepare(self, start: Boards, turns: Iterable[tuple[Boards, str]]) -> None:
        """Its positions hardly ever recur, so there is nothing to share."""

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
            weight_of = at._likelihoods[alike[0]]
            patterns = (score(guess, word) for word in weight_of)
            bits += len(alike) * information(patterns, weight_of.values())
            if guess in weight_of:
                others = [weight for word, weight in weight_of.items() if word != guess]
                boards, hit = alike, _chance_drawn(weight_of[guess], others, len(alike))
        return BoardsSuggestion(
            guess=guess,
            mean=outlook.mean,
            chance=chance,
            risky=chance < 1 - _FAINT_RISK * (not outlook.proven),
            hit=hit,
            bits=bits,
            boards=tuple(board + 1 for board in boards),
            is_candidate=bool(boards),
            familiar=guess in self._game.familiar,
            proven=outlook.proven,
        )


def for_one_board(option: Option) -> BadOption:
    return BadOption(option, " is for one board only", fix="leave it out")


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
        # A sum of chances can fall a hair short of 1, or pass it.
        return [
            Outlook(words[guess], boards + misses, (1 - loss) * (loss <= 1 - 1e-12), exact, exact)
            for guess, loss, misses in rows
        ]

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
