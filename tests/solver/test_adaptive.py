"""The adaptive strategy: fingerprints, templates, tuning, each layer's effect, and its quality."""

import math
import random
from collections import Counter
from dataclasses import asdict, replace
from functools import cache

import pytest

from wordsieve import BadOption, Game, inspect, lists, solve, suggest, verify
from wordsieve.method.templates import TEMPLATES
from wordsieve.solver.strategies.adaptive import LAYERS, funnels
from wordsieve.solver.strategies.tuning import as_text


@cache
def sample(name, size, seed=0, mode="normal", *, all_guesses=False):
    game = Game.load(name)
    answers = random.Random(seed).sample(game.answers, size)
    return Game.from_words(answers, game.guesses if all_guesses else None, mode=mode)


def adapt(game, **tuning):
    return solve(game.start(), strategy="adaptive", threads=1, tuning=tuning)


def first_funnel(game, **tuning):
    """What the layers leave on turn one: in sequence, and alone."""
    tree = solve(game.start(), strategy="entropy").tree
    (turn,) = funnels(tree, tuning, turns=1)
    return (dict(zip(LAYERS, left, strict=True)) for left in (turn.in_sequence, turn.alone))


def first_by_merit(game, **tuning):
    greedy = {"by_letters": "off", "by_gain": 1, **tuning}
    return suggest(game.start(), top=1, strategy="adaptive", tuning=greedy)[0].guess


def entropy(counts):
    counts = list(counts)
    return sum(count * math.log2(sum(counts) / count) for count in counts) / sum(counts)


# Fingerprints and templates


@pytest.mark.parametrize(
    ("words", "letter_entropy", "specificity"),
    [
        (["ab", "ba"], 1, 0),
        (["ab"], 1, 1),
        (["ab", "ac", "db", "dc"], 2, 0.5),
        (["aa"], 0, 0),
        (["👍🏽👎", "👎👍🏽"], 1, 0),
    ],
)
def test_the_fingerprint_follows_its_definition(words, letter_entropy, specificity):
    found = inspect(Game.from_words(words))
    assert (found.length, found.answers) == (2, len(words))
    assert (found.letter_entropy, found.positional_specificity) == (letter_entropy, specificity)


def test_divergence_runs_from_english_to_another_alphabet():
    english, old, russian = (inspect(Game.load(n)) for n in ("english-7", "old-english", "russian"))
    assert english.divergence < 0.005 < 0.05 < old.divergence < russian.divergence == 1


def test_each_template_is_chosen_by_a_bundled_list():
    chosen = {entry.name: inspect(Game.load(entry.name)).template for entry in lists()}
    assert set(chosen.values()) == set(TEMPLATES)
    examples = "ing-7 medical-7 old-english-312 sparse-100 old-english original"
    assert [chosen[name] for name in examples.split()] == list(TEMPLATES)


@pytest.mark.parametrize("name", [entry.name for entry in lists()])
def test_a_renamed_and_reordered_copy_is_inspected_alike(name):
    game = Game.load(name)
    copy = Game.from_words(game.answers[::-1], game.guesses, label="ing-7", language=game.language)
    assert inspect(copy).to_dict() == inspect(game).to_dict() | {"list": "ing-7"}


@pytest.mark.parametrize("size", [5, 12, 30, 100])
def test_a_few_ordinary_words_do_not_look_alike_by_chance(size):
    assert all(inspect(sample("original", size, seed)).template != "similar" for seed in range(10))


def test_a_few_rhyming_words_do_look_alike():
    assert inspect(Game.from_words(["bight", "fight", "light", "might"])).template == "similar"


@pytest.mark.parametrize(("size", "alpha"), [(499, 0.8), (500, 1), (5000, 1), (5001, 1.2)])
def test_alpha_follows_the_size_of_the_list(size, alpha):
    assert inspect(sample("nyt-all", size)).parameters.alpha == alpha


# Tuning


