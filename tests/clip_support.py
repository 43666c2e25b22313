"""Small decks for One Clip Wonder, so that a test of a rule does not depend on the real cards."""

from itertools import count

from game.rules.clip import GAME, cards
from game.rules.clip.cards import ByTheWay, GuessWhat, Idea, Outcome, Power, Tag, Use
from game.rules.clip.decks import Decks
from game.rules.clip.rules import ClipRules
from game.rules.clip.seats import turn_order
from game.rules.clip.state import Clip
from tests.support import play

RULES = GAME.rules(3)
DECKS = RULES.decks
"""The real cards."""

_TEST_EDITIONS = count(100)


def _idea(name, hits, wince, tags, top="stunt", right="stunt"):
    uses = [tuple(map(Use, side.split())) for side in (top, right)]
    return Idea(name, name, "", name, "", hits, wince, *uses, tuple(map(Tag, tags.split())))


def _secret(name, hits, power, tag=None, use=None):
    return ByTheWay(name, name, "", "", hits, power, tag, use)


def _guess_what(name, text):
    """`text` is written as "star fire and flip 2: wipeout, cut / always: bonus 50k"."""
    outcomes = []
    for outcome in text.split(" / "):
        conditions, effects = outcome.split(": ")
        conditions = tuple(map(cards.parse_condition, conditions.split(" and ")))
        outcomes.append(
            Outcome("", conditions, tuple(map(cards.parse_effect, effects.split(", "))))
        )
    return GuessWhat(name, name, "", "", tuple(outcomes))


IDEAS = [
    *(_idea(f"plain{number:02}", 10_000, 1, "place") for number in range(60)),
    _idea("burn", 50_000, 5, "fire"),
    _idea("crash", 30_000, 5, "fire vehicle"),
    _idea("yelp", 40_000, 9, "body"),
    _idea("stray", 70_000, 2, "animal", top="publicity"),
    _idea("forks", 20_000, 1, "tool", right="stunt accident"),
    _idea("joins", 20_000, 1, "tool", top="stunt accident skillz"),
]
_HITS = {Power.WILD: 20_000, Power.SWAP: 20_000, Power.SPOILER: 20_000}
SECRETS = [
    *(_secret(f"dud{number:02}", 70_000, Power.FAN, tag=Tag.OCCULT) for number in range(20)),
    _secret("fan-fire", 70_000, Power.FAN, tag=Tag.FIRE),
    *(_secret(f"knack-{use}", 70_000, Power.KNACK, use=use) for use in Use),
    *(
        _secret(f"{power}{copy}", _HITS.get(power, 10_000), power)
        for power in cards.OPTIONAL_POWERS
        for copy in (1, 2)
    ),
    *(
        _secret(f"{power}{copy}", 100_000, power)
        for power in (Power.STUMPER, Power.HAM, Power.MEDIC, Power.SHIELD)
        for copy in (1, 2)
    ),
]
GUESS_WHATS = [_guess_what(f"idle{number:02}", "always: double occult") for number in range(12)]


def new_game(players=3, ideas=IDEAS, secrets=SECRETS, guess_whats=GUESS_WHATS, target=1_000_000):
    """Each game's decks are an edition of their own, since `flip` rewrites a card."""
    test_decks = Decks(next(_TEST_EDITIONS), ideas, secrets, guess_whats)
    return Clip(ClipRules(players, target, test_decks))


def dealt(*secrets, players=3, state=None):
    """A hand at its first draw. Each seat holds plain ideas and these `secrets`, or else duds."""
    state = state or new_game(players)
    duds = iter([card for card in state.piles.secrets if card.startswith("dud")])
    wanted = [*secrets, *[""] * (state.players - len(secrets))]
    held = [
        [*names.split(), *(next(duds) for _ in range(2 - len(names.split())))] for names in wanted
    ]
    order = turn_order(state.dealer, state.players)
    passed = [held[(seat + 1) % state.players][1] for seat in range(state.players)]
    play(state, [f"secret {card}" for seat in order for card in (held[seat][0], passed[seat])])
    play(state, [f"pass {passed[seat]}" for seat in order])
    for _ in range(4 * state.players + 1):
        state.play(f"idea {plain(state)}")
    return state


def plain(state):
    return next(idea for idea in state.piles.ideas if idea.startswith("plain"))


def turn(state, idea, *reveals):
    """Draw `idea`, reveal, and play it. "plain" is any plain idea; "-" draws and discards one."""
    verb = "discard" if idea == "-" else "play"
    idea = plain(state) if idea in ("plain", "-") else idea
    return play(state, [f"idea {idea}", *(f"reveal {card}" for card in reveals), f"{verb} {idea}"])


def turns(state, ideas):
    return [event for idea in ideas.split() for event in turn(state, idea)]


def flip(state, text="always: double occult"):
    """Turn up a Guess What with these outcomes, which takes the place of one in the deck."""
    card = state.piles.guess_whats[0]
    state.rules.decks.guess_whats[card] = _guess_what(card, text)
    return state.play(f"event {card}")


def filmed(ideas, text, *secrets):
    """The state after one round and its flip, and the flip's events."""
    state = dealt(*secrets)
    turns(state, ideas)
    return state, flip(state, text)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def owners(state):
    return [shot.owner for shot in state.video.shots]
