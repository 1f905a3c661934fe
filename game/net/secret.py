"""What a seat is given back to. It is kept in the player's folder, so that it survives a crash."""

import hmac
import itertools
import secrets

from filelock import FileLock, Timeout

from game.files.errors import InputError
from game.files.paths import player_folder
from game.files.storage import write_atomically

_BYTES = 32


class SeatSecret:
    def __init__(self) -> None:
        """Games that run from one folder at once each lock an instance number, until they close or crash."""
        folder = player_folder() / "network"
        path = folder / "secret"
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            with FileLock(folder / "secret.lock"):
                if not path.exists() or path.stat().st_size != _BYTES:
                    write_atomically(path, secrets.token_bytes(_BYTES))
                self._secret = path.read_bytes()
            for self.instance in itertools.count():
                self._lock = FileLock(folder / f"{self.instance}.lock", timeout=0, thread_local=False)
                if self._is_free():
                    break
        except OSError as error:
            raise InputError(folder, f"cannot be written: {error.strerror}.") from None

    def _is_free(self) -> bool:
        try:
            self._lock.acquire()
        except Timeout:
            return False
        return True

    def for_host(self, fingerprint: bytes) -> str:
        """Each host gets another, so that none can take the player's seat in someone else's game."""
        return hmac.digest(self._secret, fingerprint, "sha256").hex()

    def close(self) -> None:
        self._lock.release()
