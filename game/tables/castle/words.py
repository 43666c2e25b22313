"""What the cards are called, what they do, and why they sometimes cannot be built."""

from typing import Final

from game.rules.castle.pieces import CHAPEL, LEVEL, NEEDS, STOREY_OF, TOP_LEVEL, is_level_card
from game.rules.castle.rules import CastleRules
from game.rules.castle.view import BuildBar, CastleView, Floor, Obstacle, TakeBar
from game.text import Message, Text, cached_per_language, joined, listed, say, say_n, tr, tr_n

_ARCHITECT_NAMES: Final = (
    Message("Old Aldric"),
    Message("Dame Berthe"),
    Message("Wise Idris"),
    Message("Old Dunstan"),
)
_NAMES: Final = {
    "stairwell": Message("Stairwell"),
    "kitchen": Message("Kitchen"),
    "scullery": Message("Scullery"),
    "larder": Message("Larder"),
    "dungeons": Message("Dungeons"),
    "walls": Message("Walls"),
    "courtyard": Message("Courtyard"),
    "entry-hall": Message("Entry Hall"),
    "garden": Message("Garden"),
    "staircase": Message("Staircase"),
    "throne-room": Message("Throne Room"),
    "banquet-hall": Message("Banquet Hall"),
    "ball-room": Message("Ball Room"),
    "lords-tower": Message("Lord’s Tower"),
    "counting-room": Message("Counting Room"),
    "armory": Message("Armory"),
    "map-room": Message("Map Room"),
    "ladys-tower": Message("Lady’s Tower"),
    "infirmary": Message("Infirmary"),
    "music-room": Message("Music Room"),
    "tapestry-room": Message("Tapestry Room"),
    CHAPEL: Message("Chapel"),
}
_FULL_NAMES: Final = _NAMES | {
    "stairwell": Message("Servants’ Stairwell"),
    "walls": Message("Castle Walls and Foundation"),
    "staircase": Message("Grand Staircase"),
    "banquet-hall": Message("Grand Banquet Hall"),
    "counting-room": Message("Exchequer’s Counting Room"),
}
_BAR_NOTES: Final = {
    BuildBar.ALREADY_BUILT: Message("Already built"),
    BuildBar.ABOVE_CHAPEL: Message("Above chapel"),
    BuildBar.CHAPEL_STANDS: Message("For the Mausoleum"),
    BuildBar.MAUSOLEUM_BEGUN: Message("Too late"),
}


@cached_per_language
def name(card: str) -> str:
    return str(_NAMES[card])


@cached_per_language
def names(cards: tuple[str, ...]) -> str:
    return listed(map(name, cards))


def architect_name(number: int) -> str:
    """They are numbered from 1, in the order in which they die."""
    return str(_ARCHITECT_NAMES[number - 1])


def points(count: int) -> str:
    return tr_n("{count} point", "{count} points", count)


def card_count(count: int) -> str:
    return tr_n("{count} card", "{count} cards", count)


def turns_left(count: int) -> str:
    return tr_n("{count} turn left", "{count} turns left", count)


@cached_per_language
def note(card: str) -> str:
    """The small print under a card's name."""
    if card == CHAPEL:
        return tr("Caps all castles")
    if is_level_card(card):
        return tr("Level card")
    if LEVEL[card] == TOP_LEVEL:
        return tr("In {tower}", tower=name(STOREY_OF[card].card))
    return tr("Level {level} room", level=LEVEL[card])


def note_for(view: CastleView, seat: int, card: str) -> str:
    """The small print, which gives way to whatever keeps the card out of the seat's castle."""
    obstacle = view.obstacle(seat, card)
    if obstacle is None:
        return note(card)
    if obstacle.bar is BuildBar.CASTLE_TOO_LOW:
        return tr("Needs level {level}", level=view.rules.lowest_chapel)
    if obstacle.bar is not BuildBar.NEEDS_LEVEL:
        return str(_BAR_NOTES[obstacle.bar])
    return tr("Needs {card}", card=name(obstacle.missing[-1]))


