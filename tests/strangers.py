"""Writes glTF files as other people's tools do, and vehicles in the forms that downloads come in.

Shapes are the corners of their triangles, in glTF's axes: Y is up, and a vehicle's nose is along +Z.
"""

import base64
import io
import json
import struct
from urllib.parse import quote

import numpy as np
from PIL import Image

COMPONENTS = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "uint32": 5125, "float32": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
CORNERS = {"fl": (1, 1), "fr": (-1, 1), "rl": (1, -1), "rr": (-1, -1)}
"""The sign of each wheel's x and z."""


class Gltf:
    def __init__(self):
        self.document = {"asset": {"version": "2.0"}, "scene": 0}
        self.data, self.files = b"", {}

    def add(self, table, entry):
        self.document.setdefault(table, []).append(entry)
        return len(self.document[table]) - 1

    def view(self, content, **more):
        start, self.data = len(self.data), self.data + content + bytes(-len(content) % 4)
        return self.add("bufferViews", {"buffer": 0, "byteOffset": start, "byteLength": len(content), **more})

    def accessor(self, values, kind="float32", **more):
        values = np.asarray(values).astype(kind).reshape(len(values), -1)
        entry = {"componentType": COMPONENTS[kind], "count": len(values), "type": TYPES[values.shape[1]]}
        return self.add("accessors", {"bufferView": self.view(values.tobytes()), **entry, **more})

    def texture(self, pixels, file=None, **sampler):
        content = io.BytesIO()
        Image.fromarray(np.array(pixels, np.uint8)).save(content, "png")
        if file:
            self.files[file], image = content.getvalue(), {"uri": quote(file)}
        else:
            image = {"bufferView": self.view(content.getvalue()), "mimeType": "image/png"}
        entry = {"source": self.add("images", image), "sampler": self.add("samplers", sampler)}
        return {"index": self.add("textures", entry)}

    def material(self, name, colour=(1, 1, 1), texture=None, roughness=0.9, **more):
        surface = {"baseColorFactor": [*colour, 1][:4], "roughnessFactor": roughness}
        surface |= {"baseColorTexture": texture} if texture else {}
        return self.add("materials", {"name": name, "pbrMetallicRoughness": surface, **more})

    def primitive(self, shape, material=None, uv=None):
        points = np.reshape(shape, (-1, 3))
        entry = {"attributes": {"POSITION": self.accessor(points)}}
        if uv is not None:
            entry["attributes"]["TEXCOORD_0"] = self.accessor(np.broadcast_to(uv, (len(points), 2)))
        return entry if material is None else entry | {"material": material}

    def node(self, name, *primitives, **more):
        entry = {key: np.asarray(value).tolist() for key, value in more.items()}
        entry |= {"mesh": self.add("meshes", {"primitives": list(primitives)})} if primitives else {}
        return self.add("nodes", entry | ({"name": name} if name else {}))

    def roots(self):
        children = {child for node in self.document["nodes"] for child in node.get("children", ())}
        return [index for index in range(len(self.document["nodes"])) if index not in children]

    def under(self, name, **transform):
        """Puts all of it under a new root."""
        self.node(name, children=self.roots(), **transform)
        return self

    def save(self, path, buffer=None):
        """A .gltf has its buffer inside, unless that is given a name."""
        entry, files = {"byteLength": len(self.data)}, dict(self.files)
        if buffer:
            entry["uri"], files[buffer] = quote(buffer), self.data
        elif path.suffix == ".gltf":
            entry["uri"] = "data:application/octet-stream;base64," + base64.b64encode(self.data).decode()
        text = json.dumps({"scenes": [{"nodes": self.roots()}], "buffers": [entry]} | self.document).encode()
        if path.suffix == ".glb":
            text += b" " * (-len(text) % 4)
            chunks = struct.pack("<I4s", len(text), b"JSON") + text
            chunks += struct.pack("<I4s", len(self.data), b"BIN\0") + self.data
            text = struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
        for name, content in (files | {path.name: text}).items():
            (path.parent / name).parent.mkdir(parents=True, exist_ok=True)
            (path.parent / name).write_bytes(content)
        return path


def prism(outline, width, at=(0, 0, 0)):
    """Of a convex outline of z and y, anticlockwise, along X."""
    left, right = (np.array([(x, y, z) for z, y in outline]) + at for x in (width / 2, -width / 2))
    faces = []
    for now in range(len(outline)):
        then = (now + 1) % len(outline)
        faces += [(left[now], left[then], right[then]), (left[now], right[then], right[now])]
        if now and then:
            faces += [(left[0], left[then], left[now]), (right[0], right[now], right[then])]
    return np.array(faces)


