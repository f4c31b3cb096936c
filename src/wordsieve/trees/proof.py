"""What a certificate was found to prove."""

from dataclasses import dataclass
from typing import Any

from wordsieve.game import Position
from wordsieve.messages import counted


@dataclass(frozen=True)
class Proof:
    """From `position`, no tree that wins every game within the limit has a total below `total`.

    A `total` of None says that there is no such tree at all. The proof speaks only of trees that
    start with `opening`, and with `familiar`, whose own guesses are familiar words.
    A certificate that fails proves nothing: it has only its `problem`.
    """

    problem: str | None
    position: Position | None = None
    opening: tuple[str, ...] = ()
    familiar: bool = False
    total: int | None = None
    claims: int = 0

    @property
    def valid(self) -> bool:
        return self.problem is None

    @property
    def statement(self) -> str | None:
        """What was proved, in one sentence."""
        if self.position is None:
            return None
        game, clues = self.position.game, " ".join(map(str, self.position.clues))
        limit, games = game.max_guesses, len(self.position.candidates)
        parts = (
            f"In {game.label}",
            f" less {counted(len(game.excluded), 'excluded answer')}" * bool(game.excluded),
            f", with {game.mode} mode and ",
            f"a limit of {counted(limit, 'guess', 'guesses')}" if limit else "no guess limit",
            f", after {clues}" * bool(clues),
            ", no tree of familiar words" if self.familiar else ", no tree",
            f" that starts with {', '.join(self.opening)}" if self.opening else " with any opener",
            f" wins all {games:,} games" if games > 1 else " wins the one game",
            "" if self.total is None else f" with a total below {self.total:,}",
        )
        return "".join(parts) + "."

    def to_dict(self) -> dict[str, Any]:
        if self.position is None:
            return {"valid": False, "problem": self.problem}
        game = self.position.game
        return {
            "valid": True,
            "problem": None,
            "statement": self.statement,
            "list": game.label,
            "answers_sha256": game.answers_sha256,
            "guesses_sha256": game.guesses_sha256,
            "mode": game.mode,
            "max_guesses": game.max_guesses,
            "clues": [str(clue) for clue in self.position.clues],
            "opening": list(self.opening),
            "familiar": self.familiar,
            "total": self.total,
            "claims": self.claims,
        }
