import pytest

from app.guests.alerts.push.tokens import MOST_KEPT, Signer, new_key
from app.settings import SetupError, read_settings
from tests.support.push import claims_of

SERVICE, SITE = "https://push.example.org", "games.example.org"


@pytest.fixture
def signer():
    return Signer(new_key(), contact=None)


def test_a_token_is_reused_for_an_hour_and_only_with_its_own_service(signer):
    first = signer.authorization(SERVICE, SITE, now=1000)

    assert claims_of(first) == {"aud": SERVICE, "sub": f"https://{SITE}", "exp": 1000 + 12 * 3600}
    assert signer.authorization("https://other.example.org", SITE, now=1000) != first
    assert signer.authorization(SERVICE, SITE, now=4599) == first
    assert claims_of(signer.authorization(SERVICE, SITE, now=4600))["exp"] == 4600 + 12 * 3600


def test_a_token_from_before_the_clock_went_back_is_not_reused(signer):
    signer.authorization(SERVICE, SITE, now=100_000)

    assert claims_of(signer.authorization(SERVICE, SITE, now=0))["exp"] == 12 * 3600


def test_the_token_that_has_gone_unused_longest_makes_way(signer):
    unused, used = (signer.authorization(SERVICE, site, now=0) for site in ("old.org", SITE))

    for number in range(MOST_KEPT):
        signer.authorization(SERVICE, f"site{number}.org", now=1)
        assert signer.authorization(SERVICE, SITE, now=1) == used

    assert signer.authorization(SERVICE, "old.org", now=1) != unused


@pytest.mark.parametrize(
    "site",
    ["", "localhost", "a.localhost", "pi", "Pi.LOCAL", "pi.lan", "a.home.arpa", "192.0.2.1", "::1"],
)
def test_a_site_that_is_not_on_the_internet_is_never_the_subject(signer, site):
    assert "sub" not in claims_of(signer.authorization(SERVICE, site, now=0))


@pytest.mark.parametrize(
    "contact", ["ann@example.org", "mailto:ann@localhost", "http://example.org", "https://pi.local"]
)
def test_a_contact_that_no_service_could_use_stops_the_server(monkeypatch, contact):
    monkeypatch.setenv("TABLEE_PUSH_CONTACT", contact)

    with pytest.raises(SetupError, match="TABLEE_PUSH_CONTACT is wrong"):
        read_settings()
