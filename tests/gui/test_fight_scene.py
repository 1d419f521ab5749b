"""The fight as a scene on the table: its layout, its acts, and how the GM's keys steer it."""

from itertools import combinations, pairwise, product

import pytest
from attrs import evolve
from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.commands.fights.pilots import PlayPilots
from fernstern.campaign.players.cues import Cue, Motion
from fernstern.campaign.players.view import players_view
from fernstern.models.table.pace import Pace, milliseconds_of
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.overrides import SetSwitch, Switch
from fernstern.rules.starslayers.combat.state import Manoeuvre
from fernstern.storage.recordings.examples import examples
from fernstern.storage.recordings.reading import read_recording
from fernstern.views.drawing.ink import width_of
from fernstern.views.table import lettering
from fernstern.views.table.fight import caption
from fernstern.views.table.fight.acts.manoeuvres import MOTIONS
from fernstern.views.table.fight.banner import paint_banner
from fernstern.views.table.fight.picture import FightPicture, Moment, Rooms
from fernstern.views.table.fight.stage.bands import HEADER
from fernstern.views.table.fight.stage.cards import notes_of, set_notes
from fernstern.views.table.fight.stage.frame import Banner
from fernstern.views.table.fight.stage.marks import missile_pose
from fernstern.views.table.fight.stage.painting import the_fallen
from fernstern.views.table.screen import TableScreen
from tests.campaign.scenes import all_beats, melee, played
from tests.campaign.test_beats import with_a_lurker
from tests.campaign.test_boards import pieces, players_board, skirmish
from tests.cli.running import complaint, fernstern
from tests.gui.strips import STAGE, rendered

SMALL = QSize(480, 270)
FULL_HD = QSizeF(1920, 1080)


@pytest.fixture(scope="module")
def told():
    return all_beats(list(played(melee(), 3, rounds=3))[-1])


def test_a_long_list_of_the_fallen_becomes_a_count_before_a_surrender_is_cut_off(qapp, told):
    board = told[0].board
    fates = [("Prize", msg("surrendered")), *((f"Skuzy {n}", msg("destroyed")) for n in range(2, 13))]
    board = evolve(board, pieces=tuple(evolve(board.pieces[0], name=name, fate=fate) for name, fate in fates))
    assert the_fallen(board, 1920, 36) == "surrendered: Prize · 11 × destroyed"
    assert the_fallen(board, 3840, 36).endswith("Skuzy 11, Skuzy 12")


def moments(told, time):
    return [Moment(a.board, b.board, b.report, time, clock=1) for a, b in pairwise(told)]


def test_a_salvo_keeps_clear_of_the_titles_of_the_bands(qapp, told):
    for beat in told[::10]:
        layout = FightPicture().layout(beat.board, STAGE)
        for berth, clicks, number in product(layout.berths.values(), (0, 1), range(4)):
            missile = missile_pose(clicks, number, berth.pose, berth.pose, layout)
            assert missile.centre.y() - missile.length / 2 > STAGE.top() + HEADER


def test_missiles_keep_off_the_cards_of_a_crowded_board(qapp, told):
    board = told[0].board
    pieces = (evolve(board.pieces[0], id=str(number), band=number % 2) for number in range(12))
    layout = FightPicture().layout(evolve(board, pieces=tuple(pieces)), STAGE)
    berths = layout.berths.values()
    for target, shooter, clicks, number in product(berths, berths, (0, 1), range(4)):
        missile = missile_pose(clicks, number, target.pose, shooter.pose, layout)
        assert not any(berth.card.contains(missile.centre) for berth in berths)


def test_a_card_says_only_once_that_the_shields_are_down(qapp):
    shark = pieces(players_board(skirmish()))["Shark"]
    assert "Shields down" in repr(notes_of(shark))
    assert "Shields down" not in repr(notes_of(shark, worded=True))


