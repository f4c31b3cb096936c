"""What only the static site does: loading, stopping, working offline and taking a new build."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from website.past import past_answers
from wordsieve import Game

from . import test_explore
from .driving import (
    FAMILY,
    SMALL,
    box,
    button,
    colour,
    colours,
    expect_advice,
    expect_in_view,
    expect_left,
    expect_query,
    is_firefox,
    link,
    new_guess,
    open_option,
    results,
    stored,
    upload,
)
from .hosting import PATH, Host, expect_kept, kept_files, wait_until

pytestmark = pytest.mark.site_only


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path) as running:
        yield running


@pytest.fixture
def page(new_tab, host):
    """A first visit, to a host of this test's own. It may fail to fetch, but nothing else."""
    page, faults = new_tab(host.url, viewport={"width": 390, "height": 720})
    yield page
    page.context.close()
    assert not [fault for fault in faults if "Failed to load resource" not in str(fault)]


def fetched_lists(host):
    return re.findall(r"/lists/(\S+)-\w+\.pack", " ".join(host.asked))


def test_a_game_is_typed_and_coloured_while_the_solver_loads(page, host):
    host.gate.clear()
    page.goto("?list=sparse-100")
    expect(page.get_by_role("progressbar", name="Loading the solver: 0%")).to_be_visible()
    expect_in_view(page.locator("#loading"))
    box(page, "Your guess").fill("crane")
    colour(page.get_by_role("toolbar", name="New guess"), "BYBBB")
    button(page, "Add").click()
    expect_query(page, "list=sparse-100&clues=crane:BYBBB")
    box(page, "Your guess").fill("short")
    shown = colours(new_guess(page))
    host.gate.set()
    expect_advice(page, SMALL.start().after("crane:BYBBB"))
    assert colours(new_guess(page)) == shown == "BBBYB"
    # Pyodide needs this to tell an iPad from a Mac.
    touch = "navigator.maxTouchPoints"
    assert page.workers[0].evaluate(touch) == page.evaluate(touch)
    expect(page.locator("#loading")).to_be_hidden()


def test_a_first_visit_is_small_fetches_only_what_is_chosen_and_sends_nothing(page, host):
    sent = []
    page.context.on("request", lambda request: sent.append(request.url))
    page.goto("")
    results(page)
    expect_kept(page)
    paths = [line.removeprefix(f"GET /{PATH}") or "index.html" for line in host.asked]
    packs = [path for path in paths if path.endswith(".pack")]
    assert len(packs) == len(set(packs))
    files = (host.folder / path for path in set(paths))
    assert 5e6 < sum(file.stat().st_size for file in files) < 7e6
    assert fetched_lists(host) == ["wordle"]

    box(page, "Game").select_option("sparse-100")
    expect_advice(page, SMALL.start())
    assert fetched_lists(host) == ["wordle", "sparse-100"]
    host.asked.clear()
    upload(page, "words.txt", FAMILY)
    expect_left(page, 5)
    assert set(host.asked) <= {f"GET /{PATH}service-worker.js"}
    assert sent
    assert all(url.removeprefix("blob:").startswith(host.url.removesuffix(PATH)) for url in sent)


def test_typing_does_not_wait_for_a_search_and_a_newer_request_stops_it(page):
    # This search would take all of its 600 seconds.
    page.goto("?list=nyt-all&clues=qajaq:BBBBB")
    expect_kept(page)
    box(page, "Your guess").fill("too long")
    button(page, "Add").click()
    expect(page.locator("#guess-fault")).to_contain_text("3 letters")
    expect(page.locator("#advice")).to_have_attribute("aria-busy", "true")
    link(page, "Explore").click()
    page.wait_for_timeout(1000)
    box(page, "Game").select_option("sparse-100")
    expect(results(page)).to_contain_text("The tree opens with")


def test_after_one_visit_own_lists_and_downloads_work_offline_but_no_unchosen_list(
    page, host, download
):
    page.goto("?view=review&list=sparse-100")  # Which asks the solver nothing.
    expect_kept(page)
    wait_until(page, lambda: "sparse-100" in kept_files(page))
    host.is_up = False

    test_explore.test_the_download_is_the_tree_of_the_opening_in_the_box(page, download)
    link(page, "Solve").click()
    words = ["вечер", "город", "книга", "слово"]
    for encoded in "\n".join(words).encode("cp1251"), "\n".join(words).encode("utf-16"):
        upload(page, f"{len(encoded)}.txt", encoded)
        expect(page.locator("#game option:checked")).to_have_text(f"{len(encoded)}.txt")
        expect(results(page).locator(".words li")).to_have_text([w.upper() for w in words])

    box(page, "Game").select_option("old-english-312")
    expect(results(page)).to_contain_text("The list old-english-312 is not on this device yet")
    host.is_up = True
    button(page, "Try again").click()
    expect_advice(page, Game.load("old-english-312").start())


