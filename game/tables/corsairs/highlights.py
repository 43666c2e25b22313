"""The boasts of a finished game, for the page that names the winner."""

from collections import Counter
from collections.abc import Iterator

from game.rules.corsairs import events
from game.rules.corsairs.components import GOODS
from game.rules.corsairs.view import CorsairsView
from game.tables.corsairs import names
from game.tables.story import Finish, Highlight, Story
from game.text import tr


def highlights(story: Story[CorsairsView], finish: Finish[CorsairsView]) -> Iterator[Highlight]:
    if sales := [sold for sold in finish.every(events.Sold) if sold.sale.item in GOODS]:
        best = max(sales, key=lambda sold: sold.sale.gold)
        text = story.about(
            best.seat,
            "{who} sold {tiles} for **{gold} gold**.",
            tiles=names.stack(best.sale.item, best.sale.tiles),
            gold=best.sale.gold,
        )
        yield Highlight(tr("Richest sale"), text, best.seat, f"corsairs/{best.sale.item}")
    for seat, chests in _most_often(finish.every(events.Plundered)):
        gold = chests * finish.view.rules.chest_gold
        text = story.about(seat, "{who} plundered **{gold} gold**.", gold=gold)
        yield Highlight(tr("Boldest raider"), text, seat, "corsairs/galleon")
    for seat, thefts in _most_often(finish.every(events.Stole)):
        text = story.about(seat, "{who} stole **{tiles}**.", tiles=names.tiles(thefts))
        yield Highlight(tr("Master thief"), text, seat)


def _most_often(deeds: list[events.Plundered] | list[events.Stole]) -> list[tuple[int, int]]:
    """The seat that did it more than once and more than any other, with its count; or nothing."""
    counts = Counter(deed.seat for deed in deeds)
    runner_up = max([1, *sorted(counts.values())[:-1]])
    return [(seat, count) for seat, count in counts.items() if count > runner_up]