@cached_per_language
def description(rules: CastleRules, card: str) -> Text:
    if card == CHAPEL:
        return _chapel_description(rules)
    title = say_n(
        "**{title}**, {count} point.",
        "**{title}**, {count} points.",
        LEVEL[card],
        title=str(_FULL_NAMES[card]),
    )
    below, rooms = NEEDS[card], names(STOREY_OF[card].rooms)
    if below is None:
        use = tr("This card goes on the ground and makes room for the {rooms}.", rooms=rooms)
    elif is_level_card(card):
        use = tr(
            "This card goes on the {below} and makes room for the {rooms}.",
            below=name(below),
            rooms=rooms,
        )
    elif LEVEL[card] == TOP_LEVEL:
        use = tr("A room in the {tower}.", tower=name(below))
    else:
        use = tr("A room on the level of the {storey}.", storey=name(below))
    return joined([title, use])


def _chapel_description(rules: CastleRules) -> Text:
    scoring = say(
        "**Chapel / Mausoleum.** As the chapel, it scores twice the level that you put it on,"
        " and nobody may build higher."
    )
    limit = tr("It cannot go below level {level}.", level=rules.lowest_chapel)
    mausoleum = tr("Kept to the end, it can begin the Mausoleum: one more round.")
    return joined([scoring, limit if rules.lowest_chapel > 1 else "", mausoleum])


def why_not_build(view: CastleView, seat: int, card: str) -> Text:
    obstacle = view.obstacle(seat, card)
    if obstacle is None:
        return ""
    return _obstacle_text(view.rules, card, obstacle, view.mausoleum is not None)


@cached_per_language
def _obstacle_text(rules: CastleRules, card: str, obstacle: Obstacle, has_mausoleum: bool) -> Text:
    match obstacle.bar:
        case BuildBar.ALREADY_BUILT:
            return say("You have **already built** the {card}.", card=name(card))
        case BuildBar.ABOVE_CHAPEL:
            return say(
                "The {card}, on level {level}, would be **above the chapel**.",
                card=name(card),
                level=LEVEL[card],
            )
        case BuildBar.NEEDS_LEVEL:
            return say(
                "You **need the {missing}** before the {card}.",
                card=name(card),
                missing=names(obstacle.missing),
            )
        case BuildBar.CASTLE_TOO_LOW:
            return say(
                "Your castle has to **reach level {level}** before it can have the chapel.",
                level=rules.lowest_chapel,
            )
        case BuildBar.CHAPEL_STANDS if not has_mausoleum:
            return say("**A chapel already stands**, but this card can begin the Mausoleum.")
        case BuildBar.CHAPEL_STANDS:
            return say("**A chapel already stands.**")
        case BuildBar.MAUSOLEUM_BEGUN:
            return say("**No chapel** can be placed once the Mausoleum is begun.")


def why_not_take(view: CastleView) -> str:
    match view.take_bar(view.current):
        case TakeBar.PILE_EMPTY:
            return tr("The discard pile is empty.")
        case TakeBar.SWAPPED_TWICE:
            return tr("After taking and discarding twice in a row, you have to draw.")
    return ""


def floor_points(floor: Floor) -> int:
    """Without the chapel, which is listed by itself."""
    return floor.points - floor.chapel_points


@cached_per_language
def floor_sum(floor: Floor) -> Text:
    return say(
        "{cards}: {count} × {level} = **{total}**",
        cards=names((floor.storey.card, *floor.rooms)),
        count=1 + len(floor.rooms),
        level=floor.storey.level,
        total=floor_points(floor),
    )


def chapel_sum(level: int, total: int) -> Text:
    return say("Chapel on level {level}: 2 × {level} = **{total}**", level=level, total=total)


def score_sum(view: CastleView, seat: int) -> list[Text]:
    lines = [floor_sum(floor) for floor in view.floors(seat)]
    if view.chapel and view.chapel.seat == seat:
        lines.append(chapel_sum(view.chapel.level, view.chapel.points))
    return lines or [tr("Nothing is built yet.")]
