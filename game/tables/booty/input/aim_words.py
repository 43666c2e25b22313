"""The odds of a shot that is being aimed, in words, for tips and speech."""

from game.rules.booty.pieces import Section
from game.tables.booty import words
from game.tables.booty.drafts import AimDraft, Gun
from game.text import Text, decimal, joined, percent, say, say_n, tr


def outlook(draft: AimDraft, gun: Gun, section: Section) -> Text:
    """What the gun and those that it leads would do, if they were aimed there."""
    odds, *others = draft.odds_if_chosen(gun.enemy, section).values()
    if others:
        return say_n(
            "{count} shot would do **{damage} damage** on average, for a **{chance}** chance"
            " to wreck it.",
            "{count} shots would do **{damage} damage** on average, for a **{chance}** chance"
            " to wreck it.",
            1 + len(others),
            damage=decimal(sum(each.mean_damage for each in (odds, *others))),
            chance=percent(odds.wreck_chance),
        )
    return say(
        "Your {cannon} would do **{damage} damage** on average, for a **{chance}** chance"
        " to wreck it.",
        cannon=words.CANNON_NAMES[gun.cannon],
        damage=decimal(odds.mean_damage),
        chance=percent(odds.wreck_chance),
    )


def tag_label(draft: AimDraft, gun: Gun, target: Section | None, enemy: str) -> str:
    cannon = words.CANNON_LABELS[gun.cannon]
    if target is not None:
        odds = draft.odds(gun, target)
        return tr(
            "{cannon} on {enemy}: at {section}, {damage} damage on average, {chance} to wreck",
            cannon=cannon,
            enemy=enemy,
            section=words.THE_SECTIONS[target],
            damage=decimal(odds.mean_damage),
            chance=percent(odds.wreck_chance),
        )
    if gun in draft.targets:
        return tr("{cannon} on {enemy}: holding fire", cannon=cannon, enemy=enemy)
    return tr("{cannon} on {enemy}: no target yet", cannon=cannon, enemy=enemy)


def tag_tip(draft: AimDraft, gun: Gun, target: Section | None, roll: Text) -> Text:
    """`roll` is the cannon's sum, which comes first."""
    if target is None:
        return roll
    odds = draft.odds(gun, target)
    damage = say(
        "Against a defence of {defence}, that does {damage} damage: **{mean} on average**.",
        defence=words.bounds(draft.view.defence_range(gun.enemy, target)),
        damage=words.bounds(draft.damage(gun, target)),
        mean=decimal(odds.mean_damage),
    )
    wreck = say(
        "All your shots at {section} have a **{chance}** chance to wreck it.",
        section=words.THE_SECTIONS[target],
        chance=percent(odds.wreck_chance),
    )
    basis = tr("Any cloak may hide anybody, and other ships’ shots are left out.")
    return joined([roll, damage, wreck, basis], "\n")