def box(size, at=(0, 0, 0)):
    x, y, z = np.divide(size, 2)
    return prism([(-z, -y), (z, -y), (z, y), (-z, y)], 2 * x, at)


def disc(radius, width, at=(0, 0, 0), sides=16):
    turns = (np.arange(sides) / sides - 0.25) * 2 * np.pi
    return prism(radius * np.column_stack([np.cos(turns), np.sin(turns)]), width, at)


def about(axis, degrees):
    """A quaternion as glTF has it."""
    half = np.radians(degrees) / 2
    return [*(np.eye(3)["xyz".index(axis)] * np.sin(half)), np.cos(half)]


def hubs(track=1.5, wheelbase=2.6, radius=0.33):
    return {name: np.array((x * track / 2, radius, z * wheelbase / 2)) for name, (x, z) in CORNERS.items()}


BODY = np.concatenate(
    [
        prism([(-2.1, 0.45), (2.1, 0.45), (2.1, 0.75), (1.0, 0.92), (-2.1, 0.92)], 1.7),
        box((1.4, 0.05, 1.5), (0, 1.375, -0.5)),
    ]
)
WINDOWS = prism([(-1.8, 0.92), (0.9, 0.92), (0.25, 1.35), (-1.25, 1.35)], 1.4)
TYRE = disc(0.33, 0.22)
RIM = np.concatenate([box((0.25, 0.42, 0.07)), box((0.25, 0.07, 0.42))])
"""With these, a saloon that is 4.2 m long, 1.75 m wide and 1.4 m high."""


def kit(names=("wheel-front-left", "wheel-front-right", "wheel-back-left", "wheel-back-right")):
    """As in a kit of toy cars: one palette in a folder, mirrored wheels, and a body that is named so."""
    gltf = Gltf()
    palette = [[(30, 90, 220)] * 4 + [(170, 215, 240)] * 4 + [(40, 40, 45)] * 4 + [(220, 220, 225)] * 4] * 4
    colours = gltf.material("colormap", texture=gltf.texture(palette, "Textures/color map.png"))

    def coloured(shape, column):
        return gltf.primitive(shape, colours, ((column + 0.5) / 4, 0.5))

    gltf.node("body", coloured(BODY, 0), coloured(WINDOWS, 1))
    for name, hub in zip(names, hubs().values(), strict=True):
        gltf.node(name, coloured(TYRE, 2), coloured(RIM, 3), translation=hub, scale=(np.sign(hub[0]), 1, 1))
    return gltf


def plain_materials(gltf, **more):
    colours = {
        "Red": (0.7, 0.01, 0.02),
        "Windows": (0.02, 0.03, 0.05),
        "Black": (0.02,) * 3,
        "Grey": (0.6,) * 3,
    }
    return [gltf.material(name, colour, **more) for name, colour in colours.items()]


def merged(shape=lambda each: each):
    """One node, with one primitive for each material and no telling names."""
    gltf = Gltf()
    tyres, rims = (np.concatenate([each + hub for hub in hubs().values()]) for each in (TYRE, RIM))
    shapes = zip((BODY, WINDOWS, tyres, rims), plain_materials(gltf), strict=True)
    gltf.node("Object_1", *(gltf.primitive(shape(each), material) for each, material in shapes))
    return gltf


def one_rear_axle():
    """Every origin is the model's, and both rear wheels are in one node."""
    gltf, at = Gltf(), hubs()
    red, glass, black, grey = plain_materials(gltf)
    gltf.node("Car", gltf.primitive(BODY, red), gltf.primitive(WINDOWS, glass))
    for name, corners in (
        ("FrontLeftWheel", ["fl"]),
        ("FrontRightWheel", ["fr"]),
        ("BackWheels", ["rl", "rr"]),
    ):
        tyres, rims = (np.concatenate([each + at[corner] for corner in corners]) for each in (TYRE, RIM))
        gltf.node(name, gltf.primitive(tyres, black), gltf.primitive(rims, grey))
    return gltf


