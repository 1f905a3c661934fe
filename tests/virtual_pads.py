"""SDL's virtual devices. They go through SDL's own mapping, as real ones do."""

import ctypes

from game.sdl import SdlLoader

XBOX, XBOX_360, DUALSHOCK = (0x045E, 0x0B13), (0x045E, 0x028E), (0x054C, 0x09CC)
DUALSENSE, SWITCH_PRO, UNKNOWN = (0x054C, 0x0CE6), (0x057E, 0x2009), (0x1234, 0x0001)
BUTTONS = {
    "face_a": "a",
    "face_b": "b",
    "face_x": "x",
    "face_y": "y",
    "back": "back",
    "start": "start",
    "lstick": "leftstick",
    "rstick": "rightstick",
    "lshoulder": "leftshoulder",
    "rshoulder": "rightshoulder",
    **{f"dpad_{way}": f"dp{way}" for way in ("up", "down", "left", "right")},
}
AXES = ("left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger")


class VirtualDevice:
    def __init__(self, sdl, name, kind, ids, axes, buttons, hats):
        """`axes` are their values at rest."""
        self.sdl, self.motors = sdl, (0.0, 0.0)
        self._rumble = sdl.joystick.CFUNC_Rumble(self._note_rumble)
        description = sdl.SDL_VirtualJoystickDesc(
            version=1,
            type=kind,
            naxes=len(axes),
            nbuttons=buttons,
            nhats=hats,
            vendor_id=ids[0],
            product_id=ids[1],
            name=name if isinstance(name, bytes) else name.encode(),
            Rumble=self._rumble,
        )
        self._joystick = sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description)))
        assert self._joystick, sdl.SDL_GetError()
        self.guid = bytes(sdl.SDL_JoystickGetGUID(self._joystick).data).hex()
        for number, value in enumerate(axes):
            self.axis(number, value)

    def _note_rumble(self, _, strong, weak):
        self.motors = round(strong / 65535, 2), round(weak / 65535, 2)
        return 0

    def axis(self, number, value):
        """As the hardware reports it, from -1 to 1."""
        self.sdl.SDL_JoystickSetVirtualAxis(self._joystick, number, round(value * 32767))

    def move(self, **axes):
        """A gamepad's sticks, with up at -1 as SDL has it, and its triggers from 0 to 1."""
        for name, value in axes.items():
            self.axis(AXES.index(name), 2 * value - 1 if name.endswith("trigger") else value)

    def button(self, button, down=True):
        """By number, or on a gamepad by name."""
        if isinstance(button, str):
            button = self.sdl.SDL_GameControllerGetButtonFromString(BUTTONS[button].encode())
        self.sdl.SDL_JoystickSetVirtualButton(self._joystick, button, down)

    def hat(self, way):
        self.sdl.SDL_JoystickSetVirtualHat(self._joystick, 0, getattr(self.sdl, f"SDL_HAT_{way.upper()}"))

    def unplug(self):
        if self._joystick:
            sdl, instance = self.sdl, self.sdl.SDL_JoystickInstanceID(self._joystick)
            present = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
            sdl.SDL_JoystickDetachVirtual(present.index(instance))
            sdl.SDL_JoystickClose(self._joystick)
            self._joystick = None


class VirtualPorts:
    """Plugs devices in."""

    def __init__(self):
        self._sdl, self._devices = SdlLoader().start("GAMECONTROLLER"), []

    def _plug(self, *description):
        self._devices.append(VirtualDevice(self._sdl, *description))
        return self._devices[-1]

    def gamepad(self, name="Test pad", ids=XBOX, axes=(0, 0, 0, 0, -1, -1)):
        return self._plug(name, self._sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER, ids, axes, 15, 0)

    def wheel(self, name="Test wheel", axes=(0, 1, 1, 1)):
        """Its three pedals rest at 1, as a Logitech's do."""
        return self._plug(name, self._sdl.SDL_JOYSTICK_TYPE_WHEEL, (0x046D, 0xC24F), axes, 12, 1)

    def joystick(self, name="Test pedals", axes=(-1, -1), buttons=0, hats=0):
        """A device that SDL knows nothing about."""
        return self._plug(name, self._sdl.SDL_JOYSTICK_TYPE_UNKNOWN, UNKNOWN, axes, buttons, hats)

    def close(self):
        for device in self._devices:
            device.unplug()
        self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_GAMECONTROLLER)
