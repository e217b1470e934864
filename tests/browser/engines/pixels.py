"""What is really painted. A class on an element proves nothing: WebKit may draw nothing for it."""

from PIL import ImageChops

from tests.browser.windows.sight import AT_REST

LEAST_PIXELS = 60
"""A dashed ring around the smallest city has about twice as many."""
LEAST_CONTRAST = 48
MARGIN = 12
# Every animation is ended, or held at its start if it has no end, so that two pictures compare.
SHOW_MARK = """(element, mark, shown) => {
    element.classList.toggle(mark, shown);
    for (const animation of document.getAnimations()) {
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
        else Object.assign(animation, { playbackRate: 0, currentTime: 0 });
    }
}"""
BOX = """(element, margin) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [left - margin, top - margin, right + margin, bottom + margin].map(Math.round);
}"""


def _differing(one, other):
    """White where the two differ plainly in any channel."""
    red, green, blue = ImageChops.difference(one, other).split()
    most = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return most.point(lambda gap: 255 * (gap >= LEAST_CONTRAST))


def painted_by(browser, element, mark):
    """How many pixels around an element go with its class `mark`, and come back with it."""
    browser.call(AT_REST)
    box, pictures = browser.call(BOX, element, MARGIN), []
    for shown in (True, False, True):
        browser.call(SHOW_MARK, element, mark, shown)
        pictures.append(browser.picture().crop(box))
    before, without, after = pictures
    both = ImageChops.darker(_differing(before, without), _differing(after, without))
    return both.histogram()[255]


def black_share(browser, element):
    """Black is what SVG fills a shape with when it cannot read its colour."""
    picture = browser.picture().crop(browser.call(BOX, element, 0)).convert("L")
    return sum(picture.histogram()[:6]) / (picture.width * picture.height)
