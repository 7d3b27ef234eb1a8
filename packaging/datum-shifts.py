#!/usr/bin/env python3
"""Prints src/main/resources/flywood/crs/datum-shifts.tsv.

proj4j knows one shift to WGS 84 for each datum, or none, where PROJ chooses among several by the place. This fits a Helmert
shift to each of PROJ's operations, and lists the codes for which proj4j's own shift is not good enough.

It needs Debian's proj-bin, python3-gdal and python3-numpy. Usage: datum-shifts.py proj4j-epsg.jar
"""
import itertools
import re
import sqlite3
import subprocess
import sys
import zipfile

import numpy as np
from osgeo import gdal, osr

TOLERANCE_METERS = 5
WGS84 = (6378137, 6356752.314245)
SECOND = np.radians(1 / 3600)


def geocentric(degrees, axes):
    lon, lat = np.radians(degrees).T
    ratio = (axes[1] / axes[0]) ** 2
    radius = axes[0] / np.sqrt(1 - (1 - ratio) * np.sin(lat) ** 2)
    return np.stack([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), ratio * np.sin(lat)], 1) * radius[:, None]


def lattice(box):
    west, south, east, north = box
    east += 360 * (east < west)
    lons = (np.linspace(west, east, 7)[1:-1] + 180) % 360 - 180
    return np.array(list(itertools.product(lons, np.linspace(south, north, 7)[1:-1])))


def equations(degrees, axes):
    """For each point, how far east, north and up each of the seven parameters moves it."""
    rows = []
    for (lon, lat), (x, y, z) in zip(np.radians(degrees), geocentric(degrees, axes)):
        up = np.array([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])
        east = np.array([-np.sin(lon), np.cos(lon), 0])
        turns = np.array([[0, z, -y], [-z, 0, x], [y, -x, 0]]) * SECOND
        moves = np.hstack([np.eye(3), turns, np.array([[x], [y], [z]]) / 1e6])
        rows.append((np.array([east, np.cross(up, east), up]), moves))
    return rows


def fit(box, operation, axes, splits=3):
    """Boxes with their shifts: of three parameters if they are good to 5 cm, or of seven, or else of each quarter."""
    before = lattice(box)
    after = operation(before)
    known = np.isfinite(after).all(1)
    if known.sum() < 4:
        return []
    weights = np.array([1, 1, 0.001])  # Heights hardly count.
    rows = equations(before[known], axes)
    gaps = geocentric(after[known], WGS84) - geocentric(before[known], axes)
    matrix = np.vstack([weights[:, None] * (local @ moves) for local, moves in rows])
    wanted = np.hstack([weights * (local @ gap) for (local, _), gap in zip(rows, gaps)])
    for count in 3, 7:
        shift = np.linalg.lstsq(matrix[:, :count], wanted, rcond=None)[0]
        error = np.abs(matrix[:, :count] @ shift - wanted).max()
        if error < 0.05:
            break
    west, south, east, north = box
    if error > TOLERANCE_METERS / 2 and splits > 0 and west < east:
        lon, lat = round((west + east) / 2, 2), round((south + north) / 2, 2)
        quarters = (west, south, lon, lat), (lon, south, east, lat), (west, lat, lon, north), (lon, lat, east, north)
        return [region for quarter in quarters for region in fit(quarter, operation, axes, splits - 1)]
    return [(box, [round(value, 2 if i < 3 else 4) + 0 for i, value in enumerate(shift)])]


def contains(box, lon, lat):
    return (lon - box[0]) % 360 <= box[2] - box[0] + 360 * (box[2] < box[0]) and box[1] <= lat <= box[3]


def regions(code):
    """The boxes and shifts of a geographic system, with the one that PROJ prefers first."""
    system = load("EPSG:" + code)
    axes = system.GetSemiMajor(), system.GetSemiMinor()
    unit = np.degrees(system.GetAngularUnits())
    meridian = float(system.GetAttrValue("PRIMEM", 1))
    order = 1 if system.GetAxisOrientation(None, 0) == osr.OAO_East else -1
    command = f"projinfo -s EPSG:{code} -t EPSG:4326 --spatial-test intersects --grid-check discard_missing"
    text = subprocess.run(command.split() + ["-o", "PROJ,WKT2:2019", "--single-line"], capture_output=True, text=True)
    found = []
    for operation in text.stdout.split("Operation No.")[1:]:
        title = operation.split("\n")[2]
        pipeline = re.search(r"^\+proj=.*", operation, re.M)
        boxes = re.findall(r"BBOX\[(.*?)]", operation)
        if not pipeline or not boxes or "allpark" in title or "t_epoch" in pipeline[0]:
            continue
        south, west, north, east = map(float, boxes[-1].split(","))
        options = osr.CoordinateTransformationOptions()
        options.SetOperation(pipeline[0])
        transform = osr.CoordinateTransformation(None, None, options)
        if transform is None or transform.this is None:
            continue

        def to_wgs84(degrees):
            return np.array(transform.TransformPoints((degrees - [meridian, 0])[:, ::order] / unit))[:, 1::-1]

        accuracy = re.search(r", ([\d.]+) m,", title)
        offshore = re.search(r"- offshore", title) is not None and len(found) > 0
        rank = offshore, float(accuracy[1]) if accuracy else np.inf
        found += [(rank, region) for region in fit((west, south, east, north), to_wgs84, axes)]
    kept = []
    for _, (box, shift) in sorted(found, key=lambda ranked: ranked[0]):
        add_unless_hidden(kept, box, shift)
    return axes, kept


