"""Ways from the map that take more than one tap."""

from tests.ui.children.reading import words

ENGLISH = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
NUMBERS = [*ENGLISH, "en", "to", "tre", "fire", "fem", "seks", "sju", "åtte", "ni"]


def asked_at_the_gate(driver):
    """Read off the screen."""
    written = next(text for text in words(driver.page) if text.split(",")[0] in NUMBERS)
    return [NUMBERS.index(word) % 9 + 1 for word in written.split(", ")]


def pass_the_gate(driver):
    for digit in asked_at_the_gate(driver):
        driver.click(("digit", digit))


def as_adult(driver, key):
    driver.click("adults")
    pass_the_gate(driver)
    driver.click(key)


def to_course(driver, course):
    driver.click("courses")
    driver.click(("course", course))
