"""The API gives what the library gives."""

import base64
import json
import re
import subprocess
import sys
from collections import Counter

import pytest
from drawn_games import draw, saved

import wordsieve
from wordsieve import Game, Tree, score
from wordsieve.solver import openings
from wordsieve.web import limits, models

FAMILY = "bight\nfight\nlight\nmight\nnight\n"
SMALL = {"list": "sparse-100"}


def encoded(data):
    return base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()


def pixels(image):
    data = encoded(image.convert("RGBA").tobytes())
    return {"pixels": data, "width": image.width, "height": image.height}


def test_lists_are_the_bundled_ones_with_the_default_first(api):
    served = api.get("/api/lists").json()["lists"]
    assert [(row["id"], row["length"], row["answers"], row["guesses"]) for row in served] == [
        (row.name, row.length, row.answers, row.guesses) for row in wordsieve.lists()
    ]
    assert api.get("/api/lists/wordle").json() == served[0]


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
def test_suggestions_equal_the_librarys(api, mode):
    position = Game.load("nyt", mode=mode).start().after("crane", "BYYBB")
    expected = wordsieve.suggest(position, top=3, time_limit=None)
    advice = api.ask("suggest", list="nyt", mode=mode, clues=["CRANE .yy.."], top=3)
    assert (advice["list"], advice["clues"], advice["proven"]) == ("nyt", ["crane:BYYBB"], True)
    assert advice["remaining"] == list(position.candidates)
    assert advice["unlisted"] == list(position.unlisted)
    assert [(s["guess"], s["total"]) for s in advice["suggestions"]] == [
        (s.guess, s.total) for s in expected
    ]


@pytest.mark.parametrize(
    "choice",
    [
        {"familiar": True},
        {"objective": "worst"},
        {"past": ["award", "board", "guard", "hoard"]},
        {"weights": {"award": 50, "guard": 2.5, "hoard": 1}},
    ],
    ids=lambda choice: next(iter(choice)),
)
def test_each_choice_of_what_is_best_reaches_the_solver(api, choice):
    position = Game.load().start().after("crane", "BYGBB")
    expected = wordsieve.suggest(position, **choice, time_limit=None)
    assert expected.suggestions != wordsieve.suggest(position, time_limit=None).suggestions
    served = api.ask("suggest", list="nyt", clues=["crane:BYGBB"], **choice)["suggestions"]
    assert [(s["guess"], s["total"]) for s in served] == [(s.guess, s.total) for s in expected]


@pytest.mark.parametrize(
    ("text", "word", "pattern"),
    [
        ("RARER", "rarer", None),
        ("eagle:", "eagle", None),
        ("barge ⬛🟩🟩⬛🟩", "barge", "BGGBG"),
        ("rar", None, None),
        ("barge gg", None, None),
    ],
)
def test_a_typed_guess_is_read_with_any_colours(api, text, word, pattern):
    read = api.ask("guess", clues=["crane:BYYBG"], text=text)
    assert (read["word"], read["pattern"]) == (word, pattern)
    assert (read["fault"] is None) == (word is not None)


def test_a_split_counts_every_candidate_by_its_pattern_largest_first(api):
    advice = api.ask("suggest", list="sparse-100")
    for suggestion in advice["suggestions"]:
        counts = Counter(score(suggestion["guess"], word) for word in advice["remaining"])
        split = suggestion["split"]
        assert {group["pattern"]: group["size"] for group in split} == counts
        assert [group["size"] for group in split] == sorted(counts.values(), reverse=True)
        assert all(
            score(suggestion["guess"], word) == group["pattern"]
            for group in split
            for word in group["examples"]
        )


def test_widening_is_reported(api):
    advice = api.ask("suggest", list="nyt", clues=["zebra:GGGBB"])
    assert advice["widened"]
    assert "zebus" in advice["remaining"]
    assert "no listed answer fits" in advice["notes"][0]