def test_a_solver_that_could_not_be_fetched_can_be_tried_again(page, host):
    (pack,) = host.folder.glob("engine/solver-*")
    whole = pack.read_bytes()
    pack.unlink()
    page.goto("?list=sparse-100")
    expect(results(page)).to_contain_text("The solver is not on this device yet")
    pack.write_bytes(whole)
    button(page, "Try again").click()
    expect_advice(page, SMALL.start())


def test_a_download_that_stalls_can_be_tried_again(page, host):
    (store,) = host.folder.glob("page-*/store.js")
    store.write_text(re.sub(r"STALL_MS = \w+", "STALL_MS = 3000", store.read_text()))
    host.gate.clear()
    page.goto("?list=sparse-100")
    expect(results(page)).to_contain_text("its download failed or stalled")
    host.gate.set()
    button(page, "Try again").click()
    expect_advice(page, SMALL.start())


def test_a_list_that_is_chosen_while_python_starts_is_fetched(page, host):
    hold_the_start = """
      const instantiate = WebAssembly.instantiate;
      const chosen = new Promise((resume) => addEventListener("message", ({ data }) => {
        if (data.body?.list === "old-english-312") setTimeout(resume, 1000);
      }));
      WebAssembly.instantiate = (...given) => {
        console.log("starting");
        return chosen.then(() => instantiate(...given));
      };
    """
    (python,) = host.folder.glob("page-*/python.js")
    python.write_text(hold_the_start + python.read_text())
    with page.expect_console_message(lambda message: message.text == "starting"):
        page.goto("?list=sparse-100")
    box(page, "Game").select_option("old-english-312")
    expect_advice(page, Game.load("old-english-312").start())


def test_a_publishers_past_answers_are_each_given_once(page, host, tmp_path):
    def publish(text):
        (file := tmp_path / "past.csv").write_text(text)
        words = json.dumps(past_answers(file), separators=(",", ":"))
        index = host.folder / "index.html"
        index.write_text(re.sub(r'"past":\[.*?]', f'"past":{words}', index.read_text(), count=1))
        os.utime(index, (later := index.stat().st_mtime + len(text), later))
        page.goto("?view=review")
        open_option(page, "Past answers")

    host.gate.clear()  # No solver is needed.
    publish("day,word\n1,CIGAR\n2,REBUT\n")
    button(page, "Remove cigar").click()
    publish("day,word\n1,CIGAR\n2,REBUT\n3,SISSY\n")
    assert stored(page, "past") == ["rebut", "sissy"]


def test_a_new_build_shows_at_the_next_visit_and_replaces_the_old_offline(page, host):
    page.goto("?list=sparse-100")
    results(page)
    expect_kept(page)
    for old in *host.folder.glob("page-*"), *host.folder.glob("lists/sparse-100-*"):
        new = old.rename(old.with_stem(old.stem + "new"))
        host.rewrite(re.escape(old.stem), new.stem)
    host.rewrite("Your game", "Your new game")

    page.goto("?list=nyt&view=review")
    expect(page.locator("#solve-title")).to_have_text("Your new game")
    wait_until(page, lambda: not re.search(r"page-[0-9a-f]+/", kept_files(page)))
    host.is_up = False
    page.goto("?list=sparse-100")
    expect(page.locator("#solve-title")).to_have_text("Your new game")
    expect_advice(page, SMALL.start())


def test_it_can_be_installed(page, host):
    if is_firefox(page):
        pytest.skip("only Chromium says why a page cannot be installed")
    page.goto("?view=review")
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == host.url
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    link(page, "Licences").click()
    for name in "Pyodide", "CPython", "openpyxl", "chardet", "SCOWL":
        expect(page.locator("body")).to_contain_text(name)


@pytest.mark.parametrize(
    ("script", "lacked"),
    [
        ("delete window.WebAssembly", "WebAssembly,"),
        ("WebAssembly.validate = (code) => !code.includes(253)", "WebAssembly SIMD,"),
        ("delete window.Worker; delete window.DecompressionStream", "web workers, compression"),
    ],
    ids=["WebAssembly", "SIMD", "two"],
)
def test_a_browser_is_told_what_it_lacks(page, host, script, lacked):
    page.add_init_script(script)
    page.goto("")
    expect(page.get_by_role("alert")).to_contain_text(f"This browser lacks {lacked}")
    assert ".pack" not in "".join(host.asked)


def test_with_no_service_worker_it_works_online_and_says_so(page):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto("?list=sparse-100")
    expect_advice(page, SMALL.start())
    expect(page.locator("#foot")).to_contain_text("it needs service workers")