@pytest.mark.parametrize(
    ("name", "typed", "text", "value"),
    [
        ("by_gain", [8, 4], " 8, 4", (8, 4)),
        ("by_gain", 1, "1", (1,)),
        ("by_letters", None, "off", None),
        ("threshold", (0.9, 0.5), "0.9,.5", (0.9, 0.5)),
        ("threshold", False, "none", (0,)),
        ("alpha", None, "OFF", 1),
        ("alpha", 0, "0", 0),
        ("laplace", 0.5, "0.5", 0.5),
        ("laplace", 0.001, "1e-3", 1 / 16),
        ("position_weight", 2, "2", 2),
        ("cache", False, "no", False),
        ("legality", 0, "false", False),
        ("equivalence", True, "on", True),
        ("rescue", False, "off", False),
    ],
)
def test_a_value_and_its_text_set_that_parameter_alone(name, typed, text, value):
    game = Game.load("sparse-100")
    wanted = replace(inspect(game).parameters, **{name: value})
    assert inspect(game, tuning={name: typed}).parameters == wanted
    assert inspect(game, tuning={name.replace("_", "-"): text}).parameters == wanted


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_forced_template_shows_parameters_that_can_be_typed_back(template):
    game = Game.load("sparse-100")
    forced = inspect(game, tuning={"template": template})
    assert (forced.template, forced.parameters.by_gain) == (template, TEMPLATES[template].by_gain)
    assert ("asked for" in forced.reason) == (template != "sparse")
    typed = {name: as_text(value) for name, value in asdict(forced.parameters).items()}
    assert inspect(game, tuning=typed).parameters == forced.parameters


@pytest.mark.parametrize(
    ("tuning", "words"),
    [
        ({"alfa": 1}, "did you mean alpha?"),
        ({"zzz": 1}, "use template, legality"),
        ({"alpha": "nan"}, "a number from 0 to 10"),
        ({"alpha": -1}, "a number from 0 to 10"),
        ({"laplace": True}, "a number from 0 to 100"),
        ({"threshold": 85}, "a share from 0 to 1"),
        ({"by_gain": 0}, "a whole number of 1 or more"),
        ({"by_gain": 2.5}, "a whole number of 1 or more"),
        ({"by_gain": []}, "a whole number of 1 or more"),
        ({"by_gain": [2] * 7}, "up to 6 turns"),
        ({"cache": "maybe"}, "on or off"),
        ({"template": "modern"}, "one of similar, long"),
        ({"prefilter": "off", "by_gain": 3}, "part of the prefilter"),
        ({"by-gain": 2, "by_gain": 3}, "tuned twice"),
        ("alpha=1", "give a mapping"),
    ],
)
def test_bad_tuning_gets_one_line_with_the_mend(tuning, words):
    with pytest.raises(BadOption) as error:
        solve(Game.load("sparse-100").start(), strategy="adaptive", tuning=tuning)
    assert words in str(error.value)
    assert "\n" not in str(error.value)


# Each layer and adaptation acts


def test_the_prefilter_keeps_what_it_is_asked_to():
    game = sample("original", 300)
    kept = [
        next(first_funnel(game, **tuning))["prefilter"]
        for tuning in ({"by_gain": 7}, {"by_letters": 5}, {"prefilter": False})
    ]
    assert kept == [7, 5, 300]


@pytest.mark.parametrize("alpha", [0.8, 1, 1.2])
def test_the_threshold_holds_the_gain_with_alpha_against_a_share_of_the_best(alpha):
    game = sample("original", 150)
    gains = [entropy(map(len, game.start().split(guess).values())) for guess in game.guesses]
    whole = math.log2(150)
    passing = sum(whole - alpha * (whole - gain) >= 0.8 * max(gains) for gain in gains)
    _, alone = first_funnel(game, threshold=0.8, alpha=alpha, laplace=0)
    assert 1 < alone["threshold"] == passing < 150


def test_the_threshold_counts_turns_from_the_start_of_the_game():
    position = sample("nyt-all", 3000).start().after("fuzzy", "BBBBB")
    tree = solve(position, strategy="entropy").tree
    left = [
        funnels(tree, {"threshold": shares, "by_gain": 9}, turns=1)[0].in_sequence[2]
        for shares in ((0, 1), (1, 0))
    ]
    assert left == [1, 9]


def test_equivalence_keeps_one_guess_for_each_split():
    game = Game.from_words(["bight", "fight", "light", "might"], Game.load("sparse-100").guesses)
    splits = {
        frozenset((words, key == "GGGGG") for key, words in game.start().split(guess).items())
        for guess in game.guesses
    }
    _, alone = first_funnel(game)
    assert alone["equivalence"] == len(splits) < len(game.guesses)


