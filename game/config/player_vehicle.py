"""The vehicle that the player enters a run with."""

from dataclasses import replace

from game.config.blueprint import Blueprint, load_vehicle
from game.config.car import CarSpec
from game.config.settings_stack import SettingsStack
from game.config.tunes import as_document, retuned, working_tune


def with_gearbox(blueprint: Blueprint, automatic: bool) -> Blueprint:
    spec = blueprint.spec
    if not isinstance(spec, CarSpec):
        return blueprint
    gearbox = spec.gearbox.model_copy(update={"automatic": automatic})
    return replace(blueprint, spec=spec.model_copy(update={"gearbox": gearbox}))


def player_vehicle(stack: SettingsStack, id_or_file: str, origin: str | None = None) -> Blueprint:
    """Loads a vehicle, and applies the settings' `vehicle.` keys and choice of gearbox."""
    blueprint = load_vehicle(id_or_file, stack.vehicle_changes, origin)
    return with_gearbox(blueprint, False) if stack.settings.player.gearbox == "manual" else blueprint


def tuned_vehicle(stack: SettingsStack, stock: Blueprint) -> Blueprint:
    """The same, with its working tune."""
    return retuned(player_vehicle(stack, str(stock.path)), as_document(working_tune(stock)))
