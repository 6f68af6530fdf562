import pygame
import pytest

from tests.ui import fit
from tests.ui.driver import Nowhere
from tutor.lessons import library
from tutor.play.players import Player
from tutor.play.practice.match import Match
from tutor.play.practice.setup import Setup
from tutor.play.rewards import STARS_FOR, Outfit, Reward, RewardKind
from tutor.progress.record import ChildRecord
from tutor.progress.results import SavedMatch
from tutor.ui import theme
from tutor.ui.album.announce import announce_new
from tutor.ui.album.celebration import CLOSES_AFTER, OPENS_AFTER, Celebration
from tutor.ui.album.diploma import Diploma
from tutor.ui.album.diploma_screen import DiplomaScreen
from tutor.ui.album.screen import AlbumScreen
from tutor.ui.art import cards, characters, figures
from tutor.ui.children.editor import ChildEditor
from tutor.ui.children.screen import ChildrenScreen
from tutor.ui.home.screen import HomeScreen
from tutor.ui.home.unfinished import resume_match
from tutor.ui.images import Group, Label, Svg, Transformed
from tutor.ui.metrics import Metrics
from tutor.ui.page import Text

HAT, BACK, DIPLOMA, TROPHY = RewardKind
WAYS = (*fit.EVERY_WAY, Metrics((768, 1024), large_text=True))


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    return tmp_path / "Documents"


@pytest.fixture
def child(start):
    """`child(lessons)` has three stars for each of the first lessons."""

    def child(lessons, name="Åse", album=False, **settings):
        driver = start(Nowhere, (800, 600), **settings)
        driver.store.rename_child(driver.store.child, name)
        finish(driver, lessons)
        if album:
            driver.app.open(AlbumScreen(driver.app))
        driver.draws = False
        return driver

    return child


def finish(driver, lessons):
    for entry in library.built_in_entries()[:lessons]:
        driver.store.progress.finish_lesson(entry.id, 3)


def shown(driver):
    """Every image in the frame, and every part of those."""
    images = [image for image, _at in driver.runner.layers()]
    for image in images:
        if isinstance(image, Group):
            images += [part for part, _at in image.parts if not isinstance(part, Label)]
        elif isinstance(image, Transformed):
            images.append(image.image)
    return images


def count(driver, like):
    return sum(isinstance(image, Svg) and image.body == like.body for image in shown(driver))


def test_every_hat_and_back_that_is_drawn_can_be_earned():
    drawn = [*(Reward(HAT, name) for name in characters.HATS), *(Reward(BACK, name) for name in cards.BACKS)]
    assert sorted(STARS_FOR) == sorted(drawn)


def test_a_tap_puts_on_what_is_earned_and_only_that(child):
    driver = child(3, album=True)
    driver.click(Reward(HAT, "bow"))
    driver.click(Reward(HAT, "crown"))
    assert driver.page.speech == "Win 157 more stars to get this hat."
    driver.click(("tab", BACK))
    driver.key_to(Reward(BACK, "ladybird"))
    driver.click(Reward(BACK, "football"))
    assert (driver.app.learner.hat, driver.app.metrics.card_style.back) == ("bow", "ladybird")
    driver.click(("tab", HAT))
    driver.click(Reward(HAT, ""))
    assert driver.store.progress.outfit() == ("", "ladybird")


def test_the_stars_still_needed_are_drawn(child):
    driver = child(1, album=True)
    assert count(driver, figures.star(1, filled=False)) == 2
    driver.click(Reward(HAT, "cap"))
    assert count(driver, figures.star(1, filled=False)) == 8


@pytest.mark.parametrize(("less_motion", "hops"), [(False, True), (True, False)])
def test_the_animal_answers_a_tap_and_comes_to_rest(child, less_motion, hops):
    driver = child(1, album=True, less_motion=less_motion)
    calm = driver.runner.layers()
    driver.click("animal")
    assert driver.frame(0.1) is hops
    assert driver.runner.layers() != calm
    assert not driver.frame(2)
    assert driver.runner.layers() == calm


@pytest.mark.parametrize(
    ("key", "screen"), [("edit", ChildEditor), ("children", ChildrenScreen), ("back", Nowhere)]
)
def test_the_ways_out(child, key, screen):
    driver = child(0, album=True)
    driver.click(key)
    assert isinstance(driver.screen, screen)


def test_the_first_hat_is_celebrated_once_and_put_on(child):
    driver = child(0)
    assert not announce_new(driver.app)
    finish(driver, 1)
    assert announce_new(driver.app)
    driver.frame(OPENS_AFTER)
    assert isinstance(driver.screen, Celebration)
    driver.frame(CLOSES_AFTER)
    assert isinstance(driver.screen, Nowhere)
    assert driver.app.learner.hat == "party"
    assert not announce_new(driver.app)


@pytest.mark.parametrize(("chosen", "worn"), [("party", "bow"), ("", "")])
def test_a_new_hat_is_put_on_unless_the_child_has_taken_the_last_one_off(child, chosen, worn):
    driver = child(1)
    announce_new(driver.app)
    driver.app.wear(Outfit(chosen))
    for _ in range(5):
        driver.store.progress.count_round("kids", True)
    announce_new(driver.app)
    assert driver.app.learner.hat == worn


def test_a_tap_on_the_gift_opens_it(child):
    driver = child(1)
    announce_new(driver.app)
    driver.click("gift")
    driver.click("accept")
    assert isinstance(driver.screen, Nowhere)


