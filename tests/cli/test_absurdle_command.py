import pytest


def test_the_json_has_the_whole_game(cli, family):
    ran = cli(f"absurdle bight fight {family} --target might --all --json")
    assert ran.json["guesses"] == ["bight", "fight", "light", "night", "might"]
    assert ran.json["patterns"] == ["BGGGG"] * 4 + ["GGGGG"]
    assert (ran.status, ran.json["proven"], len(ran.json["solutions"])) == (0, True, 2)


def test_all_the_wins_are_listed_and_counted(cli, family):
    lines = cli(f"absurdle bight fight light {family} --all").out.splitlines()
    assert lines[2:4] == ["bight fight light might night", "bight fight light night might"]
    assert lines[-1].startswith("2 wins in 5 guesses. Proven: none from here is shorter")


def test_no_win_has_status_1(cli, family):
    ran = cli(f"absurdle bight {family} --target bight")
    assert ran.status == 1
    assert "no game from here ends on bight" in ran.out


def test_a_search_that_was_cut_short_claims_nothing(cli, family):
    ran = cli(f"absurdle {family} --time-limit 0")
    assert (ran.status, "Proven" in ran.out) == (0, False)
    assert "time limit" in ran.err


@pytest.mark.parametrize("option", ["--max-guesses 4", "--past family.txt"])
def test_an_option_that_the_host_ignores_is_refused(cli, family, option):
    assert "has no effect" in cli(f"absurdle {family} {option}").refusal()
