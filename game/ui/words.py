"""English-only helpers. Whole sentences from `game.text` replace them."""


def counted(number: int, one: str, many: str = "") -> str:
    """`counted(2, "die", "dice")` is "2 dice"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