def test_legality_leaves_what_hard_mode_allows():
    game = sample("original", 400, mode="hard")
    tree = adapt(game).tree
    groups = game.start().split(tree.opener)
    open_ = [
        game.start().after(tree.opener, key) for key, words in groups.items() if len(words) > 2
    ]
    second = funnels(tree)[1]
    assert (second.positions, second.before) == (len(open_), 400 * len(open_))
    assert second.in_sequence[0] == sum(len(position.allowed) for position in open_)


def test_without_legality_illegal_guesses_waste_places_but_are_never_played():
    game = Game.load("old-english", mode="hard", max_guesses=None)
    wasteful = adapt(game, by_gain=4, legality=False)
    assert verify(wasteful.tree).valid
    assert wasteful.total > adapt(game, by_gain=4).total


@pytest.mark.parametrize("setting", ["cache", "equivalence"])
def test_a_shortcut_saves_work_and_changes_no_total(setting):
    game = sample("ing-7", 400)
    on, off = adapt(game), adapt(game, **{setting: False})
    assert on.total == off.total
    assert on._effort.trials < off._effort.trials
    assert on._effort.hits > 0
    assert (off._effort.hits == 0) == (setting == "cache")


def test_laplace_smoothing_adds_to_each_pattern_of_the_whole_list():
    game = sample("english-4", 200)

    def smoothed(guess, constant):
        return entropy(len(words) + constant for words in game.start().split(guess).values())

    best = {c: max(game.guesses, key=lambda guess: smoothed(guess, c)) for c in (0, 8)}
    assert best[0] != best[8]
    assert {c: first_by_merit(game, laplace=c) for c in best} == best


def test_the_position_weight_adds_the_entropy_of_the_greens():
    game = sample("ing-7", 150)

    def merit(guess, weight):
        groups, greens = game.start().split(guess), Counter()
        for key, words in groups.items():
            greens[key.count("G")] += len(words)
        return entropy(map(len, groups.values())) + weight * entropy(greens.values())

    best = {w: max(game.guesses, key=lambda guess: merit(guess, w)) for w in (0, 5)}
    assert best[0] != best[5]
    assert {w: first_by_merit(game, position_weight=w) for w in best} == best


def test_with_nothing_pruned_it_is_the_exact_search():
    game = sample("ing-7", 120)
    unpruned = adapt(game, prefilter=False, threshold=False)
    assert unpruned.total == solve(game.start()).total


def test_a_rescue_keeps_to_a_limit_that_the_first_search_cannot():
    start = Game.load("nyt-extended", mode="hard").start()
    first, rescued = (
        solve(start, opener="tarse", strategy="adaptive", tuning={"rescue": on})
        for on in (False, True)
    )
    assert first.over_limit > 0 == rescued.over_limit
    assert 11627 <= rescued.total <= 1.005 * 11627


# Quality


def test_it_is_within_ten_guesses_of_the_optimum_on_the_original_lists():
    solution = solve(Game.load("original").start(), strategy="adaptive")
    assert 7920 <= solution.total <= 7930
    assert (solution.over_limit, solution.proven) == (0, False)


@pytest.mark.parametrize("mode", ["normal", pytest.param("hard", marks=pytest.mark.long)])
@pytest.mark.parametrize("name", [entry.name for entry in lists()])
def test_on_fresh_samples_it_is_within_half_a_percent_and_no_worse_than_entropy(name, mode):
    answers = len(Game.load(name).answers)
    # The templates were set on seeds below 10.
    for seed, size, all_guesses in ((101, 60, True), (102, 250, False), (103, 520, False)):
        game = sample(name, min(size, answers * 3 // 4), seed, mode, all_guesses=all_guesses)
        best, found = solve(game.start(), time_limit=None, threads=1), adapt(game)
        greedy = solve(game.start(), strategy="entropy", threads=1)
        assert (found.over_limit, found.total) <= (greedy.over_limit, greedy.total)
        if best.feasible:
            assert found.over_limit == 0
            assert best.total <= found.total <= 1.005 * best.total


def test_the_tree_does_not_depend_on_the_threads():
    start = sample("ing-7", 500).start()
    one, four = (solve(start, strategy="adaptive", threads=n).tree for n in (1, 4))
    assert one == four
