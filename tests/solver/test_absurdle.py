"""Absurdle, against the host's rule and a search with no shortcut, both in plain Python."""

import math
import os
import random
from functools import cache

import pytest
from brute_force import allows, colours, small_game

from wordsieve import BadClue, BadOption, Game, IllegalGuess, Interrupted, absurdle

GAMES = int(os.environ.get("WORDSIEVE_GAMES", "80"))
FAMILY = Game.from_words([f"{letter}ight" for letter in "bflmnrstw"])


def host(candidates, guess):
    """The pattern that the host shows, and the words that it keeps."""
    groups = {}
    for word in candidates:
        groups.setdefault(colours(guess, word), []).append(word)

    def generosity(pattern):
        tiles = ["BYG".index(colour) for colour in pattern]
        return -len(groups[pattern]), pattern.count("G"), pattern.count("Y"), tiles

    pattern = min(groups, key=generosity)
    return pattern, tuple(groups[pattern])


def replay(candidates, guesses, first_reply=host):
    patterns = []
    for guess in guesses:
        pattern, candidates = (host if patterns else first_reply)(candidates, guess)
        patterns.append(pattern)
    return tuple(patterns)


class BruteForce:
    """A state is the candidates and the allowed guesses."""

    def __init__(self, position, target):
        self.position, self.target = position, target
        self.start = position.candidates, frozenset(position.allowed)
        self.host, self.permits, self.shortest = map(cache, (host, self.permits, self.shortest))

    def permits(self, guess, pattern):
        mode = self.position.game.mode
        return frozenset(w for w in self.position.allowed if allows(mode, guess, pattern, w))

    def moves(self, state):
        candidates, allowed = state
        for guess in allowed:
            pattern, kept = self.host(candidates, guess)
            if kept != candidates and self.target in (None, *kept):
                yield guess, (kept, allowed & self.permits(guess, pattern))

    def shortest(self, state):
        if len(state[0]) == 1:
            return 1
        return 1 + min((self.shortest(after) for _, after in self.moves(state)), default=math.inf)

    def wins(self, state, left):
        if len(state[0]) == 1:
            yield state[0]
        for guess, after in self.moves(state) if left > 1 else ():
            yield from ((guess, *rest) for rest in self.wins(after, left - 1))


def check(position, target, **options):
    """Returns the length of the shortest win."""
    brute, played = BruteForce(position, target), tuple(clue.word for clue in position.clues)
    one = absurdle(position, target=target, **options)
    assert one.proven
    if not one.feasible:
        assert (brute.shortest(brute.start), one.lower_bound) == (math.inf, None)
        return None
    length = len(one.guesses) - len(played)
    assert one.lower_bound == len(one.guesses)
    assert one.patterns[len(played) :] == replay(position.candidates, one.guesses[len(played) :])
    if length > 5:  # There can be millions.
        assert length == brute.shortest(brute.start)
        return length
    wins = sorted(played + win for win in brute.wins(brute.start, length))
    assert one.guesses in wins
    assert {len(win) for win in wins} == {len(one.guesses)}
    every = absurdle(position, target=target, all=True, **options)
    assert (list(every.solutions), every.guesses, every.proven) == (wins, wins[0], True)
    return length


def test_small_games_equal_brute_force():
    lengths = set()
    for seed in range(GAMES):
        position = small_game(seed)
        for target in (None, random.Random(seed).choice(position.candidates)):
            lengths.add(check(position, target, threads=1 + seed % 2))
    assert lengths >= {None, 1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    "mode", ["ultra", *(pytest.param(mode, marks=pytest.mark.long) for mode in ("normal", "hard"))]
)
def test_a_game_with_many_first_guesses_equals_brute_force(mode):
    dice = random.Random(0)
    words = {"".join(dice.choices("abcdefghijkl", k=3)) for _ in range(110)}
    position = Game.from_words(sorted(words), mode=mode).start()
    assert check(position, None, threads=2) == 4
    assert check(position, absurdle(position).guesses[-1], threads=2) == 4


