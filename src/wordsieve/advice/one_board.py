"""The adviser for one board, which asks a strategy."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

from wordsieve.advice import sentences
from wordsieve.advice.adviser import Adviser, Choice, Outlook, Secret, information
from wordsieve.advice.results import Advice, Suggestion
from wordsieve.game import Boards, Position
from wordsieve.solver.engine import Engine, lexicon_of
from wordsieve.solver.job import Job
from wordsieve.solver.objectives import OBJECTIVES
from wordsieve.solver.question import Question
from wordsieve.solver.strategies.one_step import OneStep
from wordsieve.solver.strategies.protocol import BestGuesses, Draft, Outcome
from wordsieve.trees.tally import Tally
from wordsieve.wordlists import bundled

if TYPE_CHECKING:
    from wordsieve.trees.tree import Tree

_MOST_REMEMBERED = 50_000
# A whole tree is worth building for so many games, if they are at least this share of the answers.
_MANY_GAMES, _MANY_ANSWERS = 8, 1 / 50


class Ranked(NamedTuple):
    """The best guesses, best first, and what is known of the first."""

    outcomes: dict[str, Outcome]
    proven: bool
    assured: bool | None
    notes: tuple[str, ...] = ()


class OneBoard(Adviser):
    def __init__(self, question: Question, time_limit: float | None) -> None:
        self._strategy, settings = question.solver(time_limit)
        super().__init__(question, settings)
        self._game = game = question.at.game
        self._never_advised = bundled.never_advised(game.name)
        self._familiar = frozenset(game.familiar)
        self._remembered: dict[Hashable, Ranked] = {}
        self._plans: dict[tuple[Position, tuple[str, ...]], Tree | None] = {}  # By their opening.
        self._unlimited = lru_cache(maxsize=1024)(self._unlimited_anew)
        self._shared: Job | None = None
        is_optimal = settings.strategy == "optimal"
        self._finds_lowest_total = is_optimal and settings.objective.name != "worst"

    def advise(self, at: Boards, top: int) -> Advice:
        if at.won:
            return self._advice(at, Ranked({}, proven=True, assured=True, notes=(sentences.WON,)))
        ranked = self._rank(at.positions[0], top)
        return self._advice(at, ranked, self._best_familiar(at.positions[0], ranked))

    def assess(self, at: Boards, word: str) -> Suggestion:
        position = at.positions[0]
        return self._suggestion(position, word, self._outcome(position, word))

    def compare(self, at: Boards, word: str) -> Choice:
        position = at.positions[0]
        ranked = self._rank(position, 1)
        first, other = next(iter(ranked.outcomes)), self._best_familiar(position, ranked)
        known = {**ranked.outcomes, **dict([other] if other else [])}
        known[word] = known.get(word) or self._outcome(position, word)
        lifted = None in (known[first].total, known[word].total)
        outlooks = {guess: self._outlook(position, guess, known[guess], lifted) for guess in known}
        best, played, familiar = outlooks[first], outlooks[word], other and outlooks[other[0]]
        proven = ranked.proven and best.proven and played.proven
        # A search that was cut short can miss a better word, and none tries a refused one.
        for rival in filter(None, (played, familiar)):
            best = rival if rival.beats(best) else best
        is_obscure = best.guess not in self._familiar
        return Choice(at, played, best, proven, familiar if is_obscure else None, lifted)

    def next_guess(self, at: Boards) -> tuple[str, Sequence[str]]:
        ranked = self._rank(at.positions[0], 1)
        return next(iter(ranked.outcomes)), ranked.notes

    def has_no_sure_win(self, at: Boards) -> bool:
        position, left = at.positions[0], at.guesses_left
        if left is None or len(position.candidates) <= left:
            return False
        return left <= 1 or ((ranked := self._rank(position, 1)).proven and not ranked.assured)

    def prepare(self, start: Boards, turns: Iterable[tuple[Boards, str]]) -> None:
        position = start.positions[0]
        is_timed = self._settings.seconds < inf  # One slow turn must not use up the others' time.
        if is_timed or not self._finds_lowest_total or position.widened or start._is_lost:
            return
        from wordsieve.advice.shared_search import graded_together

        self._shared = self._shared or Job.of(position, self._settings)
        played: dict[Position, set[str]] = {}
        for at, word in turns:
            if self._key(at.positions[0], 1, word, None) not in self._remembered:
                played.setdefault(at.positions[0], set()).add(word)
        for position, guess, total, opener, among in graded_together(self._shared, played):
            ranked = Ranked({guess: Outcome(total, proven=True)}, proven=True, assured=True)
            self._remember(self._key(position, 1, opener, among), ranked)

    def plan(
        self, at: Boards, opening: tuple[str, ...], games: Sequence[Secret]
    ) -> dict[Secret, tuple[str, ...]]:
        position = at.positions[0]
        if (position, opening) not in self._plans:
            if self._settings.objective.plays_by_tree:
                self._plans[position, opening] = self._tree_of(
                    position, self._build(position, opening)
                )
            elif len(games) >= max(_MANY_GAMES, _MANY_ANSWERS * len(position.candidates)):
                # Move by move, each of the positions after the first would have the time limit.
                seconds = self._settings.seconds * len(games) / _MANY_GAMES
                words = opening or (self.next_guess(at)[0],)
                self._plans[position, opening] = self._tree_of_advice(position, words, seconds)
        if not (tree := self._plans.get((position, opening))):
            return {}
        played = ((game, tree._guesses_against(position, game[0])) for game in games)
        if isinstance(self._strategy, OneStep) and (left := position.guesses_left) is not None:
            # A game that runs out of guesses gets a note, which only its moves can give it.
            played = ((game, words) for game, words in played if len(words) <= left)
        is_clean = self._never_advised.isdisjoint
        return {game: words for game, words in played if words and is_clean(words[len(opening) :])}

    def _advice(
        self, at: Boards, ranked: Ranked, familiar: tuple[str, Outcome] | None = None
    ) -> Advice:
        position = at.positions[0]
        found = [self._suggestion(position, *entry) for entry in ranked.outcomes.items()]
        advice = Advice(
            _at=at,
            _rival=self.rival,
            strategy=self._strategy.name,
            objective=self._settings.objective.name,
            suggestions=tuple(found),
            best_familiar=familiar and self._suggestion(position, *familiar),
            proven=ranked.proven,
            assured=ranked.assured,
            claim=sentences.claim(at, found[0].guess, self.rival)
            if found and ranked.proven
            else None,
            notes=ranked.notes,
        )
        return replace(advice, remarks=sentences.remarks_on(advice)) if found else advice

    def _tree_of_advice(
        self, position: Position, opening: tuple[str, ...], seconds: float
    ) -> Tree | None:
        """The tree of the first suggestion at every position, if one search can give it."""
        if isinstance(self._strategy, OneStep):
            return self._tree_of(position, self._build(position, opening))
        if not self._finds_lowest_total or position.widened:
            return None
        draft = self._build(position, opening, seconds=seconds)
        return (
            self._tree_of(position, draft) if draft.proven and not draft.tally.over_limit else None
        )

    def _build(self, position: Position, opening: tuple[str, ...], **settings: Any) -> Draft:
        """The strategy's tree, under some other `settings` than the call's."""
        job = Job.playing(for_search(position), replace(self._settings, **settings), opening)
        self._strategy.build(job, draft := Draft(job))
        return draft

    def _tree_of(self, position: Position, draft: Draft) -> Tree | None:
        lexicon = lexicon_of(position.game)
        return lexicon.tree(position, self._strategy.name, draft.rows) if draft.rows else None

    def _rank(self, position: Position, top: int) -> Ranked:
        among = None
        if self._settings.familiar and position.widened and position._knows_commonness:
            # The candidates stay among the guesses, or no game could end. None is preferred to a
            # word that people know, unless it is the likeliest.
            known = position._plausible_among(position.candidates) or position.likeliest[:1]
            among = (*self._game.familiar, *known)
        ranked = self._search(position, top, among=among)
        if self._never_advised.isdisjoint(ranked.outcomes):
            return ranked
        clean = self._search(position, top, among=position.game._advisable)
        is_as_good = next(iter(clean.outcomes.values())) == next(iter(ranked.outcomes.values()))
        return clean._replace(proven=clean.proven and is_as_good)

    def _outcome(self, position: Position, word: str) -> Outcome:
        return self._search(position._allowing(word), 1, opener=word).outcomes[word]

    def _best_familiar(self, position: Position, ranked: Ranked) -> tuple[str, Outcome] | None:
        """Only the guess itself is familiar, so that its cost compares with those above it."""
        if not self._familiar.isdisjoint(ranked.outcomes):
            return None
        found = self._search(position, 1, among=self._game.familiar).outcomes
        return next((entry for entry in found.items() if entry[0] in self._familiar), None)

    def _search(
        self,
        position: Position,
        top: int,
        opener: str | None = None,
        among: tuple[str, ...] | None = None,
    ) -> Ranked:
        key = self._key(position, top, opener, among)
        if (known := self._remembered.get(key)) is not None:
            return known
        job = Job.playing(for_search(position), self._settings, (opener,) if opener else ())
        if among:
            job = replace(job, among=frozenset(job.lexicon.numbers(among)))
        best = BestGuesses()
        self._strategy.advise(job, min(top, len(job.engine.guesses)), best)
        outcomes = {job.lexicon.guesses[g]: best.outcomes[g] for g in list(best.outcomes)[:top]}
        ranked = Ranked(outcomes, best.proven, best.assured, tuple(best.notes))
        if job.out_of_guesses:
            note = "the guesses have run out, so this advice sets no limit"
            ranked = ranked._replace(assured=False, notes=(*ranked.notes, note))
        self._remember(key, ranked)
        return ranked

    def _key(
        self, position: Position, top: int, opener: str | None, among: tuple[str, ...] | None
    ) -> Hashable:
        # In normal mode, the clues matter only by their number and the words that they leave.
        is_free = position.game.mode == "normal" and not callable(self._settings.strategy)
        state = (position.candidates, len(position.clues)) if is_free else position.clues
        return position.game, state, top, opener, among and len(among)

    def _remember(self, key: Hashable, ranked: Ranked) -> None:
        if len(self._remembered) >= _MOST_REMEMBERED:  # The later half is kept.
            self._remembered = dict(list(self._remembered.items())[_MOST_REMEMBERED // 2 :])
        self._remembered[key] = ranked

    def _outlook(self, position: Position, guess: str, outcome: Outcome, lifted: bool) -> Outlook:
        total, wins, chance, worst, proven = outcome
        left, weight = position.guesses_left, sum(position._likelihoods.values())
        if total is not None:
            wins, chance = len(position.candidates), 1.0
        if lifted or total is None:  # A one-step strategy gives no total until its tree is built.
            tally, is_best = self._unlimited(position, guess)
            total, proven = tally.total, proven and is_best
            if chance is None or tally.weight_won / weight > chance:
                wins, chance = tally.wins, tally.weight_won / weight
        settled = outcome.proven or chance == 1
        if left is not None and left <= 0:
            wins, chance = 0, 0.0
        elif not settled and self._settings.objective.name != "wins":
            wins = chance = None
        worst = worst if proven else None
        return Outlook(guess, total / weight, chance, settled, proven, total, wins, worst)

    def _unlimited_anew(self, position: Position, guess: str) -> tuple[Tally, bool]:
        """The figures of the best tree with no limit after `guess`, and whether it is proven."""
        game = position._allowing(guess).game.with_rules(max_guesses=None)
        draft = self._build(Position(game, position.clues), (guess,), objective=OBJECTIVES["total"])
        return replace(draft.tally, guesses_left=position.guesses_left), draft.proven

    def _suggestion(self, position: Position, guess: str, outcome: Outcome) -> Suggestion:
        weight_of = position._likelihoods
        engine = Engine(position._allowing(guess), 0)
        patterns = engine.patterns(engine.lexicon.number[guess])
        sizes, weights = Counter(patterns), defaultdict[int, int](int)
        for pattern, weight in zip(patterns, weight_of.values(), strict=True):
            weights[pattern] += weight
        return Suggestion(
            guess=guess,
            bits=information(weights.values()),
            groups=len(sizes),
            largest_group=max(sizes.values()),
            is_candidate=guess in weight_of,
            familiar=guess in self._familiar,
            mean=None if outcome.total is None else outcome.total / sum(weight_of.values()),
            **outcome._asdict(),
        )


def for_search(position: Position) -> Position:
    """The position for a search, which knows only the weights of a game's own answers."""
    is_uneven = position.widened and max(position._likelihoods.values()) > 1
    return position._among(position._likelihoods) if is_uneven else position
