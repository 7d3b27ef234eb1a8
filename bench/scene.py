"""Writes a benchmark scene that any renderer can load: terrain.asc, trees.csv and views.json.

The forest is square with a fixed density, so more trees mean more land. Coordinates are metres: x east, y north, z up.
A view is x, y, z, heading (degrees clockwise from north), pitch (degrees up) and vertical field of view (degrees).
"""
import json
import math
import random
from pathlib import Path
from typing import NamedTuple

CELLS = 256
CLEARING_RADIUS = 9.0
CLUMP_TREES = 150
CLUMP_METRES = 16
VIEWS = ("ground", "canopy", "aerial", "down", "lens")


class Kind(NamedTuple):
    seed: int
    trees_per_square_metre: float
    slope: float  # each wave's height over its length
    clumped: bool = False


KINDS = {
    "rolling": Kind(1, 0.025, 1 / 90),
    "sparse": Kind(2, 0.004, 0),
    "clumped": Kind(3, 0.015, 1 / 60, clumped=True),
    "mountains": Kind(4, 0.025, 1 / 16),
}


def places(kind: Kind, side: float, rng: random.Random):
    while True:
        x, y = rng.uniform(0, side), rng.uniform(0, side)
        if kind.clumped:
            yield from ((rng.gauss(x, CLUMP_METRES), rng.gauss(y, CLUMP_METRES)) for _ in range(CLUMP_TREES))
        else:
            yield x, y


def write_scene(count: int, out: Path, name: str = "rolling") -> None:
    kind = KINDS[name]
    rng = random.Random(kind.seed)
    side = math.sqrt(count / kind.trees_per_square_metre)
    cell = side / CELLS
    waves = [(rng.uniform(0, math.tau), rng.uniform(0, math.tau), length) for length in (2900, 1700, 900)]

    def ground(x: float, y: float) -> float:
        return 300 + sum(
            length * kind.slope * math.sin((x * math.cos(angle) + y * math.sin(angle)) * math.tau / length + phase)
            for angle, phase, length in waves
        )

    out.mkdir(parents=True, exist_ok=True)
    with open(out / "terrain.asc", "w") as asc:
        asc.write(f"ncols {CELLS + 1}\nnrows {CELLS + 1}\nxllcenter 0\nyllcenter 0\ncellsize {cell:.6f}\n")
        for row in range(CELLS, -1, -1):
            asc.write(" ".join(f"{ground(col * cell, row * cell):.2f}" for col in range(CELLS + 1)) + "\n")

    eye_x, eye_y = side * 0.5, side * 0.25
    with open(out / "trees.csv", "w") as csv:
        csv.write("x,y,height_m,rotation_deg\n")
        written = 0
        for x, y in places(kind, side, rng):
            if written == count:
                break
            if math.hypot(x - eye_x, y - eye_y) > CLEARING_RADIUS and 0 <= min(x, y) and max(x, y) <= side:
                csv.write(f"{x:.2f},{y:.2f},{rng.uniform(8, 16):.1f},{rng.randrange(360)}\n")
                written += 1

    middle = ground(side / 2, side / 2)
    views = {
        "ground": [eye_x, eye_y, ground(eye_x, eye_y) + 1.7, 0, 0, 50],
        "canopy": [eye_x, eye_y, ground(eye_x, eye_y) + 60, 0, -12, 50],
        "aerial": [eye_x, 0, max(300 + side * 0.2, ground(eye_x, 0) + 60), 0, -38, 50],
        "down": [side / 2, side / 2, middle + side * 0.3, 0, -90, 50],
        "lens": [side / 2, 0, middle + side * 0.15, 0, -math.degrees(math.atan(0.3)), 8],
    }
    (out / "views.json").write_text(json.dumps({name: [round(v, 2) for v in view] for name, view in views.items()}))
