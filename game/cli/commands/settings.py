"""`sidestep settings`: each setting's value, and the layer that it comes from."""

from argparse import Namespace

from game.cli.common import print_json, settings_of, vehicle_of
from game.config.spec import declarations
from game.files.document import flow_yaml


def run(options: Namespace) -> int:
    stack = settings_of(options)
    if stack.vehicle_changes or stack.source("player.vehicle") != str(stack.own_path):
        vehicle_of(Namespace(vehicle=None), stack)
    found = [each for each in declarations(stack.settings) if each.key != "version"]
    if options.json:
        print_json({each.key: {"value": each.value, "source": stack.source(each.key)} for each in found})
    else:
        for each in found:
            print(f"{each.key:37}{flow_yaml(each.value):33}{stack.source(each.key)}")
        print(f"\nYour own settings are saved in {stack.own_path}")
    return 0