def test_a_win_on_an_unlisted_word_is_a_win_with_a_note(api):
    advice = api.ask("suggest", list="spanish", clues=["CASAS:GGGGG"])
    assert advice["won"]
    assert "not on the guess list" in advice["notes"][0]


def test_a_won_game_has_no_suggestions(api):
    advice = api.ask("suggest", clues=["crane:GGGGG"])
    assert (advice["won"], advice["suggestions"]) == (True, [])


@pytest.mark.parametrize(
    ("clues", "kind"),
    [(["fjord:GGGGB"], "NoWordFits"), (["crane:BYBBB", "short:GBGBG"], "BadClue")],
)
def test_clues_that_nothing_fits_come_with_corrections_that_work(api, clues, kind):
    problem = api.refusal(422, "suggest", clues=clues)
    assert problem["kind"] == kind
    assert problem["corrections"]
    for fix in problem["corrections"]:
        mended = [fix["clue"] if i == fix["index"] else clue for i, clue in enumerate(clues)]
        assert api.ask("suggest", clues=mended, top=1)["candidates"] == fix["count"]


@pytest.mark.parametrize(
    ("body", "kind", "words"),
    [
        ({"clues": ["crane"]}, "BadClue", "a colon"),
        ({"clues": ["cranes:BBBBBB"]}, "BadClue", "6 letters"),
        ({"clues": ["\x1b[2Ja:BBBBB"]}, "BadClue", "letters only"),
        ({"clues": ["crane:GBBBB", "moist:BBBBB"], "mode": "hard"}, "IllegalGuess", "clue 2"),
        ({"clues": ["crane:BBBBB"] * (limits.CLUES + 1)}, "BadRequest", "clues"),
        ({"top": limits.SUGGESTIONS + 1}, "BadRequest", "top"),
        ({"max_guesses": 0}, "BadRequest", "max_guesses"),
        ({"objective": "luck"}, "BadRequest", "'wins'"),
        ({"past": "past.txt"}, "BadRequest", "past"),
        ({"weights": "weights.txt"}, "BadRequest", "weights"),
        ({"weights": {"crane": -1}}, "BadList", "negative"),
        ({"mode": "easy"}, "BadRequest", "'hard'"),
        ({"time_limit": 3600}, "BadRequest", "time_limit"),
        ({"strategy": "mine.py:best"}, "BadRequest", "strategy"),
    ],
)
def test_bad_input_gets_one_line(api, body, kind, words):
    problem = api.refusal(422, "suggest", **body)
    assert problem["kind"] == kind
    assert words in problem["error"]


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff", b"[" * 50_000, rb'{"list": "\ud800"}', rb'{"\ud800": 1}'],
    ids=range(7),
)
def test_a_body_that_is_no_request_gets_one_line(api, body):
    response = api.post("/api/suggest", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code in (400, 422)
    assert response.json()["kind"] == "BadRequest"


def test_a_review_equals_the_librarys(api):
    game = Game.load("sparse-100")
    words = [game.answers[3], game.answers[50], game.answers[70]]
    expected = wordsieve.review(game, words)
    review = api.ask("review", list="sparse-100", guesses=words)
    assert review["clues"] == [f"{word}:{score(word, words[-1])}" for word in words]
    for turn, direct in zip(review["turns"], expected.turns, strict=True):
        assert turn == json.loads(json.dumps(direct.to_dict()))
    assert tuple(move["guess"] for move in review["solver"]) == expected.solver.guesses
    first = review["solver"][0]
    assert first["candidates_after"] == len(game.start().split(first["guess"])[first["pattern"]])


def test_a_share_text_sets_hard_mode_and_is_checked(api):
    game = {"list": api.upload(FAMILY).json()["id"], "guesses": ["fight", "night"]}
    share = "Wordle 1,921 2/6*\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"
    assert api.ask("review", share=share, **game)["mode"] == "hard"
    problem = api.refusal(422, "review", share=share.replace("⬛", "🟨"), **game)
    assert "share text" in problem["error"]


def test_walking_the_tree_finds_every_answer_on_the_guess_that_it_claims(api):
    wins = Counter()

    def walk(clues):
        node = api.ask("explore", list="sparse-100", clues=clues)
        for branch in node["branches"]:
            if branch["guess"] is None:
                wins[len(clues) + 1] += 1
            else:
                child = walk([*clues, f"{node['guess']}:{branch['pattern']}"])
                assert (child["guess"], child["answers"]) == (branch["guess"], branch["size"])
        return node

    root = walk([])
    best = wordsieve.solve(Game.load("sparse-100").start())
    assert (root["guess"], root["total"], root["proven"]) == (best.opener, best.total, True)
    assert root["distribution"] == [wins[turn + 1] for turn in range(root["worst"])]


@pytest.mark.parametrize("format", ["json", "flat", "binary", "selby", "paths"])
def test_the_download_is_the_tree_that_is_explored(api, tmp_path, format):
    game = Game.load("sparse-100", mode="hard")
    asked = {"list": "sparse-100", "mode": "hard", "opener": game.answers[9].upper()}
    (tmp_path / "tree").write_bytes(api.post("/api/tree", json=asked | {"format": format}).content)
    tree = Tree.load(tmp_path / "tree", game)
    verdict = wordsieve.verify(tree, game)
    assert (verdict.valid, tree.opener) == (True, game.answers[9])
    assert verdict.total == api.ask("explore", **asked)["total"]


@pytest.mark.parametrize(("name", "mode"), openings.GAMES)
def test_the_best_known_games_are_explored_without_a_search(api, monkeypatch, name, mode):
    monkeypatch.setattr(wordsieve, "solve", None)
    root = api.ask("explore", list=name, mode=mode)
    best = wordsieve.suggest(Game.load(name, mode=mode).start())[0]
    assert (root["guess"], root["total"], root["proven"]) == (best.guess, best.total, True)


def test_a_tree_cut_short_says_so_and_is_kept(api, monkeypatch):
    monkeypatch.setattr(limits, "TREE_SECONDS", 0)
    root = api.ask("explore", list="old-english-312")
    assert not root["proven"]
    assert "time limit" in root["notes"][0]
    monkeypatch.setattr(wordsieve, "solve", None)
    assert api.ask("explore", list="old-english-312") == root


def test_explore_refuses_an_impossible_limit_a_strange_opener_and_a_way_off_the_tree(api):
    own = api.upload(FAMILY).json()["id"]
    assert api.refusal(422, "explore", list=own, max_guesses=4)["kind"] == "NoTree"
    assert api.refusal(422, "explore", list=own, opener="crane")["kind"] == "IllegalGuess"
    for clue in ("night:BGGGG", "bight:GGGGG"):
        assert "leave the tree" in api.refusal(422, "explore", list=own, clues=[clue])["error"]


def test_an_upload_is_read_as_the_command_line_reads_files(api):
    table = "rank;word\n1;КОШКА\n2;мышка\n3;мошка\n4;мошка\n".encode("cp1251")
    listed = api.upload(table, name="звери.csv", encoding="cp1251", column="word").json()
    assert (listed["name"], listed["answers"], listed["length"]) == ("звери.csv", 3, 5)
    assert any("duplicate" in note for note in listed["notes"])
    assert api.ask("suggest", list=listed["id"])["remaining"] == ["кошка", "мошка", "мышка"]


def test_a_table_with_several_columns_of_words_offers_them(api):
    table = "english,french\nhouse,salon\nhorse,lapin\n"
    offered = api.upload(table).json()["options"]
    assert {"field": "column", "value": "french"} in offered
    assert "“column” 1" in api.upload("start,final\nhouse,salon\nhorse,lapin\n").json()["error"]
    for option in offered:
        assert api.upload(table, **{option["field"]: option["value"]}).status_code == 200


def test_uploaded_weights_make_a_list_of_their_own(api):
    weights = encoded("word,count\nnight,90\nfight,2\n")
    plain = api.upload(FAMILY).json()["id"]
    weighted = api.ask("lists", list=plain, weights=weights)["id"]
    assert weighted == api.upload(FAMILY, weights=weights).json()["id"] != plain
    root = api.ask("explore", list=weighted)
    total = 900 + 20 * 2 + 2 * (3 + 4 + 5)  # A word with no weight has a tenth of the least.
    assert (root["guess"], root["weight"], root["total"]) == ("night", 926, total)
    assert api.refusal(422, "lists", weights=weights)["kind"] == "BadRequest"


def test_an_id_follows_from_the_words(api):
    first = api.upload(FAMILY).json()["id"]
    assert api.upload(FAMILY.upper().replace("\n", "\r\n")).json()["id"] == first
    assert api.upload(FAMILY + "sight\n").json()["id"] != first


@pytest.mark.parametrize(
    ("text", "fields", "words"),
    [
        ("", {}, "no words"),
        ("horse\ncat\nsheep\ndog\n", {}, "“length”"),
        (FAMILY, {"encoding": "nonesuch"}, "nonesuch"),
        (FAMILY, {"encoding": "punycode"}, "text file"),
        (FAMILY, {"language": "?"}, "not a language"),
    ],
)
def test_a_bad_upload_gets_one_line_with_no_command_line_flag(api, text, fields, words):
    response = api.upload(text, **fields)
    assert response.status_code == 422
    assert words in response.json()["error"]
    assert "--" not in response.json()["error"]


def test_past_answers_are_read_in_the_lists_spelling_and_strangers_are_named(api):
    read = api.ask("words", list="spanish", file=encoded("día;palabra\n1;ÁRBOL\n2;zzzzz\n"))
    assert read["words"] == ["arbol", "zzzzz"]
    assert read["notes"][-1] == "these are not words of spanish: zzzzz"
    assert "no word of wordle" in api.refusal(422, "words", file=encoded("zzzzz"))["error"]


def test_a_screenshot_gives_its_rows_from_pixels_or_from_a_file(api):
    image = draw([("crane", "BYBBB"), ("pivok", "BGYGB")], size=90)
    rows = [
        {"word": "crane", "pattern": "BYBBB", "sure": True},
        {"word": "pivok", "pattern": "BGYGB", "sure": False},
    ]
    assert api.ask("screenshot", **pixels(image))["rows"] == rows
    assert api.ask("screenshot", picture=encoded(saved(image)))["rows"] == rows


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ({}, "BadRequest"),
        ({"picture": ""}, "BadPicture"),
        ({"pixels": encoded(bytes(4)), "width": -1, "height": -1}, "BadPicture"),
        ({"pixels": encoded(bytes(4)), "width": 1, "height": 1}, "BadPicture"),
    ],
)
def test_what_is_no_screenshot_is_refused(api, body, kind):
    assert api.refusal(422, "screenshot", **body)["kind"] == kind


