"""What a board says of its event, its rows and the files that it leaves off."""

from game.files.errors import printable
from game.language import _, date_text, ngettext, translatable
from game.profile.boards.board import MOST_FRIENDS, BoardRow, LeftOff
from game.profile.boards.sent import NOT_ALONE, UNFINISHED, Verdict
from game.race.modes import MODES
from game.race.setup import Setup

CLASS_NAMES = {
    "street": translatable("Street"),
    "sport": translatable("Sport"),
    "pro": translatable("Pro"),
    "walker": translatable("Walkers"),
    "hover": translatable("Hover craft"),
}
LEVEL_NAMES = {
    "easy": translatable("Easy"),
    "medium": translatable("Medium"),
    "hard": translatable("Hard"),
    "expert": translatable("Expert"),
}
_WEATHERS = {"rain": translatable("Rain"), "snow": translatable("Snow")}
ASSIST_NAMES = {"light": translatable("Light assist"), "full": translatable("Full assist")}
_VERDICTS: dict[Verdict, tuple[str, str]] = {
    "waiting": (translatable("Checking…"), translatable("It is being driven again, to check its result.")),
    "poses": (
        translatable("Other system"),
        translatable("It is from another system or version, so only the way that it took was checked."),
    ),
    "false": (
        translatable("Does not add up"),
        translatable("Its recording does not bear out the result that it claims, so it has no rank."),
    ),
    "unproven": (
        translatable("Unchecked"),
        translatable("It is from another system or version, and cannot be checked here. It has no rank."),
    ),
    "earlier": (
        translatable("Other handling"),
        translatable("It was driven in a version whose vehicles handled differently, so it has no rank."),
    ),
    "tuned": (
        translatable("Tuned"),
        translatable("It was driven in a tuned or home-made vehicle, so it has no rank."),
    ),
    "rewound": (translatable("Rewound"), translatable("Part of it was taken back, so it has no rank.")),
    "unusual": (
        translatable("Other rules"),
        translatable("It was driven under other rules, such as a flying start, so it has no rank."),
    ),
}


def terms_of(setup: Setup) -> list[str]:
    """What sets this board apart from the others of its road and mode."""
    terms, route, rivals = [], setup.route, len(setup.rivals)
    if setup.track.reverse:
        terms.append(_("Reverse"))
    if setup.track.weather in _WEATHERS:
        terms.append(_(_WEATHERS[setup.track.weather]))
    if setup.laps > 1 and route and route.closed:
        terms.append(ngettext("{count} lap", "{count} laps", setup.laps).format(count=setup.laps))
    if rivals:
        field = ngettext("{count} rival", "{count} rivals", rivals).format(count=rivals)
        terms += [field, _(LEVEL_NAMES[setup.level])]
    return terms


def note_on(row: BoardRow) -> str:
    """A word or two, under the name."""
    if row.verdict in _VERDICTS:
        return _(_VERDICTS[row.verdict][0])
    if row.assist in ASSIST_NAMES:
        return _(ASSIST_NAMES[row.assist])
    return date_text(row.day) if row.day else ""


def about(row: BoardRow) -> str:
    if row.verdict in _VERDICTS:
        return _(_VERDICTS[row.verdict][1])
    if row.kind == "friend" and row.file:
        return _("From {file}. It was driven again here, and holds up.").format(file=printable(row.file.name))
    if row.posted:
        return _("{rival} drove this alone on the road.").format(rival=row.name)
    if row.kind == "rival":
        return _("The best that {rival} has done against you here.").format(rival=row.name)
    return (
        _("One of your best runs here.") if row.file else _("One of your best runs here. It has no replay.")
    )


def why_left_off(left: LeftOff) -> str:
    run, file = left.run, printable(left.file.name)
    if left.why == "problem":
        known = {
            NOT_ALONE: _("{file} is of a game with several players or with bots. A board is for runs alone."),
            UNFINISHED: _("{file} ends before the finish."),
        }
        return known[run.problem].format(file=file) if run.problem in known else f"{file}: {run.problem}"
    sentences = {
        "elsewhere": _("{file} is for another board, and is listed there: {road}, {mode}, {vehicles}."),
        "copy": _("{file} is a copy of a run that is on this board already."),
        "own": _("{file} is one of your own runs."),
        "too many": _("{file} is not among the best {count} that friends have sent."),
    }
    if left.why == "elsewhere" and not run.has_its_road:
        sentences["elsewhere"] = _("{file} is for {road}, which you do not have. Race it under Replays.")
    mode, vehicles = _(MODES[run.mode].name), _(CLASS_NAMES[run.vehicle_class])
    return sentences[left.why].format(
        file=file, road=printable(run.road), mode=mode, vehicles=vehicles, count=MOST_FRIENDS
    )
