"""Drawing results. This is the only module that needs matplotlib, and only when it draws."""

from importlib.util import find_spec
from itertools import cycle
from math import ceil
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Any, NamedTuple

from .result import Curve, Panel, Result, RouteMap

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# After Okabe and Ito's colours for colour-blind readers, without those that fade on white or black.
COLOURS = ["#2f8fd0", "#d55e00", "#009e73", "#cc79a7", "#c99700"]
MARKERS = "os^Dv"
WIDTH = 6.4
LEGEND: dict[str, Any] = {"frameon": False, "loc": "lower center", "bbox_to_anchor": (0.5, 1)}


def check_can_plot(path: str | Path) -> None:
    """Raise now what `save` would otherwise raise after the work is done."""
    if Path(path).suffix.lower() not in (".svg", ".png"):
        raise ValueError(f"cannot draw {path}: a picture's name must end in .svg or .png")
    if find_spec("matplotlib") is None:
        raise ValueError("drawing needs matplotlib, the `plot` extra: pip install matplotlib")


def save(result: Result, path: str | Path) -> None:
    """Draw a result, with its title, into an SVG or a PNG file."""
    check_can_plot(path)
    figure = draw(result)
    figure.suptitle(fill(result.title, 64))
    write(figure, path)


def write(figure: "Figure", path: str | Path) -> None:
    from matplotlib import rc_context

    with rc_context({"svg.hashsalt": "td_reference"}):  # the same result gives the same file
        figure.savefig(path, dpi=150, metadata={"Date": None})


def draw(result: Result) -> "Figure":
    """A matplotlib figure of the result. Bands reach two standard errors to each side."""
    from matplotlib.figure import Figure

    count = len(result.panels)
    heights = [4.2 if count == 1 else max(5.6 / count, 1.8)] * count
    if result.routes:
        heights.append(0.4 + 5.2 * len(result.routes.grid) / len(result.routes.grid[0]))
    figure = Figure(figsize=(WIDTH, sum(heights)), layout="constrained")
    axes = figure.subplots(len(heights), squeeze=False, height_ratios=heights)[:, 0]
    legend = None
    for ax, panel in zip(axes, result.panels, strict=False):
        draw_panel(ax, result, panel)
        entries = {label: h for h, label in zip(*ax.get_legend_handles_labels(), strict=True)}
        if legend != list(entries):
            legend = list(entries)
            ax.legend(entries.values(), legend, ncols=legend_columns(legend), **LEGEND)
    axes[count - 1].set_xlabel(result.x_label)
    if result.routes:
        draw_routes(axes[-1], result.routes)
    return figure


