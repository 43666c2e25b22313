"""The rules that the lesson does not reach, each for the moment when it first matters."""

from collections.abc import Iterator

from game.rules.clip.phases import Phase
from game.rules.clip.rules import LAST_FLIP
from game.rules.clip.view import ClipView
from game.tables.story import RuleTip
from game.text import say


def rule_tips(view: ClipView) -> Iterator[RuleTip]:
    if view.phase is not Phase.TURN:
        return
    video = view.video
    if video.aimed:
        text = say("The camera is **locked on**: no Wince moves it until the next flip is over.")
        yield RuleTip("clip-locked-on", text, "camera")
    if view.waiting:
        text = say("This Guess What **flips next**. Its tick shows what it would do just now.")
        yield RuleTip("clip-spoiler", text, "guess-what")
    if video.banned:
        text = say("A **banned** idea still links and takes the camera, but scores nothing.")
        yield RuleTip("clip-ban", text, f"banned:{video.banned[0]}")
    if video.doubled:
        text = say("A **double** lasts for this video, and also counts for ideas played later.")
        yield RuleTip("clip-double", text, f"doubled:{video.doubled[0]}")
    if len(video.flipped) == LAST_FLIP - 1:
        text = say("The next flip **ends the video**. By the Ways still in your hand are lost.")
        yield RuleTip("clip-last-flip", text, "battery")
