"""A track file that is only another event on the roads of an installed track."""

from dataclasses import replace

from game.config.catalogue import locate_named
from game.config.spec import error_at
from game.files.document import Document, read_document
from game.files.paths import MODELS, is_shipped_file

OWN_KEYS = ("version", "name", "about", "based_on", "route", "time", "weather", "tandem", "crowds")
"""What such a file may say."""
_NOT_TAKEN = (
    "name",
    "about",
    "route",
    "tandem",
    "day",
    "rivals",
    "challenges",
    "places",
    "regions",
    "no_calling",
)


def with_its_base(document: Document) -> Document:
    """With the other track's values too, so that a replay or a host can pass it on whole."""
    name = document.data.get("based_on")
    if not isinstance(name, str) or document.data.get("main"):
        return document
    if extra := [key for key, value in document.data.items() if key not in OWN_KEYS and value is not None]:
        cause = f"{extra[0]} cannot go with based_on, which allows only: {', '.join(OWN_KEYS[1:])}."
        raise error_at([document], (extra[0],), cause)
    # A shipped route keeps to the shipped roads, whatever ids the player's own tracks have.
    base = read_document(
        MODELS / "tracks" / f"{name}.yaml"
        if is_shipped_file(document.folder)
        else locate_named("track", name, document, ("based_on",))
    )
    if not base.data.get("main"):
        raise error_at([document], ("based_on",), "based_on should name a track that has its own main road.")
    taken = {key: value for key, value in base.data.items() if key not in _NOT_TAKEN}
    own = {key: value for key, value in document.data.items() if value is not None}
    return replace(document, data=taken | own)
