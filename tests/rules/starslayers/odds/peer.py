"""A check in icepool, written from the rulings and sharing nothing with our own odds."""

import icepool


def _score(face, slot):
    return slot if face == 1 else face if face <= slot else 0


def icepool_check(value):
    """Die by die, it keeps the best sum with the remainder's slot still free, and with it taken."""
    dice = max(-(-value // 20), 1)
    remainder = max(value - 20 * (dice - 1), 1)
    if dice == 1:
        return icepool.d20.map(lambda face: 0 if face == 20 else _score(face, remainder))

    def first(face):
        return (0, 0) if face == 20 else (_score(face, 20), _score(face, remainder))

    def further(sums, face):
        free, taken = sums
        if not free:
            return sums
        return free + _score(face, 20), max(taken + _score(face, 20), free + _score(face, remainder))

    sums = icepool.d20.map(first)
    for _ in range(dice - 1):
        sums = icepool.map(further, sums, icepool.d20, star=False)
    return sums.marginals[1]


def chances(die):
    return {outcome: count / die.denominator() for outcome, count in die.items() if count}