def showcase():
    """As a gallery converts it: deep, in centimetres, posed with its wheels steered, on its baked shadow."""
    gltf = Gltf()
    red, _, black, grey = plain_materials(gltf, doubleSided=True, roughness=0.3)
    glass = gltf.material("Glass", (0.3, 0.5, 0.6, 0.3), alphaMode="BLEND", doubleSided=True, roughness=0.1)

    def part(name, shape, material, **transform):
        inner = gltf.node(f"{name}_{material}_0", gltf.primitive(shape * 100, material))
        return gltf.node(name, children=[inner], **transform)

    part("Chassis", BODY, red)
    part("cockpit", WINDOWS, glass)
    part("Seats", np.concatenate([box((0.45, 0.5, 0.15), (x, 1.0, -0.6)) for x in (-0.35, 0.35)]), black)
    part("Antenna", box((0.01, 0.9, 0.01), (0.5, 1.8, -1.1)), black)
    part("Mirrors", box((2.2, 0.04, 0.03), (0, 1.0, 0.6)), black)
    part("Lamps", box((1.5, 0.12, 0.04), (0, 0.78, -2.1)), gltf.material("TailLights", (0.5, 0.0, 0.0)))
    part("Steering_Wheel", disc(0.17, 0.03), black, translation=(-35, 95, 25), rotation=about("y", 90))
    part("SpareWheel", TYRE * 0.9, black, translation=(0, 100, -180), rotation=about("z", 90))
    for name, hub in hubs().items():
        caliper = box((0.235, 0.12, 0.06), (0, 0.05, -0.24))
        pieces = [part("Tyre", TYRE, black), part("Rim", RIM, grey), part("Caliper", caliper, red)]
        steered = about("y", 25 if name[0] == "f" else 0)
        gltf.node(f"Wheel_{name.upper()}.001", children=pieces, translation=hub * 100, rotation=steered)
    floor = np.array([[(-1, 0, -1), (-1, 0, 1), (1, 0, 1)], [(-1, 0, -1), (1, 0, 1), (1, 0, -1)]])
    part("Plane", floor * (2, 1, 3), black)
    gltf.under("RootNode", translation=(300, -40, 55)).under("car.fbx", rotation=about("x", 90))
    return gltf.under("Sketchfab_model", rotation=about("x", -90))


def lorry():
    """Six wheels, of which the rear ones are twins, and a spare between them. Its names are German."""
    gltf = Gltf()
    red, glass, black, grey = plain_materials(gltf)
    gltf.node("Fahrerhaus", gltf.primitive(box((2.4, 1.9, 1.8), (0, 1.75, 3.1)), red))
    gltf.node("Scheibe", gltf.primitive(box((2.42, 0.7, 1.0), (0, 2.15, 3.51)), glass))
    gltf.node("Koffer", gltf.primitive(box((2.5, 2.4, 6.0), (0, 2.3, -1.0)), grey))
    gltf.node("Rad", gltf.primitive(disc(0.5, 0.3), black), translation=(0.9, 0.85, 0.5))
    for side in (1, -1):
        for name, z, xs in (
            ("vorne", 2.9, [1.05]),
            ("hinten", -1.7, [0.75, 1.08]),
            ("hinten", -2.9, [0.75, 1.08]),
        ):
            tyres = np.concatenate([disc(0.5, 0.3, (side * x, 0.5, z)) for x in xs])
            rim = RIM * 1.4 + (side * xs[-1], 0.5, z)
            gltf.node(f"Rad_{name}", gltf.primitive(tyres, black), gltf.primitive(rim, grey))
    return gltf


def bus(length=12.0, height=3.2):
    gltf = Gltf()
    _, glass, black, grey = plain_materials(gltf)
    yellow = gltf.material("Yellow", (0.95, 0.6, 0.02))
    gltf.node(None, gltf.primitive(box((2.4, height - 0.5, length), (0, height / 2 + 0.25, 0)), yellow))
    gltf.node(None, gltf.primitive(box((2.42, 0.8, length + 0.02), (0, height - 0.9, 0)), glass))
    for hub in hubs(2.2, 0.55 * length, 0.5).values():
        gltf.node(None, gltf.primitive(TYRE / 0.66, black), gltf.primitive(RIM * 1.5, grey), translation=hub)
    return gltf


def one_piece():
    """A body with no wheels to find."""
    gltf = Gltf()
    gltf.node("body", gltf.primitive(BODY), gltf.primitive(WINDOWS), translation=(3, 2, 1))
    return gltf


def sign(path, pixels, transform=None, facing=1, colour=(1, 1, 1), **material):
    """A square of 2 m with a picture on it. Its front faces +Z, or with a `facing` of -1 the other way."""
    gltf = Gltf()
    texture = gltf.texture(pixels, magFilter=9728, wrapS=33071, wrapT=33071)
    texture |= {"extensions": {"KHR_texture_transform": transform}} if transform else {}
    uv = np.array([(0, 1), (1, 1), (1, 0), (0, 1), (1, 0), (0, 0)])[::facing]
    corners = np.column_stack([2 * uv[:, 0] - 1, 1 - 2 * uv[:, 1], np.zeros(6)])
    gltf.node("Sign", gltf.primitive(corners, gltf.material("Sign", colour, texture, **material), uv))
    return gltf.save(path)
