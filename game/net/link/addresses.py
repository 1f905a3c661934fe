"""Addresses: as players type them, which of them are private, and which this machine has."""

import re
from functools import partial
from ipaddress import IPv4Interface, IPv6Address, IPv6Interface, ip_address, ip_network

from game.files.errors import InputError, quoted
from game.language import in_english, listed, translatable
from game.language.remarks import Remark

Address = tuple[str, int]
Interface = IPv4Interface | IPv6Interface
EVERY_ADDRESS = "0.0.0.0"
"""As the address to host on, it stands for this machine's IPv6 addresses too."""

# Python's own `is_private` also takes in tunnels such as Teredo, through which anyone can come.
_PRIVATE = [
    ip_network(each)
    for each in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "fc00::/7", "fe80::/10")
]
_HOST_AND_PORT = re.compile(r"(?:\[([^\s\[\]]+)\]|([^\s:\[\]]+))(?::([0-9]{1,5}))?")


def parse_address(text: str, usual_port: int) -> Address:
    text = text.strip()
    is_bare_ipv6 = text.count(":") > 1 and "[" not in text and "/" not in text
    found = _HOST_AND_PORT.fullmatch(f"[{text}]" if is_bare_ipv6 else text)
    if not found or not 0 < (port := int(found[3] or usual_port)) < 65536:
        examples = partial(
            listed, ("192.168.1.20", f"example.org:{usual_port}", f"[fd00::20]:{usual_port}"), "or"
        )
        sentence = translatable("{typed} is no address. One looks like {examples}.")
        with in_english():
            cause = f"{quoted(text)} should be like {examples()}."
        raise InputError("address", Remark(cause, sentence, typed=quoted(text), examples=examples))
    return found[1] or found[2], port


def address_text(address: Address, usual_port: int | None = None) -> str:
    """As it is typed. The usual port is left out."""
    host, port = address
    if port == usual_port:
        return host
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _unmapped(host: str) -> str:
    """A socket for both kinds of address reports an IPv4 sender in the form of IPv6."""
    address = ip_address(host)
    return str(address.ipv4_mapped or address) if isinstance(address, IPv6Address) else host


def is_loopback(host: str) -> bool:
    return ip_address(_unmapped(host)).is_loopback


def is_private(host: str) -> bool:
    address = ip_address(_unmapped(host))
    return address.is_loopback or any(address in network for network in _PRIVATE)


def household(host: str) -> str:
    """What limits and removals go by. With IPv6 one household may use any address of a /64."""
    host = _unmapped(host)
    return host if ":" not in host or is_private(host) else str(ip_network((host, 64), strict=False))


def interfaces() -> list[Interface]:
    """Of every adapter. A link-local IPv6 address is left out: it means nothing on another machine."""
    # Imported only now, because on Linux it starts a program to find the C library.
    import ifaddr

    ips = [each for adapter in ifaddr.get_adapters() for each in adapter.ips]
    ipv4 = [IPv4Interface((each.ip, each.network_prefix)) for each in ips if isinstance(each.ip, str)]
    ipv6 = [IPv6Interface((each.ip[0], each.network_prefix)) for each in ips if isinstance(each.ip, tuple)]
    return [*ipv4, *(each for each in ipv6 if not each.is_link_local)]
