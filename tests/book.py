"""Figures of "Zu fernen Sternen" for the tests to expect. CC BY-NC-SA 4.0: see LICENSE-DATA.md."""

_SECOND_DIE = {
    (1, 2, 3, 7, 11, 12, 13, 17): ((1, 5), (6, 10), (11, 15), (16, 20)),
    (4, 6, 8, 10, 14, 16, 18, 20): ((1, 4), (5, 8), (9, 12), (13, 16), (17, 20)),
    (5, 9, 15, 19): ((1, 6), (7, 13), (14, 20)),
}

FENDER_LABELS = {
    (first, second): f"{first}:{low}-{high}"
    for firsts, ranges in _SECOND_DIE.items()
    for first in firsts
    for low, high in ranges
    for second in range(low, high + 1)
}
"""The label of the entry hex for each of the 400 rolls."""

FENDER_PLANETS = {"Mol-Radam", "Jan'Kana", "Qualdar", "Raif", "Kallos", "Mernok"}
PSI_PATHS = {"Aresweg", "Culanische Handelsstrasse", "Duranische Schneise", "Interspace"}