def test_long_lines_are_broken_and_not_cut_off_on_an_upright_tv(qapp, told, monkeypatch):
    lines = []

    def write(painter, box, text, colour, size, *, bold=False, align=None):
        lines.append(text)
        assert width_of(text, size, bold=bold) <= box.width() + 1

    monkeypatch.setattr(caption, "write", write)
    monkeypatch.setattr(lettering, "write", write)
    long = msg(
        "{name}",
        name="The gunner of the Unfortunate Misunderstanding fires at the Second Thoughts of Tarnara",
    )
    cause = evolve(told[-1].report, kind=Kind.SHOT, text=long, results=(msg("Miss"),), faces=())
    box, _ = Rooms.of(FULL_HD.transposed()).halves(0.5)
    image = QImage(SMALL, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        caption.paint_caption(painter, [cause, evolve(cause, kind=Kind.CHECK)], {}, box, None)
        caption.paint_earlier(painter, [[cause]], box)
    assert " ".join(lines).count("Tarnara") == 3


def test_a_dogfight_of_five_is_one_chase_with_the_best_result_last(gm):
    board = players_view(next(played(evolve(melee(), clicks=0, obstacles=0), 5)), "en").board
    layout = FightPicture().layout(board, STAGE)
    chase = sorted(layout.berths.values(), key=lambda berth: berth.pose.centre.x())
    assert [berth.piece.rank for berth in chase] == sorted(
        (berth.piece.rank for berth in chase), reverse=True
    )
    assert len(chase) == 5
    assert all(abs(berth.pose.heading) <= 15 for berth in chase)
    assert layout.style.size == 28


@pytest.mark.parametrize("size", [FULL_HD, FULL_HD.transposed()], ids=["landscape", "portrait"])
@pytest.mark.parametrize("pairs", [1, 3, 10])
@pytest.mark.parametrize("clicks", [0, 2])
def test_cards_never_overlap_and_every_condition_is_set(gm, size, pairs, clicks):
    encounter = evolve(melee(("strider",) * pairs, ("shark",) * pairs), clicks=clicks)
    stage = Rooms.of(size).stage
    layout = FightPicture().layout(players_view(next(played(encounter)), "en").board, stage)
    cards = [berth.card for berth in layout.berths.values()]
    assert all(map(stage.contains, cards))
    assert not any(one.intersects(other) for one, other in combinations(cards, 2))
    assert layout.style.size >= 20
    for berth in layout.berths.values():
        notes = notes_of(berth.piece)
        assert bool(
            set_notes(notes, berth.notes.width(), berth.notes.height(), layout.style.size)[1]
        ) == bool(notes)


def test_each_manoeuvre_has_a_motion_of_its_own_that_ends_where_it_began():
    assert set(MOTIONS) == {each.value for each in Manoeuvre}
    paths = {tuple(motion(time) for time in (0.2, 0.5, 0.8)) for motion in MOTIONS.values()}
    assert len(paths) == len(MOTIONS)
    for motion in MOTIONS.values():
        assert motion(1)[:3] == pytest.approx((0, 0, 0), abs=1e-9)


def test_nothing_is_given_away_while_the_dice_tumble(gm, told):
    picture = FightPicture()
    for moment in moments(told, 0.3):
        if moment.report.faces:
            frame = picture.frame(moment, FULL_HD)
            assert (frame.settled, frame.share, frame.layout.board) == (0, 0, moment.before)
            assert frame.banner is None or frame.banner.share == 0
    shot = next(moment for moment in moments(told, 0.3) if moment.report.kind is Kind.SHOT)
    other = evolve(shot.report, success=not shot.report.success, results=())
    missed = shot._replace(report=other, after=evolve(shot.after, reports=(*shot.after.reports[:-1], other)))
    assert rendered(shot, SMALL) == rendered(missed, SMALL)


@pytest.mark.parametrize("name", examples())
def test_each_kind_of_beat_is_painted_under_every_rule_system(gm, name):
    beats = all_beats(list(played(read_recording(examples()[name]).encounter, rounds=3))[-1])
    early, late = ({m.report.kind: m for m in moments(beats, time)} for time in (0.05, 0.7))
    assert Kind.SHOT in late
    assert rendered(early[Kind.SHOT], SMALL) != rendered(late[Kind.SHOT], SMALL)
    for moment in (*early.values(), *late.values()):
        rendered(moment, SMALL)


@pytest.mark.parametrize("seed", range(2))
def test_a_hidden_ship_changes_no_pixel(gm, seed):
    plain = evolve(melee(), clicks=0)
    one, other = (all_beats(next(played(each, seed))) for each in (plain, with_a_lurker(plain, seed)))
    assert [rendered(m, SMALL) for m in moments(one, 0.7)[-3:]] == [
        rendered(m, SMALL) for m in moments(other, 0.7)[-3:]
    ]


def test_nothing_flashes_three_times_a_second(told):
    assert min(milliseconds_of(beat.report, Pace.FAST, backlog=500) for beat in told) > 1000 / 3


@pytest.fixture
def watched(gm):
    """A fight whose automatic pilots have just played, with the cues that the table gets."""
    encounter = melee()
    sides = tuple(evolve(side, automatic=True) for side in encounter.sides)
    gm.model.run(StartFight(evolve(encounter, sides=sides)))
    gm.key(Qt.Key.Key_F2)
    gm.cues = []
    gm.app.context.table.cued.connect(gm.cues.append)
    gm.lines = len(gm.campaign.fight.state.log)
    gm.model.run(PlayPilots())
    gm.qtbot.waitUntil(lambda: gm.table.fight.cue is not None)
    return gm


def test_a_batch_of_automatic_turns_plays_one_by_one_while_the_gm_is_ahead(watched, monkeypatch):
    log = watched.campaign.fight.state.log[watched.lines :]
    assert watched.table.fight.cue.beat.board.events < watched.table.view.board.events
    monkeypatch.setattr("fernstern.models.table.performance.milliseconds_of", lambda *_: 1)
    watched.qtbot.waitUntil(lambda: watched.cues[-1] is None, timeout=30_000)
    assert [cue.beat.report.kind for cue in watched.cues[:-1]] == [e.kind for e in log if not e.secret]


@pytest.mark.parametrize(
    "key", [Qt.Key.Key_F2, Qt.Key.Key_F6, Qt.Key.Key_F7, None], ids=["skip", "freeze", "black", "undo"]
)
def test_these_cut_in_at_once(watched, key):
    watched.key(key) if key else watched.undo()
    assert watched.table.fight.cue is None
    assert not watched.app.context.table.playing


def test_hiding_a_ship_takes_it_off_the_table_in_mid_beat(watched):
    watched.model.run(GiveOrder(SetSwitch("4", Switch.HIDDEN, True)))
    moment = watched.table.fight.moment(0)
    assert [len(board.pieces) for board in (moment.before, moment.after)] == [4, 4]
    watched.cues.clear()
    watched.key(Qt.Key.Key_F3)
    watched.qtbot.waitUntil(lambda: not watched.app.context.table.playing)
    assert all(len(cue.before.pieces) == 4 for cue in watched.cues if cue)


def test_a_change_in_a_fight_leaves_the_next_frame_until_the_gms_window_is_painted(qtbot, monkeypatch):
    first, *_, last = (players_view(campaign, "en") for campaign in played(melee(), seed=5, rounds=1))
    qtbot.addWidget(screen := TableScreen())
    screen.show_view(first)
    asked = []
    monkeypatch.setattr(screen, "update", lambda *area: asked.append(area))
    screen.show_view(last)
    assert not asked
    qtbot.waitUntil(lambda: bool(asked))


def test_a_frame_repaints_more_than_the_stage_only_while_dice_roll(gm, monkeypatch, told):
    now, asked = 0, []
    monkeypatch.setattr("fernstern.views.table.fight.player.monotonic", lambda: now)
    gm.qtbot.addWidget(screen := TableScreen())
    screen.resize(SMALL)
    screen.show_view(players_view(next(played(melee())), "en"))
    screen.grab()
    monkeypatch.setattr(screen, "update", lambda *area: asked.extend(area))
    before, shot = next(pair for pair in pairwise(told) if pair[1].report.kind is Kind.SHOT)
    screen.play(Cue(before.board, shot, 1000))
    for now in (0, 0.2, 0.4, 0.6, 0.8):  # noqa: B007 - it is the clock
        screen.fight.ask_for_a_frame()
        screen.grab()
    # The dice lie at 0.36. A quarter of the 112 and 232 pixels above and below the stage leaves 184.
    # While they roll, their corner of the panel adds 58. Then all is painted once, for the result.
    assert [area.boundingRect().height() for area in asked] == [270, 242, 242, 270, 184]


def test_the_last_beats_play_again(watched):
    first = watched.cues[0]
    watched.key(Qt.Key.Key_F2)
    watched.key(Qt.Key.Key_F3)
    watched.qtbot.waitUntil(lambda: watched.table.fight.cue is not None)
    assert watched.table.fight.cue == first


def test_pace_and_motion_are_remembered(launch):
    gm = launch()
    gm.menu("Table", "Pace", "Fast")
    gm.menu("Table", "Motion", "Calm")
    table = launch().app.context.table
    assert (table.pace, table.motion) == (Pace.FAST, Motion.CALM)


def test_the_command_line_saves_the_tables_picture(qapp, tmp_path):
    def picture(*options):
        fernstern(
            "battle",
            "replay",
            "shark-vs-strider",
            "--picture",
            tmp_path / "p.png",
            "--size",
            "640x360",
            *options,
        )
        return QImage(str(tmp_path / "p.png"))

    assert picture().size() == QSize(640, 360)
    assert picture("--step", "1") == picture("--step", "1") != picture()
    replay = ("battle", "replay", "shark-vs-strider", "--picture", tmp_path / "no.png")
    assert "from 1 to" in complaint(*replay, "--step", "0")
    assert "1920x1080" in complaint(*replay, "--size", "huge")
    assert not (tmp_path / "no.png").exists()


def test_a_fight_whose_end_is_undone_is_not_played_again(watched):
    watched.model.run(EndFight())
    watched.undo()
    assert watched.table.view.board is not None
    assert not watched.app.context.table.playing


@pytest.mark.parametrize(("taken", "low"), [(QRectF(), False), (QRectF(0, 0, 1000, 700), True)])
def test_a_banner_keeps_off_the_cards(qapp, taken, low):
    image = QImage(1000, 1000, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint_banner(painter, Banner("Victory", "", "#00ff00", 1), QRectF(image.rect()), [taken])
    rows = [y for y in range(1000) if image.pixelColor(500, y).alpha()]
    assert rows[0] >= 700 if low else rows[0] < 20