def legend_columns(labels: list[str]) -> int:
    fit = max(1, 84 // (max(map(len, labels)) + 7))
    rows = ceil(len(labels) / fit)
    return ceil(len(labels) / rows)


def draw_panel(ax: "Axes", result: Result, panel: Panel) -> None:
    x = [at.replace(" ", "\n") if isinstance(at, str) else at for at in result.x]
    looks = cycle(zip(COLOURS, MARKERS, strict=True))
    for curve in panel.curves:
        if curve.style == "exact":
            ax.plot(x, curve.mean, ":", color="black", linewidth=1.3, label=curve.label)
        elif curve.style == "arrows":
            draw_arrows(ax, x, panel.curves[0], curve)
        else:
            draw_curve(ax, x, curve, *next(looks))
    ax.set(ylabel=panel.y_label, facecolor="none")
    if panel.scale != "linear":
        ax.set_yscale("symlog", linthresh=0.001)  # unlike "log", it takes negative values
        ax.yaxis.get_major_locator().set_params(subs=(1, 3))  # type: ignore[call-arg]
        ax.yaxis.set_major_formatter(lambda y, _: f"{y:,g}".replace("-", "−"))
    if panel.limits:
        ax.set_ylim(*panel.limits)
    if result.log_x:
        ax.set_xscale("log")
        ax.xaxis.set_major_formatter("{x:,g}")
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(color="black", alpha=0.1)


def draw_curve(ax: "Axes", x: list[Any], curve: Curve, colour: str, marker: str) -> None:
    """Markers tell the curves apart where colour does not."""
    line = {"line": "-", "dashed": "--"}.get(curve.style, "none")
    every = len(x) // 8 if len(x) > 20 else 1
    ax.plot(
        x, curve.mean, linestyle=line, color=colour, linewidth=1.5 if len(x) < 300 else 0.9,
        marker=marker, markersize=4.5, markevery=every, label=curve.label,
    )  # fmt: skip
    low, high = (
        [mean + sign * 2 * se for mean, se in zip(curve.mean, curve.se, strict=True)]
        for sign in (-1, 1)
    )
    if curve.style == "points":
        ax.vlines(x, low, high, color=colour)
    else:
        ax.fill_between(x, low, high, color=colour, alpha=0.25, linewidth=0)


def draw_arrows(ax: "Axes", x: list[Any], before: Curve, after: Curve) -> None:
    ax.plot(x, before.mean, "o", color="black", markersize=4)
    ax.plot(x, after.mean, "_", color=COLOURS[1], markersize=16, label=f"after {after.label}")
    arrow = {"arrowstyle": "-|>", "color": COLOURS[1], "linewidth": 1.5, "shrinkB": 0}
    for at, old, new in zip(x, before.mean, after.mean, strict=True):
        if new != old:
            ax.annotate("", (at, new), (at, old), arrowprops=arrow)


def draw_routes(ax: "Axes", routes: RouteMap) -> None:
    rows, columns = len(routes.grid), len(routes.grid[0])
    ax.hlines([r - 0.5 for r in range(rows + 1)], -0.5, columns - 0.5, color="black", alpha=0.25)
    ax.vlines([c - 0.5 for c in range(columns + 1)], -0.5, rows - 0.5, color="black", alpha=0.25)
    for r, row in enumerate(routes.grid):
        for c, mark in enumerate(row):
            if mark in "SG":
                ax.text(c - 0.45, r - 0.42, mark, weight="bold", va="top")
        if "C" in row:
            left, right = row.index("C") - 0.5, row.rindex("C") + 0.5
            ax.fill_between([left, right], r - 0.5, r + 0.5, color="black", alpha=0.15, linewidth=0)
            ax.text((left + right) / 2, r, "The cliff", ha="center", va="center")
    for i, (label, route) in enumerate(routes.routes.items()):
        shift = 0.16 * (i - (len(routes.routes) - 1) / 2)  # shared cells show every route
        ax.plot(
            [c + shift for _, c in route], [r - shift for r, _ in route],
            color=COLOURS[i], marker=MARKERS[i], markersize=4.5, label=label,
        )  # fmt: skip
    ax.set(ylim=(rows - 0.45, -0.55), xlim=(-0.55, columns - 0.45), aspect="equal", frame_on=False)
    ax.set(xticks=[], yticks=[])
    if any(routes.wind):
        ax.set_xticks(range(columns), map(str, routes.wind))
        ax.set_xlabel("Upward wind")
        ax.tick_params(length=0)
    ax.legend(ncols=legend_columns(list(routes.routes)), **LEGEND)


class Comparison(NamedTuple):
    """Someone's curve, `y`, beside the reference's `mean` and the band from `low` to `high`."""

    title: str
    x_label: str
    y_label: str
    x: list[float]
    y: list[float]
    mean: list[float]
    low: list[float]
    high: list[float]


def draw_comparisons(comparisons: list[Comparison]) -> "Figure":
    from matplotlib.figure import Figure

    figure = Figure(figsize=(WIDTH, 1 + 2.6 * len(comparisons)), layout="constrained")
    axes = figure.subplots(len(comparisons), squeeze=False)[:, 0]
    for ax, c in zip(axes, comparisons, strict=True):
        ax.fill_between(c.x, c.low, c.high, color=COLOURS[0], alpha=0.25, linewidth=0, label="band")
        ax.plot(c.x, c.mean, color=COLOURS[0], label="reference")
        ax.plot(c.x, c.y, ".-", color="black", linewidth=1, label="yours")
        outside = [i for i, y in enumerate(c.y) if not c.low[i] <= y <= c.high[i]]
        marked = [c.x[i] for i in outside], [c.y[i] for i in outside]
        ax.plot(*marked, "X", color=COLOURS[1], label="outside the band")
        ax.set(title=c.title, xlabel=c.x_label, ylabel=c.y_label)
        ax.spines[["top", "right"]].set_visible(False)
    figure.legend(
        *axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=4, frameon=False
    )
    return figure