@pytest.mark.parametrize("clue", ["crane:BYGBB", "vigor:BGGGG", "guano:GGGGB"])
def test_only_the_last_hint_has_a_word_that_fits(api, clue):
    position = Game.load("nyt").start().after(clue)
    for level in 1, 2:
        said = json.dumps(api.ask("hint", list="nyt", clues=[clue], level=level)).lower()
        assert set(re.findall("[a-z]+", said)).isdisjoint(position.candidates + position.unlisted)
    best = api.ask("suggest", list="nyt", clues=[clue], top=1)["suggestions"][0]["guess"]
    assert api.ask("hint", list="nyt", clues=[clue], level=3)["guess"] == best


def test_practice_colours_the_guesses_and_shows_the_answer_only_at_the_end(api):
    puzzle = SMALL | {"seed": 7, "max_guesses": 2}
    [answer] = api.ask("practice", **puzzle, guesses=["snare", "cover"])["answers"]
    going = api.ask("practice", **puzzle, guesses=["snare"])
    assert going["clues"] == [f"snare:{score('snare', answer)}"]
    assert answer not in json.dumps(going)
    assert api.ask("practice", **puzzle, guesses=[answer])["won"]
    assert api.refusal(422, "practice", **puzzle, guesses=["zzzzz"])["kind"] == "IllegalGuess"


