"""Joined modules do in a browser what they do as written."""

from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from app.web.pages.joining import modules
from app.web.pages.joining.sources import Unjoinable

FILES = {
    "shell/log.js": """
        export const ran = ["log"]; // With a comment at the very end.""",
    "shell/slow.js": """
        import { ran } from "./log.js";
        export const { answer, more: [first = ran, ...rest] } =
            await new Promise((done) => setTimeout(done, 5, { answer: 42, more: [1, 2, 3] }));
        ran.push("slow");
        const hidden = () => new URL("art.svg", import.meta.url).pathname;
        export { hidden as art, ran as order };
        export class Refusal extends Error { constructor() { super(new.target.name); } }
        export const later = (name) => import(/* Only when wanted. */ `../late/${name}.js`);""",
    "shell/texts.js": r"""
        export { answer as reply } from "./slow.js";
        export function* texts() {
            yield `two
                lines // no comment ${1 /* one */ + 1} /* nor this */
                import x from "y";`;
            yield "a \
                b";
            yield /[/*"'`]\/\//.source + "é" + 6 / 2 / 3;
        }
        export const name = typeof/**/location;""",
    "late/coach.js": """
        export { Refusal } from "../shell/slow.js";
        import { ran } from "../shell/log.js";
        ran.push("coach");""",
    "late/counter.js": """
        import { ran } from "../shell/log.js";
        export let count = 0;
        export const add = () => ran.push(`count ${++count}`);""",
    "page.js": """
        import * as slow from "./shell/slow.js";
        import { name, reply as answer, texts } from "./shell/texts.js";
        export async function location() {
            const [coach, counter] = [await slow.later("coach"), await slow.later("counter")];
            counter.add();
            return [
                answer, slow.first, slow.rest, slow.art(), new slow.Refusal().message, name,
                coach.Refusal === slow.Refusal, counter.count, slow.order, ...texts(),
            ];
        }""",
}


@pytest.fixture
def run(open_page, tmp_path):
    """The page's result, and the files that it asked for."""
    for path, source in FILES.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(source, "utf-8")

    def run_page(joining):
        page, asked = open_page(), []

        def serve(route):
            if not (path := urlsplit(route.request.url).path.removeprefix("/files/")):
                return route.fulfill(content_type="text/html")
            asked.append(path)
            body = FILES[path]
            with suppress(Unjoinable):
                body = modules.joined(tmp_path, path).code if joining else body
            return route.fulfill(body=body, content_type="text/javascript")

        page.route("**", serve)
        page.goto("http://127.0.0.1/files/")
        return page.evaluate("import('/files/page.js').then((page) => page.location())"), asked

    return run_page


def test_each_module_runs_once_and_means_the_same_even_beside_one_that_cannot_be_joined(run):
    written, _ = run(joining=False)

    joined, asked = run(joining=True)

    assert joined == written
    assert joined[:8] == [42, 1, [2, 3], "/files/shell/art.svg", "Refusal", "object", True, 1]
    assert joined[8] == ["log", "slow", "coach", "count 1"]
    assert asked == ["page.js", "late/coach.js", "late/counter.js", "shell/log.js"]
