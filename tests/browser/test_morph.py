"""`morph`, on random trees."""

from tests.support.server import Server

MORPH_AT_RANDOM = """async () => {
    const { h, morph } = await import("/static/latest/shell/dom.js");
    const below = (count) => Math.floor(Math.random() * count);
    const heard = [];
    const plan = (depth) => ["a", "b", "c", "d", null, null, "text"]
        .filter(() => depth > 0 && below(4))
        .sort(() => below(8) ? 0 : -1)
        .map((key) => key === "text" ? `text ${below(2)}` : {
            key, tag: below(6) ? "i" : "b", title: below(2) ? `${below(2)}` : null,
            says: below(2) && Math.random(), children: plan(depth - 1),
        });
    const build = (parts) => parts.map((part) => typeof part === "string" ? part : h(part.tag, {
        key: part.key, title: part.title, onping: part.says && (() => heard.push(part.says)),
    }, build(part.children)));
    const ping = (root) => {
        for (const element of root.querySelectorAll("*")) element.dispatchEvent(new Event("ping"));
        return String(heard.splice(0));
    };
    const keyed = (root) => new Map([...root.querySelectorAll(":scope > [data-key]")]
        .map((element) => [element.tagName + element.dataset.key, element]));

    const [root, faults] = [h("div"), new Set()];
    for (let round = 0; round < 300; round++) {
        const [parts, before] = [plan(3), keyed(root)];
        const fresh = h("div", null, build(parts));
        morph(root, build(parts));
        if (!root.isEqualNode(fresh)) faults.add("It looks different");
        if (ping(root) !== ping(fresh)) faults.add("It has other listeners");
        for (const [key, element] of keyed(root)) {
            if ((before.get(key) ?? element) !== element) faults.add("An element was replaced");
        }
    }
    return [...faults];
}"""


def test_a_morphed_tree_is_like_a_fresh_one_and_keeps_its_keyed_elements(open_page):
    with Server() as server:
        page = open_page()
        page.goto(server.url)

        assert page.evaluate(MORPH_AT_RANDOM) == []
