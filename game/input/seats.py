"""One player's device in a split screen: a pad, a wheel with its pedals, or half the keyboard."""

from collections.abc import Collection, Sequence

from game.config.bindings import Binding, Bindings, ControlSettings
from game.input.inputs import Inputs
from game.input.pad import Pad
from game.language import _, translatable

_ACTIONS = "accelerate brake left right strafe_left strafe_right handbrake interact camera look_back reset"
_ACTIONS += " shift_up shift_down map call signal"
HALVES = {
    translatable("Left keys"): "w s a d q e space f c b r x z 1 2 3",
    translatable(
        "Right keys"
    ): "arrow_up arrow_down arrow_left arrow_right , . enter ' / l backspace ] [ m n k",
}
"""Each half's key for each of those actions."""
_JOIN_KEYS = {"space": "Left keys", "enter": "Right keys"}
_JOIN_BUTTONS = {"face_a", "button0"}
_WHEEL = "Wheel"


def device_of(pad: Pad) -> str:
    """It is the same after the pad is plugged in again. A wheel and its pedals are one device."""
    return pad.id if pad.is_gamepad else _WHEEL


def asking_to_join(inputs: Inputs) -> list[str]:
    """The devices on which the button to join was pressed in this frame."""
    halves = [_JOIN_KEYS[key] for key in inputs.keyboard.pressed if key in _JOIN_KEYS]
    return halves + [device_of(pad) for pad in inputs.live_pads if pad.new_buttons & _JOIN_BUTTONS]


class SeatInputs(Inputs):
    """It reads the devices as the whole game's `Inputs` has just polled them."""

    def __init__(self, shared: Inputs, device: str) -> None:
        super().__init__(shared.keyboard, shared.pads)
        self.device = device
        self._keys = dict(zip(_ACTIONS.split(), HALVES.get(device, "").split(), strict=False))
        self._made_from: tuple[ControlSettings, ControlSettings] | None = None

    @property
    def own_pads(self) -> Sequence[Pad]:
        return [pad for pad in self.pads.all if device_of(pad) == self.device]

    @property
    def name(self) -> str:
        return _(self.device) if self._keys else next((pad.name for pad in self.own_pads), _("Unplugged"))

    @property
    def is_unplugged(self) -> bool:
        return bool(self.device) and not (self._keys or self.own_pads)

    def _poll_devices(self) -> None:
        pads = self.own_pads
        self.in_hand = self.in_hand if self.in_hand in pads else next(iter(pads), None)

    def _own_keys(self, keys: Collection[str]) -> Collection[str]:
        return [key for key in keys if key in self._keys.values()]

    def poll(self, settings: ControlSettings, menu_open: bool, driving: bool, dt: float) -> None:
        if self._made_from is None or self._made_from[0] is not settings:
            bindings = {
                action: Binding(keys=(self._keys[action],) if action in self._keys else (), pad=binding.pad)
                for action, binding in settings.bindings
            }
            self._made_from = settings, settings.model_copy(update={"bindings": Bindings(**bindings)})
        super().poll(self._made_from[1], menu_open, driving, dt)