@pytest.mark.parametrize(
    ("worn", "accepts", "hat"), [("party", False, "bow"), ("", True, "bow"), ("", False, "")]
)
def test_a_later_hat_is_put_on_unless_the_child_has_chosen_otherwise(child, worn, accepts, hat):
    driver = child(2)
    announce_new(driver.app)
    driver.click_at((5, 5))
    driver.app.wear(driver.app.outfit._replace(hat=worn))
    finish(driver, 3)
    announce_new(driver.app)
    driver.frame(1)
    driver.click_at(driver.spot("accept") if accepts else (5, 5))
    assert isinstance(driver.screen, Nowhere)
    assert driver.app.outfit == (hat, "ladybird")


def test_many_things_make_one_celebration_that_leads_to_the_diploma(child):
    driver = child(20)
    announce_new(driver.app)
    assert len(driver.screen.rewards) == 19
    driver.frame(1)
    driver.press(pygame.K_RETURN)
    assert [type(screen) for screen in driver.app.screens] == [Nowhere, DiplomaScreen]
    assert driver.screen.diploma.stars == 3 * len(library.entries("kids"))
    assert not announce_new(driver.app)


def test_with_less_motion_the_celebration_stands_still(child):
    driver = child(1, less_motion=True)
    announce_new(driver.app)
    assert not driver.frame()
    first = driver.runner.layers()
    driver.frame(1.5)
    assert driver.page.find("accept") and driver.runner.layers() == first


def test_nothing_is_worn_or_celebrated_at_the_projector(child):
    driver = child(2)
    driver.app.wear(Outfit("party", "ladybird"))
    driver.app.use_projector(True)
    assert (driver.app.learner.hat, driver.app.metrics.card_style.back) == ("", "")
    assert not announce_new(driver.app)
    driver.app.use_projector(False)
    assert announce_new(driver.app)


def test_another_child_has_their_own_cards(child):
    driver = child(2, album=True)
    driver.app.wear(Outfit("party", "ladybird"))
    other = driver.store.add_child("Ola", "dog")
    driver.click("children")
    driver.click(("child", other.id))
    assert (driver.app.learner.hat, driver.app.metrics.card_style.back) == ("", "")


def test_a_resumed_match_has_todays_hat_and_cards(child):
    driver = child(2)
    saved = SavedMatch(1, Match(Setup.usual("basic", driver.app.learner)).to_json())
    driver.app.wear(Outfit("party", "ladybird"))
    resume_match(driver.app, saved)
    driver.frame()
    driver.frame(1)
    assert [player.hat for player in driver.screen.controller.scene().players] == ["party", ""]
    images = shown(driver)
    backs = {
        back
        for back in ("", *cards.BACKS)
        for each in images
        if each == cards.back(each.size[0], False, back)
    }
    assert backs == {"ladybird"}


def test_a_diploma_is_saved_as_one_page_whatever_the_name(child, documents):
    driver = child(20, name="../Å:se?", album=True)
    driver.click(("tab", DIPLOMA))
    driver.click(Reward(DIPLOMA, "gin"))
    assert isinstance(driver.screen, AlbumScreen)
    driver.click(Reward(DIPLOMA, "kids"))
    driver.click("save")
    (saved,) = documents.iterdir()
    assert saved.name == "Diploma Å se - Rummy for children.html" and saved.name in driver.page.speech
    page = saved.read_text("utf-8")
    assert page.count('class="sheet"') == 1 and ">../Å:se?</text>" in page


def test_a_diploma_that_cannot_be_saved_is_explained(child, documents):
    documents.write_text("not a folder")
    driver = child(20)
    driver.app.open(DiplomaScreen(driver.app, "kids"))
    driver.click("save")
    assert driver.page.speech.startswith(
        f"“Diploma Åse - Rummy for children.html” could not be saved in {documents}"
    )


def test_each_course_has_a_border_of_its_own():
    sheets = (Diploma(course, Player("Åse", "cat"), 9).sheet(297) for course in library.COURSES)
    corners = {pygame.image.tobytes(fit.RENDERER.surface(s).subsurface(0, 0, 30, 30), "RGB") for s in sheets}
    assert len(corners) == 6


@pytest.mark.parametrize(("lessons", "name"), [(0, ""), (99, "W" * 20)])
@pytest.mark.sweep
def test_everything_fits(child, lang, lessons, name):
    driver = child(lessons, name, album=True)
    for kind in RewardKind:
        driver.click(("tab", kind))
        assert not fit.faults_every_way(driver.screen, WAYS)
    assert not fit.poor_contrast(driver.page)
    assert not fit.faults_every_way(DiplomaScreen(driver.app, "kids"), WAYS)
    if announce_new(driver.app):
        driver.frame(1)
        assert not fit.faults_every_way(driver.screen, WAYS)


def test_the_album_names_only_what_has_given_stars_and_home_shows_the_same_sum(child):
    driver = child(2, album=True)

    def sources():
        page = fit.laid_out(driver.screen, Metrics((1024, 768)))
        return [icon for icon in ("book", "trophy", "target") if page.find(("stars", icon))]

    assert sources() == []
    ChildRecord(driver.store, driver.store.child.id).finished_round("kids", won=True)
    driver.app.open(AlbumScreen(driver.app))
    assert sources() == ["book", "trophy"]
    home = fit.laid_out(HomeScreen(driver.app), Metrics((1024, 768)))
    assert any(item.sentence == "★ 7" for item in home.items if isinstance(item, Text))


def test_the_yellow_button_by_a_diploma_leads_on_and_saves_nothing(child):
    page = fit.laid_out(DiplomaScreen(child(16).app, "kids"), Metrics((1024, 768)))
    colours = {key: repr([item for item in page.items if item.owner == key]) for key in ("back", "save")}
    assert [key for key, drawn in colours.items() if repr(theme.SUN) in drawn] == ["back"]
