import pytest

from tests.cli.running import answer, complaint, fernstern


def test_a_check():
    assert answer("odds", "check", 3) == {"success": 0.15, "results": {"0": 0.85, "2": 0.05, "3": 0.1}}
    assert answer("odds", "check", -4)["results"] == {"0": 0.95, "1": 0.05}
    assert sum(answer("odds", "check", 100)["results"].values()) == pytest.approx(1)


def test_an_attack_through_range_size_and_shields():
    # 12 is quartered to 3, and class D adds 10. The hull of 10 − 10 holds 1 point, on a natural 1.
    found = answer("odds", "attack", 12, "--target", "Skuzy", "--size", "d", "--clicks", 2, "--shields", 11)
    assert found["hit"] == 0.15
    losses = {"0": 0.85 + 0.05 * 0.05, "1": 0.05 * 0.95 + 0.1 * 0.05, "2": 0.1 * 0.95}
    assert found["structure_loss"] == pytest.approx(losses)
    assert found["critical"] == pytest.approx(0.15 * 0.95 + 0.05 * 0.05)


def test_full_shields_hold_by_default():
    found = answer("odds", "attack", 16, "--target", "shark")
    assert found == {"hit": 0.8, "critical": 0, "structure_loss": {"0": 1}}


def test_the_table():
    lines = [line.split() for line in fernstern("odds", "check", 3).out.splitlines()]
    assert lines[1] == ["15.00", "%", "0.40"]
    assert lines[-2] == ["2", "5.00", "%", "15.00", "%"]


def test_bad_input_is_named():
    shot = "odds", "attack", 12, "--target"
    assert "shark" in complaint(*shot, "shork")
    assert "--shields" in complaint(*shot, "shark", "--shields", -1)
    assert "--clicks" in complaint(*shot, "shark", "--clicks", -1)
    assert "2 clicks" in complaint(*shot, "shark", "--clicks", 3, status=1)
    assert "200" in complaint("odds", "check", 10**30)
