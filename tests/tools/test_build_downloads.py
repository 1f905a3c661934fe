import plistlib

from tools.build_downloads import name_the_bundle


def test_the_mac_bundle_says_why_it_needs_the_local_network(tmp_path):
    (tmp_path / "Info.plist").write_bytes(plistlib.dumps({"CFBundleExecutable": "Sidestep"}))
    name_the_bundle(tmp_path)
    facts = plistlib.loads((tmp_path / "Info.plist").read_bytes())
    assert "local network" in facts["NSLocalNetworkUsageDescription"] and facts["CFBundleExecutable"]
