"""Makes the shipped openings: `python -m wordsieve.solver.openings [LIST...]`."""

import json
import sys
from itertools import product

from wordsieve.files import write_atomically
from wordsieve.game import Game
from wordsieve.solver.job import Job
from wordsieve.solver.openings import FOLDER, GAMES, stem_of
from wordsieve.solver.settings import Settings

_TOP = 10


def main(names: list[str]) -> None:
    """Those of the lists in `names`, or of all."""
    openers = json.loads((FOLDER / "openers.json").read_bytes()) if names else {}
    games = [(name, mode) for name, mode in GAMES if name in names or not names]
    for (name, mode), familiar in product(games, (False, True)):
        game = Game.load(name, mode=mode)
        job = Job.of(game.start(), Settings.of({"familiar": familiar}, time_limit=None))
        search, control = job.engine.search(job.aim), job.control("ranking")
        job.rank(search, _TOP, control)
        leaders, stem = search.leaders(_TOP), stem_of(game, familiar)
        tree = job.lexicon.tree(job.position, "optimal", search.tree(leaders[0][0], control))
        tree.save(FOLDER / f"{stem}.tree", "binary")
        openers[stem] = {job.lexicon.guesses[guess]: total for guess, total in leaders}
        print(stem, tree.opener, leaders[0][1])
        write_atomically(FOLDER / "openers.json", json.dumps(openers, indent=1) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
