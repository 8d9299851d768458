"""The evidence about two labels, in words."""

from clf_core.suggestions.pairs import Pairs
from clf_core.suggestions.suggestion import Evidence


def evidence_between(pairs: Pairs, a: int, b: int) -> list[Evidence]:
    """What was measured between label `a`, called "it", and label `b`."""
    ours, theirs = pairs.labels[a], pairs.labels[b]
    seen, said = pairs.mentions, pairs.wording
    found = []

    def add(name: str, value: float, text: str) -> None:
        found.append(Evidence(name, float(value), text))

    if pairs.under[a, b]:
        add("filed under", 1, f"{ours.corpus} itself files it under {theirs.name}")
    if seen.mentions[a] and seen.mentions[b]:
        if ours.corpus != theirs.corpus:
            forth, back = seen.called[a, b], seen.called[b, a]
            add(
                "called",
                forth,
                f"{theirs.corpus}'s classifier calls {forth:.0%} of its mentions {theirs.name}",
            )
            add(
                "called back",
                back,
                f"{ours.corpus}'s classifier calls {back:.0%} of the mentions of {theirs.key} "
                f"{ours.name}",
            )
            if known := seen.known_forms[a, b]:
                share = seen.shared_forms[a, b] / known
                add(
                    "shared forms",
                    share,
                    f"{theirs.corpus} marks {known:.0f} of its surface forms too, "
                    f"{share:.0%} of them as {theirs.name}",
                )
        cosine = seen.centres[a, b]
        add("mentions", cosine, f"its mentions and those of {theirs.key} have cosine {cosine:.2f}")
    cosine = said.names[a, b]
    add("names", cosine, f"its name and that of {theirs.key} have cosine {cosine:.2f}")
    if pairs.defined[a] and pairs.defined[b]:
        cosine = said.definitions[a, b]
        add(
            "definitions",
            cosine,
            f"its definition and that of {theirs.key} have cosine {cosine:.2f}",
        )
    return found


def support(pairs: Pairs, a: int) -> Evidence:
    count = float(pairs.mentions.mentions[a])
    if not count:
        return Evidence("support", 0, "it has no mentions, so only its wording counts")
    return Evidence("support", count, f"it has {count:,.0f} mention{'s' * (count != 1)} to go by")
