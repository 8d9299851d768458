"""The comparison as files for a paper."""

from pathlib import Path

import pandas as pd
from matplotlib import rc_context
from matplotlib.figure import Figure

from clf_core.course.run import EXPORTS
from clf_core.course.theme import INK
from clf_core.course.typing.figures import SCHEME_COLOURS
from clf_core.course.typing.tables import scheme_of
from clf_core.support.outputs import write_output, writing


def export_comparison(table: pd.DataFrame, folder: Path, title: str = "") -> tuple[str, ...]:
    """`table` is from `compare`, and each file carries the `title`. Returns the files' names."""
    table = table.rename_axis("system")
    noted = table.assign(note=title) if title else table
    write_output(folder / EXPORTS[0], noted.to_csv(float_format="%.2f"))
    latex = table.reset_index().to_latex(
        index=False, float_format="%.1f", na_rep="", escape=True, caption=title or None
    )
    write_output(folder / EXPORTS[1], latex)
    # plotly needs a browser to write a picture, and matplotlib does not.
    with rc_context({"text.parse_math": False, "svg.hashsalt": "clf", "pdf.fonttype": 42}):
        figure = Figure(figsize=(6.5, 0.9 + 0.3 * len(table)), layout="constrained")
        axes, schemes = figure.subplots(), table.index.map(scheme_of)
        for scheme, rows in table.reset_index().groupby(schemes, sort=False):
            errors = [(rows["F1"] - rows["low"]).clip(0), (rows["high"] - rows["F1"]).clip(0)]
            colour = SCHEME_COLOURS[str(scheme)]
            axes.barh(rows.index, rows["F1"], xerr=errors, color=colour, ecolor=INK, label=scheme)
        for row, (f1, high) in enumerate(zip(table["F1"], table["high"], strict=True)):
            axes.text(high + 1, row, f"{f1:.1f}", va="center", fontsize=9)
        axes.set_yticks(range(len(table)), table.index)
        axes.set(xlabel="best-effort F1 (%), with its 95% interval", xlim=(0, 108), title=title)
        axes.invert_yaxis()
        axes.spines[["top", "right"]].set_visible(False)
        figure.legend(loc="outside lower center", ncols=3, frameon=False)
        for name, date in zip(EXPORTS[2:], ("Date", "CreationDate"), strict=True):
            with writing(folder / name) as draft:
                figure.savefig(draft, format=name[-3:], metadata={date: None})
    return EXPORTS