def test_an_opener_is_priced_as_the_library_prices_it(api):
    expected = wordsieve.opener(Game.load("sparse-100"), "cover")
    served = api.ask("opener", **SMALL, words="COVER")
    assert (served["mean"], served["best_mean"]) == (expected.mean, expected.best_mean)
    assert served["sheet"] == expected.sheet()


def test_a_sentence_comes_with_its_words_and_options_apart(api):
    problem = api.upload("horse\ncat\nsheep\ndog\nmouse").json()
    assert problem["wording"][problem["error"]]["fix"][-1] == {"option": "length", "value": 5}
    hint = api.ask("hint", **SMALL, level=3)
    assert {"word": hint["guess"]} in hint["wording"][hint["remarks"][-1]]["cause"]


def test_openapi_describes_each_route_with_its_models(api):
    paths = api.get("/openapi.json").json()["paths"]
    routes = {
        f"{method} {path}": spec for path, specs in paths.items() for method, spec in specs.items()
    }
    assert sorted(routes) == [
        "get /api/lists",
        "get /api/lists/{id}",
        *sorted(f"post /api/{name}" for name in {*CALLS, "tree"}),
    ]
    for route, spec in routes.items():
        assert spec["description"]
        assert "Problem" in json.dumps(spec["responses"]["4XX"])
        assert ("$ref" in json.dumps(spec["responses"]["200"])) == (route != "post /api/tree")
    assert api.get("/docs").status_code == api.get("/redoc").status_code == 404


