import errno

import pytest

from fernstern.storage.saves.locks import take_lock


def test_a_lock_is_held_until_it_is_released(tmp_path):
    first = take_lock(tmp_path / "lock")
    assert take_lock(tmp_path / "lock") is None
    first.release()
    assert take_lock(tmp_path / "lock").is_locked


@pytest.mark.parametrize("cause", [errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP])
def test_a_drive_without_locks_does_not_keep_anyone_from_saving(tmp_path, monkeypatch, cause):
    def refuse(*_):
        raise OSError(cause, "no locks here")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    lock = take_lock(tmp_path / "lock")
    assert lock is not None
    lock.release()