def test_a_table_with_no_room_changes_nothing():
    game = Game.load("medical-7")
    roomy, tight = (absurdle(game, all=True, memory=size) for size in ("1GiB", "1MiB"))
    assert len(tight.guesses) == len(roomy.guesses) == tight.lower_bound
    assert set(tight.solutions) <= set(roomy.solutions)


def test_the_original_game_takes_four_guesses():
    game = Game.load("original")
    win = absurdle(game)
    assert (len(win.guesses), win.lower_bound, win.proven) == (4, 4, True)
    assert win.patterns == replay(game.answers, win.guesses)


def test_the_host_colours_the_guesses_so_far():
    game, known = Game.load("original"), ("abhor", "sidle", "punty", "twixt")
    left = [len(absurdle(game, known[:turns]).position.candidates) for turns in (1, 2, 3)]
    assert left == [378, 15, 1]
    assert known in absurdle(game, "ABHOR sidle:BYBBB", all=True).solutions
    assert absurdle(game, known, all=True).solutions == (known,)


@pytest.mark.long
def test_every_shortest_win_of_the_original_game():
    game = Game.load("original")
    every = absurdle(game, all=True, time_limit=None)
    assert (len(set(every.solutions)), every.proven) == (9388, True)
    first = cache(host)
    for win in every.solutions:
        assert replay(game.answers, win, first).index("GGGGG") == 3
    # After an opener, the search takes another way, with no batches.
    for opener in random.Random(1).sample(sorted({win[0] for win in every.solutions}), 20):
        own = tuple(win for win in every.solutions if win[0] == opener)
        assert absurdle(game, [opener], all=True).solutions == own


def test_a_familiar_win_keeps_to_the_answers():
    game = Game.from_words(["bight", "fight", "light", "might"], ["flamb"])
    assert absurdle(game).guesses[0] == "flamb"
    assert set(absurdle(game, familiar=True).guesses) == set(game.answers)


def test_a_target_that_a_guess_ruled_out_has_no_win():
    win = absurdle(FAMILY, ["bight", "fight"], target="fight")
    assert (win.feasible, win.proven, win.guesses) == (False, True, ())
    assert win.notes == ("guess 2 (fight:BGGGG) has ruled out fight",)


def test_bad_input_names_its_cause():
    with pytest.raises(BadOption, match="eight is not an answer"):
        absurdle(FAMILY, target="eight")
    with pytest.raises(IllegalGuess, match="guess 2: eight is not on the guess list"):
        absurdle(FAMILY, ["bight", "eight"])
    with pytest.raises(BadClue, match="guess 2 comes after the game was won"):
        absurdle(FAMILY, ["bight:GGGGG", "fight"])


def test_no_time_proves_nothing():
    win = absurdle(FAMILY, target="night", time_limit=0)
    assert (win.feasible, win.proven, win.guesses, win.lower_bound) == (None, False, (), 2)


def test_ctrl_c_keeps_the_best_so_far():
    ticks = iter(range(4))

    def press(progress):
        if next(ticks, None) is None:
            raise KeyboardInterrupt

    game = Game.from_words([chr(0x4E00 + n) + "口" for n in range(40)])  # 40! wins, of 40 guesses.
    with pytest.raises(Interrupted) as stop:
        absurdle(game, progress=press, time_limit=None)
    win = stop.value.result
    assert (len(win.guesses), win.proven) == (40, False)
    assert win.lower_bound < 40
    assert win.notes == ("interrupted: there may be a shorter win",)


def test_more_wins_than_the_memory_holds_are_not_called_all():
    some = absurdle(FAMILY, all=True, memory="1MiB")
    assert (len(set(some.solutions)), some.lower_bound, some.proven) == (1024, 9, False)
    assert "there may be more" in some.notes[0]
