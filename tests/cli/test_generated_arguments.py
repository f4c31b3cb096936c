"""Whatever is typed for `review` and `suggest` gives a result or our own error."""

from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, given, settings, strategies as st

import wordsieve
from wordsieve import Boards, Game, WordsieveError, score

ANSWERS = ["bight", "fight", "light", "crane", "vigor", "rigor"]
GUESSES = [*ANSWERS, "zebra", "zebus", "night"]
WORDS = st.sampled_from([*GUESSES, *GUESSES, "zebru", "CRANE", "cat", "", "é1:", "\x1b"])


@st.composite
def games(draw):
    """Mostly true to some answers, so that the later checks are reached."""
    boards = draw(st.sampled_from([1, 1, 2, 3]))
    secret = draw(st.lists(st.sampled_from([*GUESSES, "zebru"]), min_size=boards, max_size=boards))
    guesses = []
    for word in draw(st.lists(st.one_of(WORDS, st.sampled_from(secret)), max_size=5)):
        true = "/".join(score(word.lower(), answer) for answer in secret) if len(word) == 5 else ""
        colours = draw(st.sampled_from([true, true, true, "", "GGGGB", "GGGGG", "/", "YYYYY/x"]))
        guesses.append(f"{word}:{colours}" if colours else word)
    rules = {"max_guesses": draw(st.sampled_from([1, 2, 6, None]))}
    aims = {"objective": "total", "familiar": draw(st.booleans())}
    if boards == 1:
        rules["mode"] = draw(st.sampled_from(["normal", "hard", "ultra"]))
        aims["objective"] = draw(st.sampled_from(["total", "wins", "worst"]))
    answer = draw(st.one_of(st.none(), st.just(",".join(secret)), WORDS))
    return boards, guesses, answer, rules | {"past": draw(st.sampled_from([None, ["fight"]]))}, aims


@settings(max_examples=150)
@given(games())
def test_in_python(typed):
    boards, guesses, answer, rules, aims = typed
    game = Game.from_words(ANSWERS, GUESSES, **rules)
    with suppress(WordsieveError):
        review = wordsieve.review(game, guesses, answer=answer, boards=boards, threads=1, **aims)
        assert all(turn["regret"] >= 0 for turn in review.to_dict()["turns"])
    with suppress(WordsieveError):
        at = Boards.start(game, boards)
        for guess in guesses:
            at = at.after(guess)
        advice = wordsieve.suggest(at, threads=1, **aims).to_dict()
        assert bool(advice["suggestions"]) != at.won


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(typed=games())
def test_on_the_command_line(cli, typed):
    boards, guesses, answer, rules, aims = typed
    for name, words in ("answers", ANSWERS), ("guesses", GUESSES), ("past", rules["past"] or []):
        Path(name).write_text("\n".join(words))
    options = f"--answers answers --guesses guesses --past past --boards {boards} --threads 1"
    options += f" --max-guesses {rules['max_guesses']} --mode {rules.get('mode', 'normal')}"
    options += f" --objective {aims['objective']}{' --familiar' * aims['familiar']}"
    told = [] if answer is None else [f"--answer={answer}"]
    for ran in cli(f"review {options}", *told, *guesses), cli(f"suggest {options}", *guesses):
        assert (ran.status, bool(ran.out), "error: " in ran.err) in [
            (0, True, False),
            (1, False, True),
            (2, False, True),
        ]
        assert "\x1b" not in ran.out + ran.err
