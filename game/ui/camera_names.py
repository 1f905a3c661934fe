"""What the cameras are called."""

from game.config.settings import CameraMode
from game.language import pgettext


def camera_names() -> dict[CameraMode, str]:
    return {
        "third_person": pgettext("camera", "Chase"),
        "race": pgettext("camera", "Racing"),
        "fixed": pgettext("camera", "Fixed angle"),
        "high": pgettext("camera", "From above"),
        "bonnet": pgettext("camera", "Bonnet"),
        "first_person": pgettext("camera", "Driver's seat"),
    }
