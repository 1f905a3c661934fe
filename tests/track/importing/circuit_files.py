"""Invented lines in metres, written in the forms that maps and recordings have."""

import io
import json
import struct
import zipfile

import fitdecode
import numpy as np

from tests.track.importing.test_import import degrees


def closed(plan):
    return np.vstack([plan, plan[:1]])


def positions(plan):
    return degrees(plan)[:, ::-1].round(8).tolist()


def feature(kind, coordinates, **properties):
    return {
        "type": "Feature",
        "properties": properties,
        "geometry": {"type": kind, "coordinates": coordinates},
    }


def line_feature(plan, **properties):
    return feature("LineString", positions(plan), **properties)


def collection(*features, **members):
    return json.dumps({"type": "FeatureCollection", **members, "features": features})


def coordinates(plan, comma=",", between=" "):
    return (
        f"<coordinates>\n{between.join(f'{x}{comma}{y}{comma}0' for x, y in positions(plan))}\n</coordinates>"
    )


def placemark(shape, name=""):
    return f"<Placemark><name>{name}</name><description><![CDATA[<b>é</b>]]></description>{shape}</Placemark>"


def path_mark(plan, name="", **style):
    return placemark(f"<LineString><tessellate>1</tessellate>{coordinates(plan, **style)}</LineString>", name)


def ring_of(side, plan):
    return f"<{side}BoundaryIs><LinearRing>{coordinates(closed(plan))}</LinearRing></{side}BoundaryIs>"


def gx_track(plan):
    coords = "".join(f"<gx:coord>{x} {y} 0</gx:coord>\n" for x, y in positions(plan))
    return f"<gx:Track><when>2020-01-01T00:00:00Z</when><gx:coord/>{coords}</gx:Track>"


def kml(*placemarks):
    pin = placemark("<Point><coordinates>7.1,50.1,0</coordinates></Point>", "Start")
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2">'
        f"<Document><name>Map</name>{pin}<Folder><Folder>{''.join(placemarks)}</Folder></Folder></Document></kml>"
    )


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method, compresslevel=1) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def tcx(*laps):
    def point(x, y):
        place = f"<LatitudeDegrees>{y}</LatitudeDegrees><LongitudeDegrees>{x}</LongitudeDegrees>"
        return f"<Trackpoint><Position>{place}</Position><AltitudeMeters>80</AltitudeMeters></Trackpoint>\n"

    pulse = "<Trackpoint><HeartRateBpm><Value>90</Value></HeartRateBpm></Trackpoint>"
    tracks = (
        f"<Lap><Track>{pulse}{''.join(point(*each) for each in positions(lap))}</Track></Lap>" for lap in laps
    )
    return (
        '\n  <?xml version="1.0"?>\n<TrainingCenterDatabase xmlns="urn:tcx"><Activities>'
        f"<Activity><Id>Monday</Id>{''.join(tracks)}</Activity></Activities></TrainingCenterDatabase>"
    )


def gpx_tracks(*tracks):
    """Each track is a list of segments."""

    def segment(plan):
        points = "".join(f'<trkpt lat="{y}" lon="{x}"/>\n' for x, y in positions(plan))
        return f"<trkseg>\n{points}</trkseg>"

    return "<gpx>" + "".join(f"<trk>{''.join(map(segment, track))}</trk>" for track in tracks) + "</gpx>"


def fit(rows):
    """A FIT file of records. Each row is a latitude and a longitude, or None for no fix, and a height."""
    body = struct.pack("<BBBHB9B", 0x40, 0, 0, 20, 3, 0, 4, 0x85, 1, 4, 0x85, 2, 2, 0x84)
    for north, east, height in rows:
        place = (2**31 - 1 if each is None else round(each * 2**31 / 180) for each in (north, east))
        body += struct.pack("<BiiH", 0, *place, round((height + 500) * 5))
    content = struct.pack("<BBHI4s", 12, 0x10, 2100, len(body), b".FIT") + body
    return content + struct.pack("<H", fitdecode.utils.compute_crc(content))


def vbo(plan, heights, start=None):
    def minutes(place):
        north, east = degrees(np.array([place]))[0]
        return f"{north * 60:+012.5f}", f"{-east * 60:+012.5f}"

    timing = (
        "" if start is None else f"[laptiming]\nStart {' '.join(minutes(start)[::-1] * 2)} ¬ Start / Finish\n"
    )
    rows = (
        f"012 {120000 + at / 10:.2f} {' '.join(minutes(place))} 080.000 {height:+09.2f}"
        for at, (place, height) in enumerate(zip(plan, heights, strict=True))
    )
    return (
        "File created on 01/05/2024 at 12:00:00\n\n[header]\nsatellites\ntime\nlatitude\nlongitude\n\n"
        f"{timing}\n[column names]\nsats time lat long velocity height\n\n[data]\n"
        "000 115959.90 +00000.00000 +00000.00000 000.000 +00000.00\n" + "\n".join(rows) + "\n012 1200"
    )
