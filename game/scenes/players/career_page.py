"""One player's wins, streaks, records and achievements."""

from typing import Final

from game.catalogue import CATALOGUE, menu_order
from game.match.record import HUMAN
from game.profile.career import Career
from game.profile.results import RIVALS, Outcome
from game.rules.definition import CLASSIC, CUSTOM, HOUSE
from game.scenes.common.app import App
from game.scenes.common.rule_names import RULE_NAMES
from game.scenes.players.achievement_row import draw_achievement
from game.scenes.players.records import Records
from game.scenes.players.whose_page import draw_whose_page
from game.tables.plaque import PLAYER_LABELS
from game.tables.registry import TABLES
from game.text import Message, Text, joined, number, percent, tr, tr_n
from game.ui import palette, pickers, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.typeset import BODY, HEADING, LABEL, NOTE

_GAMES: Final = menu_order()
_RECENT: Final = 20
_HINTED: Final = "#8FB8A2"
_PRESETS: Final = (None, HOUSE, CLASSIC, CUSTOM)
_OUTCOMES: Final = {
    Outcome.WON: Message("Won"),
    Outcome.WON_WITH_HINTS: Message("Won with hints"),
    Outcome.LOST: Message("Lost"),
    Outcome.CONCEDED: Message("Conceded"),
    Outcome.WON_BY_COMPUTER: Message("Not counted: the computer played for you"),
    Outcome.WON_AFTER_TAKE_OVER: Message("Not counted: a rival was taken over"),
}
_BAR_FILLS: Final[dict[Outcome, str | tuple[str, ...]]] = {
    Outcome.WON: palette.BRASS_FILL,
    Outcome.WON_WITH_HINTS: _HINTED,
}


