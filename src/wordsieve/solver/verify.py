"""`verify` and `verify_certificate`: that a tree is valid, and that none is better.

The core is loaded only where there is a certificate.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, TypedDict, cast

from wordsieve.game import Game
from wordsieve.trees import Tree, Verdict, checker
from wordsieve.trees.header import weighted
from wordsieve.trees.proof import Proof

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from wordsieve.solver.certificates.file import CertificateFile
    from wordsieve.solver.settings import Options, Progress, Settings


class CheckOptions(TypedDict, total=False):
    """As in `Options`."""

    threads: int | None
    memory: int | str
    progress: Callable[[Progress], None] | None


def verify(
    tree: Tree | str | os.PathLike[str],
    game: Game | None = None,
    *,
    certificate: str | os.PathLike[str] | CertificateFile | None = None,
    **options: Unpack[CheckOptions],
) -> Verdict:
    """Replay every answer, and name each problem. With a `certificate`, check that none is better.

    The tree is held to exactly `game`: its words, mode and limit. The default is `tree.game()`, so
    `verify(tree, tree.game().with_rules(mode="hard"))` asks whether it would do for hard mode.
    A game with no weights takes the tree's.
    """
    _refuse_unknown(options)
    if certificate is None:
        return checker.verify(tree, game)
    from wordsieve.solver.certificates.checking import check, require_match
    from wordsieve.solver.certificates.file import Rejected, opened

    file, settings = opened(certificate), _settings(options)
    if not isinstance(tree, Tree):
        tree = Tree.load(tree, game)
    game = game or tree.game()
    verdict = checker.verify(tree, game)
    if tree.header and not game.weights:
        game = weighted(game, tree.header)
    try:
        require_match(file.head, tree, verdict, game)
        return replace(verdict, proof=check(file, game, settings))
    except Rejected as reason:
        return replace(verdict, proof=Proof(str(reason)))


def verify_certificate(
    certificate: str | os.PathLike[str] | CertificateFile,
    game: Game | None = None,
    **options: Unpack[CheckOptions],
) -> Proof:
    """What a certificate proves with no tree beside it: a lower bound, or that there is no tree.

    It is held to exactly `game`. The default is the bundled game that it names.
    """
    from wordsieve.solver.certificates.checking import check, named_game
    from wordsieve.solver.certificates.file import Rejected, opened

    _refuse_unknown(options)
    file, settings = opened(certificate), _settings(options)
    try:
        return check(file, game or named_game(file), settings)
    except Rejected as reason:
        return Proof(str(reason))


def _refuse_unknown(options: CheckOptions) -> None:
    if unknown := sorted(options.keys() - CheckOptions.__optional_keys__):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")


def _settings(options: CheckOptions) -> Settings:
    from wordsieve.solver.settings import Settings

    return Settings.of(cast("Options", options), time_limit=None)
