"""A player who does anything at all, beside a model of what they should then have."""

import random
from dataclasses import dataclass, replace
from urllib.parse import parse_qs, urlsplit

import pytest

from .driving import SMALL, results, store

PAST = ["cigar", "rebut"]
NEXT = {"B": "Y", "Y": "G", "G": "B"}
LOOK = """() => {
  const all = (selector, read, root = document) => [...root.querySelectorAll(selector)].map(read);
  const clue = (row) =>
    `${row.textContent.toLowerCase()}:${all(".tile", (tile) => tile.classList[1], row).join("")}`;
  const value = (id) => document.getElementById(id).value;
  return {
    view: document.querySelector("nav [aria-current]").dataset.view,
    list: value("game"),
    mode: value("mode"),
    rows: all("#board .line:not(.draft, .spare) .tiles", clue),
    draft: all("#board .draft .tiles", clue)[0],
    box: value("guess"),
    words: value("words"),
    address: location.href,
    stored: Object.fromEntries(
      Object.entries(localStorage).map(([key, text]) => [key.split(" ")[1], JSON.parse(text)]),
    ),
  };
}"""


@dataclass(frozen=True)
class Step:
    """What one entry of the history holds. `game` tells one game from the next."""

    view: str = "solve"
    list: str = "sparse-100"
    mode: str = "normal"
    clues: tuple[str, ...] = ()
    draft: str = ""  # The word and its colours, as a clue.
    game: int = 0


class Player:
    """Each method is a thing to do, and gives False where it cannot be done."""

    def __init__(self, page, chance):
        self.page, self.chance = page, chance
        self.history, self.games = [Step()], 0

    @property
    def now(self):
        return self.history[-1]

    @property
    def can_type(self):
        return self.now.view == "solve" and not any("GGGGG" in clue for clue in self.now.clues)

    def take(self, **changes):
        self.history.append(replace(self.now, **changes))

    def press(self, selector):
        self.page.locator(selector).dispatch_event("click")

    def type(self):
        if not self.can_type or self.now.draft:
            return False
        word = self.chance.choice(SMALL.answers)
        self.page.locator("#guess").fill(word)
        draft = self.page.evaluate(LOOK)["draft"]  # With the colours that are known already.
        assert draft.startswith(word)
        self.history[-1] = replace(self.now, draft=draft)
        return True

    def recoloured(self, row, clue):
        at = self.chance.randrange(5)
        self.press(f'[data-key="{row} {at}"]')
        return clue[: 6 + at] + NEXT[clue[6 + at]] + clue[7 + at :]

    def colour(self):
        if not self.can_type or not self.now.draft:
            return False
        self.history[-1] = replace(self.now, draft=self.recoloured("New guess", self.now.draft))
        return True

    def add(self):
        if not self.can_type or not self.now.draft or len(self.now.clues) == 5:
            return False
        self.press("#add")
        self.page.locator(f'[data-key="Guess {len(self.now.clues) + 1} 0"]').wait_for()
        self.take(clues=(*self.now.clues, self.now.draft), draft="")
        return True

    def mend(self):
        if self.now.view != "solve" or not self.now.clues:
            return False
        *earlier, last = self.now.clues
        self.take(clues=(*earlier, self.recoloured(f"Guess {len(earlier) + 1}", last)))
        return True

    def undo(self):
        if self.now.view != "solve" or not self.now.clues:
            return False
        self.press("#board .remove >> nth=-1")
        self.take(clues=self.now.clues[:-1])
        return True

    def change_mode(self):
        mode = "hard" if self.now.mode == "normal" else "normal"
        self.page.locator("#mode").select_option(mode)
        self.take(mode=mode)
        return True

    def change_list(self):
        name = "old-english-312" if self.now.list == "sparse-100" else "sparse-100"
        self.page.locator("#game").select_option(name)
        self.games += 1
        self.take(list=name, clues=(), draft="", game=self.games)
        return True

    def switch_view(self):
        others = [v for v in ("solve", "solve", "solve", "review", "explore") if v != self.now.view]
        self.press(f"[data-view={(view := self.chance.choice(others))}]")
        self.take(view=view)
        return True

    def back(self):
        if len(self.history) == 1:
            return False
        left = self.history.pop()
        self.page.go_back()
        if (left.game, left.clues) == (self.now.game, self.now.clues):
            self.history[-1] = replace(self.now, draft=left.draft)
        return True

    def reload(self):
        self.page.reload()
        return True


def check(player, unfinished):
    results(player.page)
    seen, now = player.page.evaluate(LOOK), player.now
    query = {name: value for name, (value,) in parse_qs(urlsplit(seen["address"]).query).items()}
    expected = {"view": now.view, "list": now.list, "mode": now.mode}
    assert {name: seen[name] for name in expected} == expected
    linked = ",".join(now.clues) * (now.view != "explore")
    usual = {"view": "solve", "mode": "normal", "clues": ""}
    assert usual | query == expected | {"clues": linked}
    if now.view == "solve":
        assert seen["rows"] == list(now.clues)
    if now.view == "review":
        assert seen["words"] == "\n".join(now.clues).replace(":", " ")
    if player.can_type:
        assert seen["box"] == now.draft[:5]
        if now.draft:  # Until it is tapped, a row's colours follow the rows above it.
            assert seen["draft"][:5] == now.draft[:5]
            saved = seen["stored"]["games"][0]["draft"]
            assert not saved["taps"] or seen["draft"] == now.draft
            player.history[-1] = replace(now, draft=seen["draft"])

    assert seen["stored"]["past"] == PAST
    assert seen["stored"]["chosen"] == f"list={now.list}" + "&mode=hard" * (now.mode == "hard")
    unfinished[now.game] = (now.list, now.mode, list(now.clues), now.draft[:5])
    if not now.draft and (not now.clues or "GGGGG" in "".join(now.clues)):
        del unfinished[now.game]
    games = seen["stored"].get("games", [])
    kept = [(g["list"], g["mode"], g["clues"], g["draft"]["text"] or "") for g in games]
    assert sorted(kept) == sorted(unfinished.values())


LONG = [pytest.param(seed, 100, marks=pytest.mark.long) for seed in range(2, 6)]


@pytest.mark.parametrize(("seed", "steps"), [(1, 25), *LONG])
def test_the_screen_the_address_and_the_storage_agree_and_nothing_is_lost(page, seed, steps):
    page.goto("?view=review")
    store(page, "past", PAST)
    store(page, "chosen", "list=sparse-100")
    page.goto("")
    player, unfinished, done = Player(page, random.Random(seed)), {}, []
    weights = {"type": 8, "colour": 6, "add": 6, "mend": 3, "undo": 2, "back": 4, "reload": 2}
    weights |= {"change_mode": 2, "change_list": 2, "switch_view": 3}
    results(page)
    while len(done) < steps or set(done) != set(weights):
        (name,) = player.chance.choices(list(weights), list(weights.values()))
        if getattr(player, name)():
            done.append(name)
            print(name, player.now)
            check(player, unfinished)
