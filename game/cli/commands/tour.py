"""`sidestep tour`: the cups, their events and the player's medals. A broken cup is listed with its error."""

from argparse import Namespace
from typing import Any

from game.cli.common import print_json, settings_of, warn
from game.files.errors import InputError, printable
from game.profile.tour.cups import Cup, TourEvent
from game.profile.tour.progress import Tour
from game.profile.tour.rewards import Reward
from game.race.checks.gear_chart import ordinal


def _event(tour: Tour, event: TourEvent) -> dict[str, Any]:
    best, reward = tour.best(event), tour.reward(event)
    return {
        "id": event.id,
        "track": event.spec.track,
        "mode": event.spec.mode,
        "vehicle": event.spec.vehicle,
        "medal": best.medal if best and best.medal != "none" else None,
        "name": event.name,
        "place": best.place if best else None,
        "goal": event.goal().words,
        "goal_met": bool(best and best.goal),
        "assist": best.assist if best else None,
        "reward": reward and _reward(reward),
        "class": event.class_id,
        "about": event.spec.about,
    }


def _reward(reward: Reward) -> dict[str, Any]:
    prize = reward.prize
    terms = {"name": prize.english_name, "for": reward.terms, "earned": reward.earned}
    return {"id": prize.id, "kind": prize.kind, "value": prize.value} | terms


def _cup(tour: Tour, name: str, cup: Cup | InputError) -> dict[str, Any]:
    if isinstance(cup, InputError):
        return {"id": name, "events": [], "error": str(cup)}
    events = [_event(tour, event) for event in cup.events]
    state = {"open": tour.is_open(cup), "place": tour.place(cup), "class": cup.class_id}
    rewards = [_reward(each) for each in tour.rewards(cup)]
    return {"id": name, "events": events, "name": cup.name} | state | {"rewards": rewards}


def run(options: Namespace) -> int:
    stack = settings_of(options)
    tour = Tour(notices := stack.notices, stack.settings.player.unlock_all)
    season = {cup.id: cup for cup in tour.season() if cup.id not in tour.found}
    cups = [_cup(tour, name, cup) for name, cup in (tour.found | season).items()]
    warn(notices)
    if options.json:
        print_json({"cups": cups})
        return 0
    for cup in cups:
        if "error" in cup:
            print(printable(f"{cup['id']}: BROKEN. {cup['error']}"))
            continue
        state = ordinal(cup["place"]) if cup["place"] else "open" if cup["open"] else "closed"
        print(printable(f"{cup['name']} ({cup['class']}): {state}"))
        for each in cup["events"]:
            goal = f"[{'x' if each['goal_met'] else ' '}] {each['goal']}"
            goal += "" if each["assist"] in (None, "off") else f" ({each['assist']} assist)"
            if reward := each["reward"]:
                goal += f"; {'won' if reward['earned'] else 'pays'}: {reward['name']}"
            print(printable(f"  {each['id']:34}{each['vehicle']:9}{each['medal'] or '-':8}{goal}"))
    return 0
