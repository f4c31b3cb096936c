"""The solver inside another program: NumPy, pandas, notebooks, threads and pickles."""

import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

from wordsieve import BadOption, Game, play, play_batch, rank, solve, suggest, verify

GAME = Game.load("sparse-100")


@pytest.fixture(scope="module")
def results():
    batch = play_batch(GAME, GAME.answers)
    return [solve(GAME), suggest(GAME), rank(GAME), play(GAME, "snare"), batch]


def test_numpy_numbers_serve_as_plain_ones():
    plain = {"top": 2, "seed": 3, "threads": 1, "time_limit": 50, "memory": 1 << 24}
    from_numpy = {name: np.int64(value) for name, value in plain.items()}
    for call in (suggest, rank):
        assert call(GAME, strategy="random", **from_numpy) == call(GAME, strategy="random", **plain)


def test_rows_make_a_frame_of_plain_values(results):
    for result in results:
        frame = pd.DataFrame(result.to_rows())
        assert len(frame) > 0
        assert all(pd.api.types.is_scalar(value) for value in frame.to_numpy().flat)
    assert frame.turns.sum() == 252


def test_a_notebook_shows_the_head_of_a_table_and_text_as_text(results):
    assert [result._repr_html_().count("<tr>") for result in results[1:3]] == [6, 11]
    assert "and 70 more" in results[-1]._repr_html_()
    assert "&lt;lambda&gt;" in solve(GAME, strategy=lambda p: p.candidates[0])._repr_html_()


def test_values_and_errors_pickle(results):
    for value in [GAME, GAME.start().after("snare:BBBBB"), *results]:
        assert pickle.loads(pickle.dumps(value)) == value
    with pytest.raises(BadOption) as caught:
        solve(GAME, tuning={"alpha": 1})
    assert pickle.loads(pickle.dumps(caught.value)).message == caught.value.message


def test_many_threads_may_ask_about_one_position():
    game = Game.load("old-english-312")
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: suggest(game, time_limit=None), range(12)))
    assert len(set(answers)) == 1
    assert answers[0][0].total == 906


def test_the_documented_way_stops_a_call_from_asyncio(documented):
    solution = asyncio.run(documented["solve_for"](0.1, Game.load("spanish")))
    assert (solution.proven, verify(solution.tree).valid) == (False, True)
    assert solution.notes[0].startswith("interrupted")


def test_any_exception_from_progress_stops_a_call():
    with pytest.raises(ZeroDivisionError):
        suggest(Game.load("spanish"), time_limit=None, progress=lambda _: 1 / 0)