class CareerPage:
    def __init__(self, app: App, records: Records) -> None:
        self._app, self._records = app, records
        last = records.results[-1].game if records.results else ""
        self._game = _GAMES.index(CATALOGUE[last]) if last in CATALOGUE else 0
        self._preset = 0

    def enter(self) -> None:
        results, game_id = self._records.results, _GAMES[self._game].id
        name = self._records.chosen.name if self._records.chosen else ""
        self._career = Career(results, name, game_id, _PRESETS[self._preset])
        self._achievements = Career(results, name, game_id).achievements

    def announcement(self) -> Text:
        if player := self._records.chosen:
            title = _GAMES[self._game].title
            return tr("Statistics of {who} in {title}", who=player.name, title=title)
        return tr("Finish a game, and it shows here.")

    def draw(self, c: Canvas, room: Box, footer: Box) -> None:
        tabs = room._replace(h=60)
        if self._records.chosen:
            draw_whose_page(c, tabs._replace(w=370), self._app, self._records, self.enter)
            tabs = tabs.part(390, 0, tabs.w - 390, tabs.h)
        titles = [str(game.title) for game in _GAMES]
        pickers.segmented(c, "game", tabs, tr("Game"), titles, self._game, self._choose_game)
        left = room.part(0, 84, 1000, room.h - 84)
        self._draw_presets(c, footer.part(0, 6, left.w, 60))
        note = tr("Practice games and lessons are not counted")
        c.paragraph(note, footer.part(1040, 0, footer.w - 1040, footer.h), NOTE, middle=True)
        self._draw_figures(c, left._replace(h=120))
        self._draw_rivals(c, left.part(0, 140, left.w, 290))
        self._draw_recent(c, left.part(0, 446, left.w, left.h - 446))
        self._draw_achievements(c, room.part(1040, 84, room.w - 1040, room.h - 84))

    def _choose_game(self, index: int) -> None:
        self._game = index
        self.enter()

    def _choose_preset(self, index: int) -> None:
        self._preset = index
        self.enter()

    def _draw_presets(self, c: Canvas, box: Box) -> None:
        labels = [str(RULE_NAMES[name]) if name else tr("All rules") for name in _PRESETS]
        pickers.segmented(c, "rules", box, tr("Rules"), labels, self._preset, self._choose_preset)

    def _draw_figures(self, c: Canvas, box: Box) -> None:
        career, tally = self._career, self._career.tally()
        figures = {
            tr("played"): number(tally.played),
            tr("won"): percent(tally.won / tally.played) if tally.played else "–",
            tr("wins in a row"): str(career.streak),
            tr("best streak"): str(career.best_streak),
            tr("best score"): "–" if career.best_score is None else number(career.best_score),
        }
        for (label, figure), cell in zip(
            figures.items(), box.columns(len(figures), 12), strict=True
        ):
            widgets.row(c, cell)
            c.text(figure, cell.part(10, 12, cell.w - 20, 56), HEADING.but(46), "centre")
            c.text(label, cell.part(10, 74, cell.w - 20, 34), NOTE, "centre")

    def _draw_rivals(self, c: Canvas, box: Box) -> None:
        c.text(tr("Wins against"), box._replace(w=400, h=44), HEADING)
        if self._career.tally().won_with_hints:
            key = tr("Wins with hints are shown in green")
            c.text(key, box.part(420, 4, box.w - 420, 36), NOTE, "right")
        for rival, row in zip(
            RIVALS, box.part(0, 52, box.w, box.h - 52).rows(len(RIVALS), 8), strict=True
        ):
            played, won, hinted = self._career.tally(rival)
            bar = row.part(170, 6, row.w - 520, row.h - 12)
            c.text(
                tr("People") if rival == HUMAN else str(PLAYER_LABELS[rival]),
                row._replace(w=160),
                LABEL.but(26),
            )
            widgets.gauge(c, bar, won / max(1, played), _HINTED)
            if won > hinted:
                c.box(
                    bar._replace(w=max(bar.h, bar.w * (won - hinted) / played)),
                    palette.BRASS_FILL,
                    bar.h / 2,
                )
            if hinted:
                text = tr(
                    "{won} of {played}, {hinted} with hints", won=won, played=played, hinted=hinted
                )
            else:
                text = tr("{won} of {played}", won=won, played=played)
            c.text(
                text if played else tr("not played"),
                Box(bar.right + 20, row.y, 330, row.h),
                BODY.but(24) if played else NOTE,
            )

    def _draw_recent(self, c: Canvas, box: Box) -> None:
        games = self._career.games[-_RECENT:]
        c.text(tr("Latest scores"), box._replace(w=400, h=44), HEADING)
        key = tr("A tick is a win")
        if uncounted := sum(not game.outcome.is_counted for game in games):
            key = tr_n(
                "{count} win, drawn hollow, is not counted",
                "{count} wins, drawn hollow, are not counted",
                uncounted,
            )
        c.text(key, box.part(420, 4, box.w - 420, 36), NOTE, "right")
        plot = box.part(0, 50, box.w, box.h - 54)
        c.box(plot, palette.WELL, 12, alpha=0.7)
        if not games:
            c.text(tr("Finish a game, and it shows here."), plot, NOTE.but(24), "centre")
        most = max([1, *(game.own.score for game in games)])
        for index, ((result, own, outcome), column) in enumerate(
            zip(games, plot.inset(12).columns(_RECENT, 8), strict=False)
        ):
            score = tr(
                "{date}: {outcome}. Score: {score}",
                date=result.date,
                outcome=_OUTCOMES[outcome],
                score=own.score,
            )
            label = joined([score, str(RULE_NAMES[result.preset_name])], "\n")
            c.control(Control(f"result:{index}", column, label, tip=label, radius=6))
            height = 4 + (column.h - 32) * max(0, own.score) / most
            bar = Box(column.x, column.bottom - height, column.w, height)
            if outcome.is_counted:
                c.box(bar, _BAR_FILLS.get(outcome, palette.EDGE), 5)
            else:
                c.box(bar, None, 5, edge=palette.MUTED)
            if outcome.is_win:
                c.sprite("common/icon-tick", (bar.cx, bar.y - 15), 0.8)

    def _draw_achievements(self, c: Canvas, box: Box) -> None:
        game = TABLES[_GAMES[self._game].id]
        earned = [each for each in game.achievements if (game.id, each.id) in self._achievements]
        c.text(tr("Achievements"), box._replace(w=380, h=44), HEADING)
        c.text(
            tr("{earned} of {all} earned", earned=len(earned), all=len(game.achievements)),
            box.part(390, 4, box.w - 390, 36),
            NOTE,
            "right",
        )
        rows = box.part(0, 54, box.w, box.h - 54).rows(len(game.achievements), 10)
        for each, row in zip(game.achievements, rows, strict=True):
            draw_achievement(c, row, each, each in earned)
