from pathlib import Path

from tests.cli.running import answer


def test_a_recording_of_format_1_still_plays():
    result = answer("battle", "replay", Path(__file__).with_name("format-1-recording.toml"))
    ships = result["ships"]
    assert result["complete"]
    # One face of 5, which hits at 1 click only by the house rule, and a typed result of 7.
    assert ships["Raider"]["shields"] == 20 - 5 - 7
    assert (ships["Kestrel"]["structure"], ships["Tug"]["state"]) == (33, "destroyed")
