"""Following a guided game as a learner would: by pressing what the coach points at."""

MOST_TAPS = 150
# What a learner would press next, and where. The spot is null if no finger can reach it.
NEXT_TAP = """() => {
    const wanted = [
        "dialog[open] .choices .hinted", "dialog[open] .choices .action", "dialog[open] button",
        ".coach-onward.primary", ".prompt-actions .hinted", ".hinted",
    ].map((selector) => [...document.querySelectorAll(selector)]).find((all) => all.length);
    const spotOn = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
        return shares
            .flatMap((down) => shares.map((across) => [x + across * width, y + down * height]))
            .find((spot) => element.contains(document.elementFromPoint(...spot)));
    };
    const lesson = document.querySelector(".coach")?.dataset.lesson;
    if (!wanted || document.body.hasAttribute("data-moving")) return null;
    return { spot: wanted.map(spotOn).find(Boolean) ?? null, lesson };
}"""


def begin(page, server, game):
    page.goto(server.url)
    page.locator(f'[data-guide="{game}"]').click()
