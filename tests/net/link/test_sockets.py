"""Real sockets: on loopback, and in a network namespace of the test's own."""

import contextlib
import errno
import json
import os
import shutil
import socket
import subprocess
import sys
import time

import pytest

from game.files.errors import InputError
from game.files.paths import DATA
from game.net.guest import Guest
from game.net.host import Host, HostOptions
from game.net.host_thread import HostThread
from game.net.link.addresses import address_text, parse_address
from game.net.link.search import Search
from game.net.link.udp import Network, why_sending_fails
from tests.net.games import ready


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" example.org ", ("example.org", 7)),
        ("192.168.1.20:5", ("192.168.1.20", 5)),
        ("fd00::20", ("fd00::20", 7)),
        ("[fd00::20]", ("fd00::20", 7)),
        ("[fe80::1%eth0]:5", ("fe80::1%eth0", 5)),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert parse_address(typed, 7) == address == parse_address(address_text(address, 7), 7)


@pytest.mark.parametrize(
    "typed", ["", ":5", "a:", "a:0", "a:65536", "a:x", "[::1", "a b", "http://a:5", "a:\u0665"]
)
def test_anything_else_is_refused(typed):
    with pytest.raises(InputError, match="should be like"):
        parse_address(typed, 7)


def test_on_a_mac_a_failure_to_send_names_the_permission():
    error = OSError(errno.EHOSTUNREACH, "No route to host")
    assert "Privacy & Security, Local Network" in why_sending_fails(error, "darwin")
    assert why_sending_fails(error, "linux") == "Nothing can be sent: No route to host."


@pytest.mark.parametrize("loopback", ["127.0.0.1", "::1"])
def test_a_game_is_found_and_joined(series, loopback):
    try:
        socket.create_server(
            (loopback, 0), family=socket.AF_INET6 if ":" in loopback else socket.AF_INET
        ).close()
    except OSError:
        pytest.skip("this machine has no such address")
    host = Host(Network(), (loopback, 0), series(), HostOptions("Ada", "sesame"))
    with pytest.raises(InputError, match="cannot be hosted on"):
        Host(Network(), host.own_address, series(), HostOptions())
    with (
        contextlib.closing(HostThread(host)),
        contextlib.closing(Search(Network(), loopback, host.own_address)) as search,
        contextlib.closing(Guest(Network(), host.own_address, ready(), "sesame")) as guest,
    ):
        deadline = time.monotonic() + 60
        while not (guest.lobby and search.games()):
            assert time.monotonic() < deadline and not guest.failure
            guest.poll()
            time.sleep(0.01)
        assert guest.lobby.members[0].name == "Kit" and search.games()[host.own_address].name == "Ada"
    Host(Network(), host.own_address, series(), HostOptions()).close()


_TWO_ADAPTERS = """
ip link set lo up
for n in 1 2; do
  ip link add near$n type veth peer name far$n
  ip address add 10.$n.0.1/24 broadcast + dev near$n
  ip link set near$n up; ip link set far$n up
done
ip address add fd00::1/64 dev near1 nodad
"""
_LOOK_ROUND = """
import json, time
from game.net.link.listener import Listener
from game.net.link.search import EVERY_NETWORK, Listing, Search
from game.net.link.udp import Network

network, found = Network(), {}
everywhere = Listener(network, ("0.0.0.0", 0))
everywhere.listing, port = Listing(id=b"game"), everywhere.address[1]
ears = [network.open((f"10.{number}.0.255", 5000)) for number in (1, 2)]
searches = [Search(network, "0.0.0.0", to) for to in (
    (EVERY_NETWORK, 5000), (EVERY_NETWORK, port), ("fd00::1", port), ("10.3.0.1", 1)
)]
for _ in range(20):
    games = [len(each.games()) for each in searches]
    everywhere.receive(network.now())
    time.sleep(0.02)
heard = [bool(list(ear.receive())) for ear in ears]
print(json.dumps([heard, games, sorted(everywhere.own_hosts), [each.problem for each in searches]]))
"""


def test_the_search_goes_out_on_every_adapter_and_lists_a_game_once():
    in_a_namespace = ["unshare", "--map-root-user", "--net", "sh", "-ec"]
    if (
        not shutil.which("unshare")
        or subprocess.run([*in_a_namespace, _TWO_ADAPTERS], capture_output=True).returncode
    ):
        pytest.skip("no network namespace can be made here")
    command = [*in_a_namespace, _TWO_ADAPTERS + 'exec "$0" -c "$1"', sys.executable, _LOOK_ROUND]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(DATA)}, timeout=120)
    heard, games, own, problems = json.loads(printed)
    assert (heard, games) == ([True, True], [0, 1, 1, 0])
    assert own == ["10.1.0.1", "10.2.0.1", "127.0.0.1", "::1", "fd00::1"]
    assert problems == ["", "", "", "Nothing can be sent: Network is unreachable."]
