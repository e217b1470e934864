"""The site's owner, using the dashboard's forms."""

import html
import re

from app.admin.guard import SESSION_COOKIE
from tests.support.clients import Visitor

PASSWORD = "correct horse é"


def try_password(server, password, **headers):
    return Visitor(server, **headers).request("POST", "/admin/sign-in", data={"password": password})


class Owner(Visitor):
    def __init__(self, server, password=PASSWORD):
        self.session = try_password(server, password).cookies[SESSION_COOKIE]
        super().__init__(server, Cookie=f"{SESSION_COOKIE}={self.session}")
        self.csrf = re.search(r'name="csrf" value="(\w+)"', self.page("/site"))[1]

    def page(self, path, **params):
        return self.get(f"/admin{path}", **params).raise_for_status().text

    def text(self, path, **params):
        """The words in a page's main part."""
        markup = self.page(path, **params).partition("<main")[2].partition(">")[2]
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())

    def attempt(self, path, **fields):
        form, accept = {"csrf": self.csrf, **fields}, {"Accept": "application/json"}
        return self.request("POST", f"/admin{path}", accept, data=form)

    def act(self, path, **fields):
        response = self.attempt(path, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    def rooms(self, **filters):
        return re.findall(r'href="/admin/rooms/(\w+)"', self.page("/rooms", **filters))

    def deeds(self):
        """The audit log's latest actions, last first."""
        return re.findall(r'data-action="(\w+)"', self.page("/audit"))

    def figure(self, name):
        card = self.page("/overview").partition(f'data-figure="{name}"')[2]
        return re.sub(r"<[^>]*>", "", re.search(r"<strong>(.*?)</strong>", card)[1])
