"""Draws frame time against trees as SVG: a panel for each view, both axes logarithmic."""
import math

COLOURS = ["#2e7d32", "#1565c0", "#ef6c00"]
PANEL, WIDTH, HEIGHT, LEFT, TOP = 320, 240, 240, 64, 64


def decades(values: list) -> range:
    low = math.floor(math.log10(min(values)))
    return range(low, max(math.ceil(math.log10(max(values))), low + 1) + 1)


def label(x: float, y: float, text: str, anchor: str = "middle", colour: str = "#333") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{text}</text>'


def chart(rows: list, names: dict) -> str:
    """`rows` have trees, view and a time under each key of `names`, which gives the legend."""
    views = list(dict.fromkeys(row["view"] for row in rows))
    across = decades([row["trees"] for row in rows])
    up = decades([row[key] for row in rows for key in names if row.get(key)])
    parts = [label(LEFT + 200 * i, 20, f"&#9679; {name}", "start", COLOURS[i]) for i, name in enumerate(names.values())]

    def y_at(power: float) -> float:
        return TOP + HEIGHT * (up[-1] - power) / (len(up) - 1)

    for panel, view in enumerate(views):
        left = LEFT + panel * PANEL

        def x_at(power: float) -> float:
            return left + WIDTH * (power - across[0]) / (len(across) - 1)

        parts.append(label(left + WIDTH / 2, TOP - 14, f"{view}: ms a frame"))
        parts.append(label(left + WIDTH / 2, TOP + HEIGHT + 38, "trees"))
        for power in up:
            parts.append(f'<path d="M{left} {y_at(power):.0f}h{WIDTH}" stroke="#ddd"/>')
            parts.append(label(left - 8, y_at(power) + 4, f"{10 ** power:,}", "end"))
        parts += [label(x_at(power), TOP + HEIGHT + 20, f"{10 ** power:,}") for power in across]
        for colour, key in zip(COLOURS, names):
            points = [(x_at(math.log10(row["trees"])), y_at(math.log10(row[key])))
                      for row in rows if row["view"] == view and row.get(key)]
            line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
            parts += [f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{colour}"/>' for x, y in points]
    size = f'width="{len(views) * PANEL + 24}" height="{TOP + HEIGHT + 52}"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">',
                      f'<rect {size} fill="white"/>', *parts, "</svg>\n"])
