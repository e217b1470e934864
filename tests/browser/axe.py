"""axe-core's verdict on a page, by day and by night.

A whole table takes seconds to judge, and two prompts differ by a few elements. So a page is judged
whole when it is first seen, and after that only its elements of a kind not yet met: by tag,
classes and ARIA attributes, their ancestors' included. `AXE_WHOLE=1` judges everything every time.
"""

import os

from axe_playwright_python.base import AXE_SCRIPT

WHOLE = bool(os.environ.get("AXE_WHOLE"))
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A colour scheme changes colours and nothing else, so the second pass needs only these rules.
OF_COLOUR = ["color-contrast", "link-in-text-block"]
# Leaves in `window.scopes` what each pass is to judge, and tells which have anything.
SURVEY = """(whole) => {
    const met = (window.kindsMet ??= new Set());
    const first = met.size === 0;
    const fresh = [], texts = [];
    const JUDGED = "a, button, input, img, ul, ol, li, dialog, [role], [tabindex], [aria-label]";
    const visit = (element, above) => {
        if (element.matches("[hidden], head")) return;
        const names = element.getAttributeNames().filter((name) => /^(aria|role|dis)/.test(name));
        const text = [...element.childNodes].some((node) => node.data?.trim());
        const worded = text && element instanceof HTMLElement;
        const tint = element.dataset.family ?? element.style.getPropertyValue("--seat");
        const kind = [above, element.tagName, element.classList, names.sort(), worded, tint].join();
        if (!met.has(kind) && (worded || element.matches(JUDGED))) {
            fresh.push(element);
            if (worded) texts.push(element);
        }
        met.add(kind);
        for (const child of element.children) visit(child, kind);
    };
    visit(document.documentElement, "");
    window.scopes = whole ? [document, document] : [first ? document : fresh, texts];
    return scopes.map((scope) => scope.length !== 0);
}"""
RUN = """async ([scope, runOnly]) => {
    // What is still fading in has yet to take its colour.
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    // By default a single character is let off, and most figures on a table are one.
    const checks = { "color-contrast": { options: { ignoreLength: true } } };
    const options = { runOnly, checks, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run(scopes[scope], options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


def violations(page):
    """It may leave the page in the other scheme, since switching back would cost a repaint."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    schemes = ("dark", "light") if dark else ("light", "dark")
    wanted = page.evaluate(SURVEY, WHOLE)
    found = []
    for scope, (scheme, rules) in enumerate(zip(schemes, (WCAG_22_AA, OF_COLOUR), strict=True)):
        if wanted[scope]:
            page.emulate_media(color_scheme=scheme)
            found += [f"{scheme}: {fault}" for fault in page.evaluate(RUN, [scope, rules])]
    return [" ".join(fault.split()) for fault in found]


class Audit:
    """Gathers a test's violations, so that one run reports them all."""

    def __init__(self):
        self.faults = []

    def __call__(self, page, name):
        self.faults += [f"{name}, {fault}" for fault in violations(page)]

    def dialog(self, page, opener, name):
        opener.click()
        page.locator("dialog[open]").wait_for()
        self(page, name)
        page.keyboard.press("Escape")
        page.locator("dialog[open]").wait_for(state="detached")
