"""Renaming and merging players, and changing how they look."""

from collections import Counter
from functools import partial

from game.match.names import name_key
from game.profile.leaderboard import head_to_head
from game.profile.players import KnownPlayer
from game.profile.players_file import Change
from game.scenes.common.app import App
from game.scenes.common.dialog import Dialog
from game.scenes.common.player_dialogs import ChoosePlayerScene, NameScene, by_name
from game.scenes.common.player_widgets import look_picker, player_button, player_grid
from game.scenes.players.records import Records
from game.tables.portrait import portrait
from game.text import Text, joined, listed, tr, tr_n
from game.ui import buttons
from game.ui.buttons import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.layout import Form
from game.ui.typeset import BODY, HEADING, NOTE


class PlayersPage:
    def __init__(self, app: App, records: Records) -> None:
        self._app, self._stack, self._records = app, app.stack, records
        self._list = Form("players")

    def enter(self) -> None:
        self._games = Counter(
            own.name for result in self._records.results for own in result.distinct_people
        )

    def announcement(self) -> Text:
        player = self._records.chosen
        if player is None:
            return tr("Nobody is known yet. Whoever plays a game is remembered.")
        return joined([player.name, self._history(player)], "\n")

    def draw(self, c: Canvas, room: Box, footer: Box) -> None:
        players, chosen = by_name(self._records.players), self._records.chosen
        if chosen:
            self._list.draw(
                c, room.part(0, 0, 660, room.h - 8), player_grid(players, 2, self._draw_entry)
            )
            self._draw_player(c, room.part(710, 0, room.w - 710, room.h), chosen)
        else:
            c.text(self.announcement(), room, NOTE.but(28), "centre")
        new = Action(tr("New player"), self._ask_for_new_player, "N", id="new-player")
        buttons.button(c, new, footer._replace(w=325))

    def _draw_entry(self, player: KnownPlayer, c: Canvas, box: Box) -> None:
        choose = partial(self._records.choose, player)
        player_button(c, box, player, choose, is_chosen=player is self._records.chosen)

    def _draw_player(self, c: Canvas, box: Box, player: KnownPlayer) -> None:
        portrait(c, player.seat, (box.x + 120, box.y + 130), 116)
        words = box.part(280, 20, box.w - 280, 230)
        c.text(player.name, words._replace(h=72), HEADING.but(54), may_cut=True)
        c.paragraph(self._history(player), words.part(0, 84, words.w, 156), BODY, may_cut=True)
        looks = look_picker(player.seat, partial(self._set_look, player))
        looks.draw(c, box.part(0, 296, box.w, looks.height(c, box.w)))
        alone = tr("There is nobody else to merge with.") if len(self._records.players) < 2 else ""
        actions = [
            Action(tr("Rename"), partial(self._ask_for_name, player), "R", id="rename"),
            Action(
                tr("Merge"), partial(self._ask_with_whom, player), "M", why_not=alone, id="merge"
            ),
        ]
        notes = [tr("Every record is kept."), tr("For one person who has played under two names.")]
        rows = box.part(0, 550, box.w, 160).rows(2, 16)
        for action, note, row in zip(actions, notes, rows, strict=True):
            buttons.button(c, action, row._replace(w=260))
            c.text(note, row.part(284, 14, row.w - 284, 40), NOTE.but(24))

    def _history(self, player: KnownPlayer) -> Text:
        games = tr_n("{count} game played.", "{count} games played.", self._games[player.name])
        former = [name for name in player.former_names if name_key(name) != name_key(player.name)]
        return joined([games, tr("Also known as {names}.", names=listed(former)) if former else ""])

    def _change(self, change: Change, then_show: str) -> None:
        self._records.change(change)
        self._records.chosen_name = then_show
        self.enter()

    def _set_look(self, player: KnownPlayer, face: int, colour: int) -> None:
        self._change(lambda players: players.set_look(player.name, face, colour), player.name)

    def _ask_for_new_player(self) -> None:
        def add(name: str) -> None:
            self._change(lambda players: players.add(name), name)

        self._stack.push(NameScene(self._app, tr("New player"), add))

    def _ask_for_name(self, player: KnownPlayer) -> None:
        def rename(name: str) -> None:
            self._change(lambda players: players.rename(player.name, name), name)

        self._stack.push(NameScene(self._app, tr("Rename {who}", who=player.name), rename, player))

    def _ask_with_whom(self, player: KnownPlayer) -> None:
        others = [each for each in self._records.players if each is not player]
        title = tr("Merge {who} into whom?", who=player.name)
        self._stack.push(
            ChoosePlayerScene(self._app, title, others, partial(self._confirm, player))
        )

    def _confirm(self, gone: KnownPlayer, kept: KnownPlayer) -> None:
        def merge() -> None:
            self._stack.pop()
            self._change(lambda players: players.merge(gone.name, kept.name), kept.name)

        rivals = head_to_head(self._records.results, gone.name)
        met = sum(record.met for record in rivals if record.rival == kept.name)
        sentences = [
            tr(
                "All the games of {gone} will count for {kept}, whose name, face and colour stay.",
                gone=gone.name,
                kept=kept.name,
            ),
            tr_n(
                "They have met in {count} game, which will count once, with the better result.",
                "They have met in {count} games. Each will count once, with the better result.",
                met,
            )
            if met
            else "",
            tr("This cannot be undone."),
        ]
        choices = [
            Action(tr("Merge them"), merge, "Y", id="merge-them"),
            Action(tr("Keep both"), self._stack.pop, "Esc", primary=True, id="keep-both"),
        ]
        self._stack.push(Dialog(self._app, tr("Merge two players?"), joined(sentences), choices))