def add_unless_hidden(choices, box, shift):
    corners = list(itertools.product(box[::2], box[1::2]))
    if not any(all(contains(better, *point) for point in [*corners, *lattice(box)]) for better, _ in choices):
        choices.append((box, shift))


def worst_error(definition, area, axes, choices):
    stated = re.search(r"towgs84=(\S+)", load(definition).ExportToProj4() + definition)
    own = np.array(stated[1].split(","), float) if stated else []
    points = lattice(area)
    worst = 0
    for point, (local, moves) in zip(points, equations(points, axes)):
        unshifted = geocentric([point], WGS84)[0] - geocentric([point], axes)[0]
        best = next((shift for box, shift in choices if contains(box, *point)), choices[0][1])
        ends = [moves[:, : len(shift)] @ shift if len(shift) else unshifted for shift in (own, best)]
        worst = max(worst, np.hypot(*(local @ (ends[0] - ends[1]))[:2]))
    return worst


def area_of(system):
    use = system.GetAreaOfUse()
    return use.west_lon_degree, use.south_lat_degree, use.east_lon_degree, use.north_lat_degree


def is_slight(shift):
    return all(abs(value) < limit for value, limit in zip(shift, [2, 2, 2, 0.1, 0.1, 0.1]))


def names_of(datum, database):
    """In lower-case letters and digits, and without ESRI's prefix."""
    query = """select name from geodetic_datum where auth_name = 'EPSG' and code = :code union
        select alt_name from alias_name where table_name = 'geodetic_datum' and auth_name = 'EPSG' and code = :code"""
    return sorted({re.sub("^d_|[^a-z0-9]", "", name.lower()) for name, in database.execute(query, {"code": datum})})


def load(text):
    system = osr.SpatialReference()
    system.SetFromUserInput(text)
    return system


def main():
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    gdal.SetConfigOption("OSR_USE_NON_DEPRECATED", "NO")
    database = sqlite3.connect(f"file:{osr.GetPROJSearchPaths()[-1]}/proj.db?mode=ro", uri=True)
    systems = "select code, datum_code from geodetic_crs where auth_name = 'EPSG' and type = 'geographic 2D'"
    datum_codes = {str(code): datum for code, datum in database.execute(systems)}
    datums = {code: regions(code) for code in datum_codes}
    users = {code: set() for code in datum_codes}
    for authority in "EPSG", "ESRI":
        register = zipfile.ZipFile(sys.argv[1]).read("proj4/nad/" + authority.lower()).decode("latin-1")
        for code, definition in re.findall(r"^<(\d+)> *(\+.*?) *<>", register, re.M):
            system = load(f"{authority}:{code}")
            if system.GetAuthorityName("GEOGCS") != "EPSG" or not system.GetAreaOfUse():
                continue
            base = system.GetAuthorityCode("GEOGCS")
            if base not in datums or not datums[base][1]:
                continue
            # Wherever else the system is used, PROJ knows no shift and applies none.
            add_unless_hidden(datums[base][1], area_of(system), [])
            if worst_error(definition, area_of(system), *datums[base]) > TOLERANCE_METERS:
                users[base].add(int(code))
    print("# Written by packaging/datum-shifts.py, from PROJ %d.%d." % (osr.GetPROJVersionMajor(), osr.GetPROJVersionMinor()))
    print("# Each line is a geographic system, its datum's names, the codes that need its shifts, and the shifts, best first:")
    print("# west, south, east and north in degrees, and the three or seven numbers of +towgs84, or none.")
    for base in sorted(users, key=int):
        if not users[base] and all(is_slight(shift) for _, shift in datums[base][1]):
            continue
        shifts = [",".join("%.10g" % value for value in (*box, *shift)) for box, shift in datums[base][1]]
        print(base, " ".join(names_of(datum_codes[base], database)), " ".join(map(str, sorted(users[base]))), *shifts, sep="\t")


main()