CALLS = {
    "lists": ({"answers": encoded(FAMILY)}, models.WordList),
    "words": (SMALL | {"file": encoded("snare\nzzzzz\n")}, models.ReadWords),
    "screenshot": (pixels(draw([("crane", "BYBBG")], size=30)), models.Screenshot),
    "guess": ({"text": "cran"}, models.Guess),
    "suggest": (SMALL | {"clues": ["crane:BYBBB"]}, models.Advice),
    "hint": (SMALL | {"clues": ["crane:BYBBB"], "level": 3}, models.Hint),
    "practice": (SMALL | {"seed": 1, "guesses": ["snare"]}, models.Practice),
    "opener": (SMALL | {"words": "snare"}, models.Opening),
    "review": (SMALL | {"guesses": Game.load("sparse-100").answers[:2]}, models.Review),
    "explore": (SMALL | {"mode": "hard"}, models.Node),
}


@pytest.mark.parametrize("route", CALLS)
def test_a_response_has_just_the_fields_that_are_described(api, route):
    body, model = CALLS[route]
    served = api.ask(route, **body)
    assert model.model_validate(served).model_dump(mode="json", exclude_unset=True) == served


def test_the_functions_give_the_servers_answers_without_its_libraries(api):
    script = """
import json, sys
sys.modules.update(dict.fromkeys(["fastapi", "pydantic", "starlette", "uvicorn"]))
from wordsieve.web import api
print(json.dumps([getattr(api, route)(body, {}) for route, body in json.load(sys.stdin)]))
"""
    calls = [(route, body) for route, (body, _) in CALLS.items() if route != "lists"]
    plain = subprocess.check_output(
        [sys.executable, "-c", script], input=json.dumps(calls).encode()
    )
    assert json.loads(plain) == [api.ask(route, **body) for route, body in calls]
