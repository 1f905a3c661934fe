"""Invented lines in metres, written in the forms that maps and recordings have."""

import io
import json
import zipfile

import numpy as np

from tests.track.test_import import degrees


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
