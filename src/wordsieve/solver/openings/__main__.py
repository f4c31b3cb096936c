"""Makes the shipped openings from the word lists: `python -m wordsieve.solver.openings`."""

import json

from wordsieve.files import write_atomically
from wordsieve.game import Game
from wordsieve.solver.job import Job
from wordsieve.solver.openings import FOLDER, GAMES
from wordsieve.solver.settings import Settings

_TOP = 10


def main() -> None:
    openers = {}
    for name, mode in GAMES:
        position = Game.load(name, mode=mode).start()
        job = Job.of(position, Settings.of({}, time_limit=None))
        search, control = job.engine.search(job.aim), job.control("ranking")
        job.rank(search, _TOP, control)
        leaders = search.leaders(_TOP)
        tree = job.lexicon.tree(position, "optimal", search.tree(leaders[0][0], control))
        tree.save(FOLDER / f"{name}-{mode}.tree", "binary")
        openers[f"{name}-{mode}"] = {job.lexicon.guesses[guess]: total for guess, total in leaders}
        print(name, mode, tree.opener, leaders[0][1])
    write_atomically(FOLDER / "openers.json", json.dumps(openers, indent=1) + "\n")


if __name__ == "__main__":
    main()
