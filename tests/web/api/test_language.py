from pathlib import Path

from tests.support.clients import Visitor

STATIC = Path(__file__).parents[3] / "static"


def test_choosing_a_language_sets_a_lasting_cookie(server):
    answer = Visitor(server, Origin=server.url).post("/api/language", {"language": "fr"})

    assert answer.status_code == 204
    assert answer.cookies["tablee_language"] == "fr"
    assert f"Max-Age={400 * 24 * 3600}" in answer.headers["set-cookie"]


def test_an_unknown_language_another_site_and_a_get_set_nothing(server):
    visitor, other_site = Visitor(server), Visitor(server, Origin="http://other.example")
    answers = {
        "unknown_language": visitor.post("/api/language", {"language": "xx"}),
        "foreign_origin": other_site.post("/api/language", {"language": "fr"}),
        "wrong_method": visitor.get("/api/language", language="fr"),
    }

    for code, answer in answers.items():
        assert (answer.json()["code"], dict(answer.cookies)) == (code, {})


def test_a_page_renews_a_guests_cookies_and_chooses_no_language_for_them(server):
    token = Visitor(server, "Ann").token
    always = {"tablee_guest": token, "tablee_known": "1"}

    def renewed(language):
        cookie = f"tablee_guest={token}; tablee_language={language}"
        return dict(Visitor(server, Cookie=cookie).get("/").cookies)

    assert renewed("fr") == always | {"tablee_language": "fr"}
    assert renewed("xx") == always


def test_no_script_writes_a_cookie_for_safari_would_drop_it_in_a_week():
    scripts = {path: path.read_text("utf-8") for path in STATIC.rglob("*.js")}

    assert scripts
    assert [path for path, text in scripts.items() if "document.cookie =" in text] == []
