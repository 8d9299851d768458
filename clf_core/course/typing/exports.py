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

_FOR_A_PAPER = {"mean over corpora": "Mean F1", "fine precision": "Fine P", "fine recall": "Fine R"}
_AS_LATEX = {ord(mark): f"\\{mark}" for mark in "&%$#_{}"}
_AS_LATEX |= {ord(mark): rf"\symbol{{{ord(mark)}}}" for mark in "\\~^"}


def export_comparison(
    table: pd.DataFrame, folder: Path, title: str = "", description: str = ""
) -> tuple[str, ...]:
    """`table` is from `compare`. Returns the names of the files.

    Each of them carries the `title`, and the LaTeX table has the `description` in its caption too.
    """
    table = table.rename_axis("system")
    noted = table.assign(note=title) if title else table
    write_output(folder / EXPORTS[0], noted.to_csv(float_format="%.2f"))
    write_output(folder / EXPORTS[1], _latex(table, f"{description} {title}".strip()))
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


def _latex(table: pd.DataFrame, note: str) -> str:
    """A table for the package booktabs, with the systems grouped by what they are told."""
    measures = {name: heading for name, heading in _FOR_A_PAPER.items() if name in table}
    caption = f"Best-effort F1 (%) on the pooled test mentions. {note}".strip()
    lines = [
        r"\begin{table}",
        r"\centering\small",
        rf"\caption{{{caption.translate(_AS_LATEX)}}}",
        r"\label{tab:comparison}",
        rf"\begin{{tabular}}{{lr{'r' * len(measures)}}}",
        r"\toprule",
        " & ".join(["System", "F1", *measures.values()]) + r" \\",
    ]
    for scheme, rows in table.groupby(table.index.map(scheme_of), sort=False):
        group = rf"\emph{{{str(scheme).capitalize()}}}"
        lines += [r"\midrule", rf"\multicolumn{{{len(measures) + 2}}}{{l}}{{{group}}} \\"]
        for system, row in rows.iterrows():
            spread = rf" $\pm$ {row['sd over seeds']:.1f}" if "sd over seeds" in row else ""
            others = ("--" if pd.isna(row[name]) else f"{row[name]:.1f}" for name in measures)
            cells = str(system).translate(_AS_LATEX), f"{row['F1']:.1f}{spread}", *others
            lines.append(rf"\quad {' & '.join(cells)} \\")
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}", r"\end{table}", ""])
