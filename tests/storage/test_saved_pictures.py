"""Pictures travel in the campaign's file, but an action's save does not write them."""

import random
import shutil
from base64 import b64encode

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.handouts import AddHandout, DeleteHandout
from fernstern.campaign.commands.maps.underlays import LayPicture
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.handouts import Handout
from fernstern.campaign.parts.underlays import Picture
from fernstern.rules.messages import BadInput, Refusal
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.backups import backups_of, folder_of
from fernstern.storage.saves.campaign_file import CampaignFile
from fernstern.storage.saves.format import Encoder, parse_campaign, read_campaign

SIZE = 400_000


def picture(seed):
    return Picture(8, 8, b64encode(random.Random(seed).randbytes(SIZE)).decode())


@pytest.fixture
def campaign():
    campaign = play.run(fresh_campaign(None, seed=1), AddHandout(Handout(id=0, picture=picture(1))))
    return play.run(campaign, LayPicture(GALAXY, picture(2)))


@pytest.fixture
def file(tmp_path, campaign):
    file = CampaignFile(tmp_path / "Ours.fernstern")
    file.save(campaign)
    yield file
    file.close()


def alone(path, tmp_path):
    """The campaign in a copy of just that file, in another folder."""
    (tmp_path / "stick").mkdir(exist_ok=True)
    return read_campaign(type(path)(shutil.copy(path, tmp_path / "stick")))


def stamps(file):
    return {each.name: each.stat().st_mtime_ns for each in (folder_of(file.path) / "pictures").iterdir()}


def test_an_action_does_not_write_the_pictures_again(file, campaign):
    before = stamps(file)
    file.save(later := evolve(campaign, clock=60))
    assert file.path.stat().st_size < SIZE / 2
    assert (stamps(file), len(before)) == (before, 2)
    assert read_campaign(file.path) == later


def test_a_new_file_and_a_closed_one_travel_alone(file, campaign, tmp_path):
    assert alone(file.path, tmp_path) == campaign
    file.save(later := evolve(campaign, clock=60))
    file.close()
    assert alone(file.path, tmp_path) == later


def test_an_older_version_keeps_a_picture_that_was_deleted_since(file, campaign):
    file.save(older := evolve(campaign, clock=60))
    file.keep_backup()
    file.save(play.run(older, AddHandout(Handout(id=0, picture=picture(3)))))
    file.save(play.run(older, DeleteHandout(1)))
    file.close()
    assert read_campaign(backups_of(file.path)[1].path) == older
    assert len(stamps(file)) == 2  # No version has the third.


def test_a_copy_beside_an_open_campaign_finds_the_pictures(file, campaign, tmp_path):
    file.save(later := evolve(campaign, clock=60))
    shutil.copy(file.path, tmp_path / "Copy.fernstern")
    assert read_campaign(tmp_path / "Copy.fernstern") == later


def test_a_missing_picture_loses_nothing_else_and_comes_back(file, campaign, tmp_path):
    file.save(later := evolve(campaign, clock=60))
    assert alone(file.path, tmp_path).clock == 60
    copy = CampaignFile(tmp_path / "stick" / "Ours.fernstern")
    copy.save(copy.load())
    copy.close()
    shutil.copytree(folder_of(file.path) / "pictures", folder_of(copy.path) / "pictures")
    assert read_campaign(copy.path) == later


def test_a_deleted_folder_is_filled_again(file, campaign):
    shutil.rmtree(folder_of(file.path) / "pictures")
    file.save(later := evolve(campaign, clock=60))
    assert read_campaign(file.path) == later


def test_closing_does_not_write_over_another_programs_change(file, campaign):
    file.save(evolve(campaign, clock=60))
    file.path.write_bytes(b"theirs")
    file.close()
    assert file.path.read_bytes() == b"theirs"


def test_the_pictures_have_a_limit(campaign):
    with pytest.raises(Refusal, match="MB of pictures"):
        play.run(campaign, AddHandout(Handout(id=0, picture=Picture(8, 8, "A" * 32 * 2**20))))


def test_a_shown_handout_must_be_in_the_list(campaign, tmp_path):
    with pytest.raises(BadInput, match="shown_handout"):
        parse_campaign(tmp_path / "x", Encoder().encode(evolve(campaign, shown_handout=7)))
