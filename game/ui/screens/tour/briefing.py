"""What an event of the Tour is, in plain words."""

from functools import partial

from game.language import _, ngettext, translatable
from game.profile.tour.cups import Cup, TourEvent
from game.race.modes import MODES
from game.ui.navigation import Navigation
from game.ui.screens.boards.wording import CLASS_NAMES, LEVEL_NAMES
from game.ui.widgets.rows import Row

_TASKS = {
    "trial": translatable("Drive alone, as fast as you can, and beat the rivals' times."),
    "drift": translatable("Drift through the corners for points, and beat the rivals' scores."),
    "race": translatable("Be the first across the line."),
    "relay": translatable("Race in a car, a walker and a hover craft in turn."),
    "tandem": translatable("Lead one run and chase in the other. The judges score both."),
    "elimination": translatable("Whoever is last drops out, until one is left."),
    "tag": translatable("Hold the flag for longer than anyone else."),
}
_TIPS = {
    "start": translatable("For a perfect start, press the throttle just before the countdown ends."),
    "link": translatable("To link two drifts, lift off again as you steer the other way."),
    "clips": translatable("The clipping points are the orange rings. Drift close past them."),
    "full_boosts": translatable(
        "For a full boost, drift until all three bars are full, then steer the other way."
    ),
    "slipstream": translatable("For a tow, drive close behind another vehicle."),
    "leaps": translatable("A leap is well timed at the green arrows, just before an obstacle."),
}
_SKIES = {
    "dawn": translatable("Dawn"),
    "dusk": translatable("Dusk"),
    "night": translatable("Night"),
    "rain": translatable("Rain"),
    "snow": translatable("Snow"),
    "fog": translatable("Fog"),
}


def class_name(class_id: str) -> str:
    return _("Relay") if class_id == "relay" else _(CLASS_NAMES[class_id])


def cup_facts(cup: Cup) -> str:
    events = ngettext("{count} event", "{count} events", len(cup.events)).format(count=len(cup.events))
    return "  ·  ".join((class_name(cup.class_id), _(LEVEL_NAMES[cup.spec.level]), events))


def kind_of(event: TourEvent) -> str:
    spec, mode = event.spec, MODES[event.spec.mode]
    if spec.duel:
        words = _("Tandem with {rival}") if mode.racers else _("Duel with {rival}")
        return words.format(rival=event.rivals[0].name)
    return _("Knock-out") if spec.knockout else _(mode.name)


def event_facts(event: TourEvent, time: str, weather: str) -> str:
    spec, facts = event.spec, [kind_of(event)]
    if spec.laps > 1:
        facts.append(ngettext("{count} lap", "{count} laps", spec.laps).format(count=spec.laps))
    if spec.reverse:
        facts.append(_("Reverse"))
    return "  ·  ".join([*facts, *(_(_SKIES[each]) for each in (time, weather) if each in _SKIES)])


def task_of(event: TourEvent) -> str:
    if event.spec.knockout:
        return _("Win three tandem battles in a row.")
    return _(_TASKS.get(event.spec.mode) or MODES[event.spec.mode].about)


def goal_tip(event: TourEvent) -> str:
    """How to meet its goal, where the goal's words do not say."""
    tip = _TIPS.get(event.goal().kind)
    return _(tip) if tip else ""


def describe(event: TourEvent) -> str:
    return event.briefing or task_of(event)


def event_row(label: str, navigation: Navigation, event: TourEvent) -> Row:
    return Row(label, partial(navigation.open_event, event), event.title, task_of(event), icon="flag")
