"""Many people on one address, through two workers, with the rate limits on."""

import time
from concurrent.futures import ThreadPoolExecutor

from app.groups.service import GROUP_CODES, LEAST_IDLE_DAYS
from app.ops.retention import DAY
from tests.groups.kit import Club, refusal
from tests.support.backups import execute
from tests.support.clients import Visitor, eventually


def test_a_class_that_mistypes_gets_in_and_a_guesser_does_not(launch, postgres_url, redis_url):
    settings = {"TABLEE_DATABASE_URL": postgres_url, "TABLEE_REDIS_URL": redis_url}
    one, other = workers = [launch(**settings, TABLEE_RATE_LIMITS="true") for _ in range(2)]
    club, pupils = Club(Visitor(one, "Ann")), 30
    code = club.code

    def find(worker, typed):
        return Visitor(worker).post("/api/groups/code", {"code": typed})

    def arrive(worker):
        assert refusal(find(worker, "000000")) == "wrong_code"
        assert find(worker, code).json()["id"] == club.id
        return club.join(Visitor(worker, "Léa")).status_code

    with club.socket(club.founder) as socket, ThreadPoolExecutor(pupils) as pool:
        assert set(pool.map(arrive, workers * (pupils // 2))) == {200}
        club.join(Visitor(other, "Last"))
        seen = socket.until(lambda s: len(s.document["members"]) == pupils + 2)
        assert len({member["name"] for member in seen["members"]}) == pupils + 2
        list(pool.map(lambda w: find(w, "000000"), workers * (GROUP_CODES.per_address // 2)))

    assert refusal(find(one, code)) == refusal(find(other, code)) == "rate_limited"
    assert club.join(Visitor(one, "By the link")).is_success
    device_code = club.founder.post("/api/guests/me/links", {}).json()["code"]
    assert Visitor(one).post("/api/links/code", {"code": device_code}).is_success


def test_retention_spares_a_group_for_a_school_year(launch):
    server = launch()
    ann = Visitor(server, "Ann")
    resting, abandoned = Club(ann), Club(ann)
    for club, days in ((resting, LEAST_IDLE_DAYS - 1), (abandoned, LEAST_IDLE_DAYS + 1)):
        since = time.time() - days * DAY
        execute(server.database, f"UPDATE groups SET updated_at = {since} WHERE id = '{club.id}'")
    execute(server.database, """INSERT INTO site VALUES ('policy', '{"retention_days": 30}')""")

    server.restart()

    eventually(lambda: abandoned.ask("GET").status_code == 404)
    assert resting.names() == ["Ann"]
