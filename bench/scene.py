"""Writes a benchmark scene that any renderer can load: terrain.asc, trees.csv and views.json.

The forest is square with 250 trees a hectare, so more trees mean more land. Coordinates are metres:
x east, y north, z up. A view is x, y, z, heading (degrees clockwise from north), pitch (degrees up).
"""
import json
import math
import random
from pathlib import Path

TREES_PER_SQUARE_METRE = 0.025
CELLS = 256
CLEARING_RADIUS = 9.0


def write_scene(count: int, out: Path, seed: int = 1) -> None:
    rng = random.Random(seed)
    side = math.sqrt(count / TREES_PER_SQUARE_METRE)
    cell = side / CELLS
    waves = [(rng.uniform(0, math.tau), rng.uniform(0, math.tau), length) for length in (2900, 1700, 900)]

    def ground(x: float, y: float) -> float:
        return 300 + sum(
            length / 90 * math.sin((x * math.cos(angle) + y * math.sin(angle)) * math.tau / length + phase)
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
        while written < count:
            x, y = rng.uniform(0, side), rng.uniform(0, side)
            if math.hypot(x - eye_x, y - eye_y) > CLEARING_RADIUS:
                csv.write(f"{x:.2f},{y:.2f},{rng.uniform(8, 16):.1f},{rng.randrange(360)}\n")
                written += 1

    views = {
        "ground": [eye_x, eye_y, ground(eye_x, eye_y) + 1.7, 0, 0],
        "canopy": [eye_x, eye_y, ground(eye_x, eye_y) + 60, 0, -12],
        "aerial": [eye_x, 0, 300 + side * 0.2, 0, -38],
    }
    (out / "views.json").write_text(json.dumps({name: [round(v, 2) for v in view] for name, view in views.items()}))
