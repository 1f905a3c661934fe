"""What the names in an imported model say: which node is a wheel, and which end is the front."""

import re
import unicodedata

_WHEEL = re.compile(r"wheel|\b(tyres?|tires?|whl|rims?|roues?|pneus?|ruedas?|ruota|rodas?|wiel|koleso)\b")
_GERMAN_WHEEL = re.compile(r"\b(vorder|hinter)?(rad|rader|raeder|reifen|felge)\b")
_NO_ROAD_WHEEL = re.compile(r"spare|reserve|ersatz|arch|well|house|guard|fender|flap")
_STEERING_WHEEL = re.compile(r"steering ?wheel|wheel steering|lenkrad|\bvolante?\b|handlebar")
_CALIPER = re.compile(r"call?iper|bremssattel|etrier|\bbrakes?\b(?!.*(dis[ck]|rotor|drum))")
_HEAD_LAMP = re.compile(r"(head|front) ?(light|lamp)|(light|lamp)s? (head|front)|scheinwerfer")
_TAIL_LAMP = re.compile(r"(tail|brake|rear|back|stop) ?(light|lamp)|(light|lamp)s? (tail|brake|rear|back)")
_COLLIDER = re.compile(r"^(ucx|ubx)\b|\b(collision|collider|colonly|hitbox)\b")
_LEVEL_OF_DETAIL = re.compile(r"(?<![a-z])lod[ _]?(\d{1,2})", re.IGNORECASE)
_FRONT = re.compile(
    r"front|vorder|\b(fl|fr|lf|rf|vl|vr|vorne?|avant|delanter[ao]|anteriore|nose|bonnet|hood|grille?)\b"
    r"|head ?(light|lamp)|wind(screen|shield)"
)
_REAR = re.compile(
    r"rear(?! ?view)|hinter|\b(rl|rr|lr|bl|br|lb|rb|hl|hr|back|hinten|heck|arriere|traser[ao]|posteriore)\b"
    r"|\b(tail|boot|trunk|exhaust|spoiler|tailgate)\b|(tail|brake) ?(light|lamp)|backwheel"
)


def words_of(name: str) -> str:
    """`Wheel_FL.001`, `wheelFL` and `wheel-fl` all give `wheel fl`."""
    plain = unicodedata.normalize("NFKD", name[:200]).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", plain)).lower()


def is_wheel(name: str) -> bool:
    words = words_of(name)
    is_other = _NO_ROAD_WHEEL.search(words) or _STEERING_WHEEL.search(words)
    return bool(_WHEEL.search(words) or _GERMAN_WHEEL.search(words)) and not is_other


def is_steering_wheel(name: str) -> bool:
    return bool(_STEERING_WHEEL.search(words_of(name)))


def is_caliper(name: str) -> bool:
    return bool(_CALIPER.search(words_of(name)))


def is_collider(name: str) -> bool:
    return bool(_COLLIDER.search(words_of(name)))


def level_of_detail(name: str) -> int | None:
    """0 is the finest."""
    found = _LEVEL_OF_DETAIL.search(name)
    return int(found[1]) if found else None


def lamp_material(material: str) -> str | None:
    """The game's own name for a material that is named as a lamp."""
    words = words_of(material)
    return "lamp_head" if _HEAD_LAMP.search(words) else "lamp_brake" if _TAIL_LAMP.search(words) else None


def front_or_rear(name: str) -> int:
    """1 for something at the front, -1 for something at the rear, and 0 if the name does not tell."""
    words = words_of(name)
    return bool(_FRONT.search(words)) - bool(_REAR.search(words))
