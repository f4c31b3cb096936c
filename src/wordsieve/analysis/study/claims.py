"""Claims that have been made for the entropy method, each held against a report's figures."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from wordsieve.analysis.study.probes import ALPHAS, CHOICE_CANDIDATES, THRESHOLD_BITS
from wordsieve.analysis.study.prose import listed
from wordsieve.analysis.study.results import Report
from wordsieve.solver.funnels import LAYERS

_NEAR = 0.05  # A claimed figure stands if it is within this share of the measured one.


class Claim(NamedTuple):
    """`holds` is None where the measurement did not settle it."""

    claim: str
    holds: bool | None
    finding: str


def claims(report: Report) -> Iterator[Claim]:
    """The claims whose lists and runs are in the report."""
    if report.probes and "error" not in report.probes:
        yield from _of_openers(report.probes)
        yield from _of_the_tree(report.probes)
    unchanged = {label for label, about in report.lists.items() if about["as_bundled"]}
    if "original" in unchanged:
        yield from _of_pruning(report)
        yield from _of_turn_three(report)
    if "old-english-312" in unchanged:
        yield from _of_old_english(report, "old-english-312")


def _of_openers(p: Mapping[str, Any]) -> Iterator[Claim]:
    yield Claim(
        "CRANE has the most gain, about 5.8 bits",
        p["crane_place"] == 1,
        f"{p['best_opener'].upper()} has, with {p['best_bits']:.3f} bits. "
        f"CRANE has {p['crane_bits']:.3f}, and is number {p['crane_place']}.",
    )
    yield Claim(
        f"A {THRESHOLD_BITS}-bit threshold removes 85% of openers",
        _near(0.85, p["below_threshold"]),
        f"It removes {p['below_threshold']:.1%}.",
    )
    yield Claim(
        "The threshold is 70% of the remaining entropy",
        0.7 * p["entropy"] <= p["best_bits"],
        f"That is {0.7 * p['entropy']:.1f} bits on turn one, and the best guess has "
        f"{p['best_bits']:.1f}. The threshold here is a share of the best gain.",
    )
    yield Claim(
        "α changes the choice",
        len(set(p["first_by_alpha"])) > 1,
        f"With α of {listed(f'{alpha:g}' for alpha in ALPHAS)}, the first guess by gain is "
        f"{listed(word.upper() for word in p['first_by_alpha'])}. It moves guesses against the "
        f"threshold, which {listed(f'{n:,}' for n in p['passing_by_alpha'])} openers pass.",
    )
    yield Claim(
        f"One choice among {CHOICE_CANDIDATES:,} candidates takes 120 ms",
        p["choice_seconds"] <= 0.12 * (1 + _NEAR),
        f"Rating every guess by gain takes {1000 * p['choice_seconds']:.0f} ms on one thread.",
    )


def _of_the_tree(p: Mapping[str, Any]) -> Iterator[Claim]:
    tree = f"The {p['tree_opener'].upper()} tree"
    if p["four_is_enough"]:
        search = "One strategy does that."
    elif p["four_is_settled"]:
        search = "A complete search shows that no strategy does that."
    else:
        search = "A search for any such strategy found none, but the time limit cut it short."
    yield Claim(
        "Every game ends within 4 guesses",
        p["four_is_enough"],
        f"{tree} has a mean of {p['tree_mean']:.3f}, and some games take {p['tree_worst']}. "
        + search,
    )
    yield Claim(
        "Over 70% of games end within three guesses",
        p["tree_within_3"] > 0.7,
        f"{tree} wins {p['tree_within_3']:.1%} by then.",
    )
    yield Claim(
        "The tree has 12,000 nodes, 3.2 MB",
        _near(12000, p["tree_nodes"]),
        f"{tree} has {p['tree_nodes']:,} nodes, and is {p['json_bytes'] / 1e6:.2f} MB as JSON.",
    )
    yield Claim(
        "A lookup in the tree takes under 5 ms",
        p["lookup_seconds"] < 0.005,
        f"It takes {1e6 * p['lookup_seconds']:.1f} µs from the root, on average.",
    )
    yield Claim(
        "Merging equal subtrees shrinks the tree",
        p["distinct_subtrees"] < p["tree_nodes"],
        f"Of {p['tree_nodes']:,} subtrees, {p['distinct_subtrees']:,} are distinct: "
        "branches hold different answers.",
    )
    saving = 1 - p["binary_bytes"] / p["object_bytes"]
    yield Claim(
        "16-bit arrays save 60% of a tree's memory",
        saving >= 0.6 * (1 - _NEAR),
        f"They save {saving:.0%}: the binary format takes {p['binary_bytes'] / 1e3:,.0f} kB with "
        f"its words, and the same tree as Python objects {p['object_bytes'] / 1e3:,.0f} kB.",
    )


def _of_pruning(report: Report) -> Iterator[Claim]:
    if turns := report.funnels.get("original", {}).get("turns"):
        before = sum(turn["before"] for turn in turns)
        left = sum(turn["alone"][LAYERS.index("equivalence")] for turn in turns)
        yield Claim(
            "Merging alone cuts nodes by 90%",
            1 - left / before >= 0.9 * (1 - _NEAR),
            f"Of {before:,} guesses at the positions of the adaptive tree, it removes "
            f"{1 - left / before:.1%} as equivalent to another.",
        )
    base, unmerged, uncached = (report._trial("original", s) for s in ("", "equivalence", "cache"))
    if not base or base.status != "done":
        return
    if unmerged and unmerged.status == "done" and not unmerged.turned_on:
        cut = 1 - base.tried / max(unmerged.tried, 1)
        yield Claim(
            "Merging cuts the search by 90%",
            cut >= 0.9 * (1 - _NEAR),
            f"After the other layers, it cuts the guesses tried by {cut:.1%}, from "
            f"{unmerged.tried:,} to {base.tried:,}; the positions searched go from "
            f"{unmerged.nodes:,} to {base.nodes:,}.",
        )
    if uncached and uncached.status != "failed" and not uncached.turned_on:
        yield Claim(
            "A cache by candidates and guess hits 60%",
            (base.hit_rate or 0) >= 0.6 * (1 - _NEAR),
            f"This cache, by candidates and guesses left, hits {base.hit_rate or 0:.1%} of "
            f"{base.lookups:,} lookups.",
        )
        speed = uncached.seconds / base.seconds
        yield Claim(
            "The cache triples the speed",
            speed >= 3 * (1 - _NEAR),
            f"It multiplies it by {'over ' * (uncached.status == 'stopped')}{speed:.1f}: "
            f"{base.seconds:.2f} s against {uncached.seconds:.2f} s.",
        )


def _of_turn_three(report: Report) -> Iterator[Claim]:
    rows = [report.row("original", strategy) for strategy in ("entropy", "frequency", "random")]
    if all(rows):
        turns = list(zip(*(row.bits_by_turn[:4] for row in rows if row), strict=False))
        leads = [entropy - max(others) for entropy, *others in turns]
        yield Claim(
            "Entropy's bits per guess pull away from random and frequency play at turn three",
            leads[2] > max(0, *leads[:2]),
            f"Its lead over the better of them on turns 1 to {len(leads)} is "
            f"{listed(f'{lead:+.2f}' for lead in leads)} bits. A strategy that learns more early "
            "has less left to learn.",
        )


def _of_old_english(report: Report, label: str) -> Iterator[Claim]:
    answers = report.lists[label]["answers"]
    adapted, fixed = report._trial(label), report._trial(label, "template")
    if adapted and fixed and adapted.status == fixed.status == "done":
        yield Claim(
            "Adapted parameters beat fixed ones on Old English, 4.17 guesses against 5.82",
            adapted.total < fixed.total,
            f"On {label}, its own template takes {adapted.total / answers:.3f} and the standard "
            f"one {fixed.total / answers:.3f}.",
        )
    if best := report._best(label):
        yield Claim(
            "312 Old English words take 4.17 guesses on average",
            None,
            f"That list is not public. A sample of {answers} takes {best.mean:.3f}.",
        )


def _near(claimed: float, measured: float) -> bool:
    return abs(claimed - measured) <= _NEAR * measured
