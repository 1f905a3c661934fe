"""How looks travel. A guest sends theirs from the lobby, and the host reads them only as an event starts."""

from collections.abc import Mapping
from typing import Any

from game.config.looks.look import Look, Outfit
from game.config.spec import validate
from game.files.document import Document
from game.files.errors import InputError
from game.net.link.quic import Link
from game.net.link.rate_limit import RateLimit
from game.net.messages import MAX_GIVEN, Wear, pack

USUAL = ""
"""In place of a vehicle's id, for the look that the settings give."""
_MOST_LOOKS = MAX_GIVEN + 2
_A_SECOND, _AT_ONCE = 2, _MOST_LOOKS


class LookSender:
    """For one link. It sends only what the host does not have."""

    def __init__(self) -> None:
        self._sent: dict[str, Look] = {}
        self._limit = RateLimit(_A_SECOND, _AT_ONCE)

    def send(self, link: Link, outfit: Outfit, now: float) -> bool:
        """Returns whether all of it is on its way."""
        wanted = dict(outfit.own) if outfit.usual == Look() else {USUAL: outfit.usual, **outfit.own}
        for name in self._sent.keys() - wanted.keys():
            del self._sent[name]
            link.send(pack(Wear(vehicle=name, look=None)))
        for name, look in wanted.items():
            if self._sent.get(name) != look:
                if not self._limit.allows(now):
                    return False
                self._sent[name] = look
                link.send(pack(Wear(vehicle=name, look=look.model_dump(mode="json", exclude_defaults=True))))
        return True


class SentLooks:
    """What one link has brought. It is kept unread, since decoding pictures would hold up a race."""

    def __init__(self) -> None:
        self._unread: dict[str, Mapping[str, Any]] = {}
        # A stall on the way delivers several seconds' worth together.
        self._limit = RateLimit(2 * _A_SECOND, 8 * _AT_ONCE)

    def take(self, message: Wear, sender: str, now: float) -> None:
        if message.look is None:
            self._unread.pop(message.vehicle, None)
        elif self._limit.allows(now) and len({*self._unread, message.vehicle}) <= _MOST_LOOKS:
            self._unread[message.vehicle] = message.look
        else:
            raise InputError(sender, "sends too many looks.")

    def outfit(self, sender: str) -> Outfit:
        origin = f"{sender}'s look"
        looks = {name: validate(Look, [Document(origin, dict(each))]) for name, each in self._unread.items()}
        return Outfit(looks.pop(USUAL, Look()), looks)
