"""Holding a certificate to a game, and running the checker on its claims."""

from collections.abc import Generator
from contextlib import closing

from wordsieve import system
from wordsieve.errors import BadOption, BadTree, WordsieveError
from wordsieve.game import Game, Position
from wordsieve.messages import Option
from wordsieve.solver.certificates.file import CertificateFile, Head, Rejected
from wordsieve.solver.certificates.numbering import plain_game
from wordsieve.solver.engine import NO_TREE, Checker, Malformed, TooLarge
from wordsieve.solver.settings import Progress, Settings
from wordsieve.trees import Tree
from wordsieve.trees.checker import Verdict
from wordsieve.trees.header import game_of
from wordsieve.trees.proof import Proof

_TICK = 0.05  # Seconds between reports of progress.
_TASKS_PER_THREAD, _FEWEST_CLAIMS = 4, 16
Failure = tuple[int, int] | None


def check(file: CertificateFile, game: Game, settings: Settings) -> Proof:
    """What the file proves about exactly this game. Raises Rejected if that is nothing."""
    head = file.head
    position = _position(head, game)
    checker = Checker(plain_game(position, head.opening, head.familiar), settings.memory)
    report = settings.progress or (lambda _: None)
    try:
        for lines, done in file.pieces():
            checker.read(lines)
            report(Progress("reading the certificate", done, file.size))
    except Malformed as error:
        raise Rejected(str(error)) from None
    except TooLarge:
        cause = f"the claims of {file.name} do not fit the memory; raise "
        raise BadOption(cause, Option("memory")) from None
    if checker.bound() < (head.total or NO_TREE):
        wanted = f"a total of {head.total:,}" if head.total else "there being no tree"
        raise Rejected(f"its claims add up to {checker.bound():,}, which falls short of {wanted}")

    claims = checker.close()
    with closing(_run(checker, claims, settings.threads)) as outcomes:
        for done, failure in outcomes:
            if failure:
                line, guess = failure
                word = game.guesses[guess]
                raise Rejected(f"the claim on line {line:,} fails: nothing rules out {word} there")
            report(Progress("checking the certificate", done, claims))
    return Proof(None, position, head.opening, head.familiar, head.total, claims)


def named_game(file: CertificateFile) -> Game:
    header = file.head.game
    if header.name is None:
        raise BadOption(
            f"{file.name} was made from word files", fix=("give them as ", Option("game"))
        )
    try:
        return game_of(header, None)
    except BadTree as error:
        raise Rejected(f"it names the list {header.name}, which cannot be set up") from error


def require_match(head: Head, tree: Tree, verdict: Verdict, game: Game) -> None:
    """Raises Rejected unless the tree is among those that the head speaks of, and has its total."""
    position = _position(head, game)
    if verdict.total is None or not verdict.valid:
        raise Rejected("the tree is invalid")
    if verdict.over_limit:
        raise Rejected("the tree does not win every game within the limit")
    if (tree.header.clues if tree.header else ()) != position.clues:
        raise Rejected("it starts from other clues than the tree does")
    level = [tree.nodes[0]]
    for word in head.opening:
        if any(node.guess != word for node in level):
            opening = ", ".join(head.opening)
            raise Rejected(f"it speaks only of trees that start with {opening}, and this does not")
        level = [tree.nodes[child] for node in level for child in node.branches.values()]
    pool = {*game.familiar, *position.candidates} if head.familiar else None
    for node in level:  # The list grows as it is walked.
        if pool and node.guess not in pool:
            raise Rejected(f"it speaks only of familiar words, and the tree plays {node.guess}")
        level += (tree.nodes[child] for child in node.branches.values())
    if verdict.total != head.total:
        said = f"the lowest total is {head.total:,}" if head.total else "there is no tree"
        raise Rejected(f"it says that {said}, and this tree's total is {verdict.total:,}")


def _position(head: Head, game: Game) -> Position:
    made = head.game
    for what, theirs, ours in (
        ("other answers", made.answers_sha256, game.answers_sha256),
        ("other guesses", made.guesses_sha256, game.guesses_sha256),
        ("another alphabet", (made.length, made.alphabet), (game.length, game.alphabet)),
    ):
        if theirs != ours:
            raise Rejected(f"it was made for {what} than {game.label} has")
    if made.mode != game.mode:
        raise Rejected(f"it was made for {made.mode} mode, not {game.mode}")
    if made.max_guesses != game.max_guesses:
        limits = made.max_guesses or "none", game.max_guesses or "none"
        raise Rejected("it was made for a guess limit of {}, not {}".format(*limits))
    if made.weights or game.weights:
        raise Rejected("a certificate cannot speak of a total by weight")
    position = game.start()
    try:
        for clue in made.clues:
            position = position.after(clue)
        position.require_candidates()
    except WordsieveError as error:
        raise Rejected(f"its clues cannot be played: {str(error).partition(';')[0]}") from None
    if position.won:
        raise Rejected("its clues have won the game already")
    if len({*filter(game.is_legal, head.opening)}) < len(head.opening):
        raise Rejected("its opening repeats a word, or has one that is not a legal guess")
    return position


def _run(checker: Checker, claims: int, threads: int) -> Generator[tuple[int, Failure], None, None]:
    """Checks every claim. Now and then, it gives how many are done and any that has failed."""
    size = min(max(claims // (_TASKS_PER_THREAD * threads), _FEWEST_CLAIMS), Checker.BATCH)
    firsts = range(0, claims, size)
    if not system.HAS_THREADS:
        yield from ((first, checker.check(first, first + size)) for first in firsts)
        return
    from concurrent.futures import ThreadPoolExecutor, wait

    pool = ThreadPoolExecutor(threads)
    try:
        tasks = [pool.submit(checker.check, first, first + size) for first in firsts]
        for first, task in zip(firsts, tasks, strict=True):
            while not wait([task], _TICK).done:
                yield first, None
            yield min(first + size, claims), task.result()
    finally:
        checker.stop()
        pool.shutdown(cancel_futures=True)
