"""`verify` and `verify_certificate`: that a tree is valid, and that none has a lower total.

The core is loaded only where there is a certificate.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict, cast

from wordsieve.game import Game, Mode
from wordsieve.results import Result
from wordsieve.system import Unpack
from wordsieve.trees.replay import Replay
from wordsieve.trees.tally import Tally
from wordsieve.trees.tree import Tree

if TYPE_CHECKING:
    from wordsieve.solver.certificates import Certificate, Proof
    from wordsieve.solver.settings import Options, Progress

_ONLY_THE_TOTAL = (
    "the tree was built for the smallest worst case, but a certificate speaks only of the total"
)


class CheckOptions(TypedDict, total=False):
    """As in `Options`."""

    threads: int | None
    memory: int | str
    progress: Callable[[Progress], None] | None


@dataclass(frozen=True)
class Verdict(Result):
    """What `verify` found. `total`, `mean` and `worst` are None unless every answer is reached.

    With weights, `total` and `mean` go by them; `wins` and `over_limit` count words. `lost` has the
    answers that are won only after the limit. Those and `notes` are warnings, and only `problems`
    make a tree invalid. `proof` is what a certificate was found to prove, if one was given.
    """

    label: str
    mode: Mode
    max_guesses: int | None
    opener: str
    answers: int
    total: int | None
    mean: float | None
    worst: int | None
    distribution: tuple[int, ...]
    wins: int
    over_limit: int
    lost: tuple[str, ...]
    problems: tuple[str, ...]
    proof: Proof | None
    notes: tuple[str, ...]
    _tally: Tally

    _optional = ("proof", "optimal")

    @property
    def valid(self) -> bool:
        return not self.problems

    @property
    def optimal(self) -> bool | None:
        """Whether the certificate shows that no tree has a lower total, of those it speaks of.

        `proof.opening` and `proof.familiar` say which those are. None without a certificate.
        """
        return self.proof.valid if self.proof else None


def verify(
    tree: Tree | str | os.PathLike[str],
    game: Game | None = None,
    *,
    certificate: Certificate | None = None,
    **options: Unpack[CheckOptions],
) -> Verdict:
    """Replay every answer, and name each problem. A `certificate` shows that no total is lower.

    The tree is held to exactly `game`: its words, mode and limit. The default is `tree.game()`, so
    `verify(tree, tree.game().with_rules(mode="hard"))` asks whether it would do for hard mode.
    A game with no weights takes the tree's.
    """
    checked = _checked(options)
    if not isinstance(tree, Tree):
        tree = Tree.load(tree, game)
    replay = Replay(tree, game or tree.game())
    game, tally, notes = replay.game, replay.tally(), replay.notes
    proof = None
    if certificate is not None:
        from wordsieve.solver.certificates import check

        proof = check(certificate, game, replay, checked)
        if proof.valid and tree.objective == "worst":
            notes.append(_ONLY_THE_TOTAL)
    whole = 0 < tally.answers == replay.answers
    return Verdict(
        label=game.label,
        mode=game.mode,
        max_guesses=game.max_guesses,
        opener=replay.tree.opener,
        answers=replay.answers,
        total=tally.total if whole else None,
        mean=tally.mean if whole else None,
        worst=tally.worst if whole else None,
        distribution=tally.distribution,
        wins=tally.wins,
        over_limit=tally.over_limit,
        lost=replay.lost(),
        problems=tuple(replay.problems),
        proof=proof,
        notes=tuple(notes),
        _tally=tally,
    )


def verify_certificate(
    certificate: Certificate, game: Game | None = None, **options: Unpack[CheckOptions]
) -> Proof:
    """What a certificate proves with no tree beside it: a lower bound, or that there is no tree.

    It is held to exactly `game`. The default is the bundled game that it names.
    """
    from wordsieve.solver.certificates import check

    return check(certificate, game, None, _checked(options))


def _checked(options: CheckOptions) -> Options:
    if unknown := sorted(options.keys() - CheckOptions.__optional_keys__):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
    return cast("Options", options)
