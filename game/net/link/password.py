"""Proves to each side that the other knows the password, with SPAKE2.

Neither the packets nor a false partner can test more than the one guess that it made. The host's certificate
goes into the key, so someone in between, who must show a certificate of their own, makes the proofs fail.
"""

import hmac
import unicodedata

from spake2 import SPAKE2_A, SPAKE2_B


class PasswordExchange:
    def __init__(self, password: str, fingerprint: bytes, is_host: bool) -> None:
        typed = unicodedata.normalize("NFC", password).encode(errors="backslashreplace")
        self._spake = (SPAKE2_B if is_host else SPAKE2_A)(typed, idA=b"Sidestep guest", idB=fingerprint)
        self._is_host, self._key = is_host, b""
        self.offer: bytes = self._spake.start()

    def take_offer(self, theirs: bytes) -> bool:
        """Returns whether it was sound."""
        try:
            self._key = self._spake.finish(theirs)
        except Exception:  # The library has no one class for a bad point.
            return False
        return True

    def _proof_of(self, host: bool) -> bytes:
        return hmac.digest(self._key, b"host" if host else b"guest", "sha256")

    @property
    def proof(self) -> bytes:
        return self._proof_of(self._is_host)

    def accepts(self, proof: bytes) -> bool:
        return bool(self._key) and hmac.compare_digest(proof, self._proof_of(not self._is_host))
