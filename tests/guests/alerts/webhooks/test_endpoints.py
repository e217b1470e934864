"""These addresses are only ever read: nothing is sent to any of them."""

import pytest

from app.guests.alerts.webhooks.endpoints import trusted_endpoint
from app.settings import SetupError, read_settings

DISCORD = "https://discord.com/api/webhooks/12/a-B_c"
SLACK = "https://hooks.slack.com/services/T0/B0/x1"


@pytest.mark.parametrize(
    ("given", "called"),
    [
        (DISCORD, "https://discord.com/api/v10/webhooks/12/a-B_c?wait=true"),
        (f"{DISCORD}?wait=false", "https://discord.com/api/v10/webhooks/12/a-B_c?wait=true"),
        (
            "https://discordapp.com/api/v6/webhooks/12/a/?thread_id=7",
            "https://discordapp.com/api/v10/webhooks/12/a?wait=true&thread_id=7",
        ),
    ],
)
def test_discord_is_called_at_a_version_that_counts_in_seconds(given, called):
    endpoint = trusted_endpoint(given)

    assert (endpoint.service, endpoint.url) == ("discord", called)


def test_slack_is_called_at_the_address_given():
    assert trusted_endpoint(SLACK) == ("slack", "https://hooks.slack.com", SLACK)


@pytest.mark.parametrize(
    "url",
    [
        "",
        DISCORD.replace("https", "http"),
        DISCORD.replace(".com", ".com:8443"),
        DISCORD.replace(".com", ".com.example.test"),
        DISCORD.replace(".com", ".com@example.test"),
        DISCORD.replace("discord", "notdiscord"),
        DISCORD.replace("discord", "cdn.discord"),
        f"{DISCORD}/../../../users",
        f"{DISCORD}/github",
        f"{DISCORD}\n",
        DISCORD + "a" * 2000,
        "https://discord.com/channels/1/2",
        "https://discord.com/services/T0/B0/x1",
        "https://hooks.slack.com/api/webhooks/12/a",
        "https://hooks.slack.com/triggers/T0/1/x1",
        SLACK.replace("hooks", "team"),
        "https://chat.example.test/hooks/abc",
    ],
)
def test_any_other_address_is_refused(url):
    assert trusted_endpoint(url) is None


def test_the_owner_allows_exactly_the_origins_that_they_list(monkeypatch):
    monkeypatch.setenv("TABLEE_WEBHOOK_ORIGINS", "https://Chat.example.test/")
    listed = read_settings().webhook_origins

    assert trusted_endpoint("https://chat.example.test/hooks/abc", listed).service == "slack"
    assert trusted_endpoint("https://chat.example.test/api/webhooks/1/a", listed)[0] == "discord"
    assert trusted_endpoint("https://chat.example.test:81/hooks/abc", listed) is None
    assert trusted_endpoint("https://chat.example.test/hooks/../admin", listed) is None

    monkeypatch.setenv("TABLEE_WEBHOOK_ORIGINS", "chat.example.test")
    with pytest.raises(SetupError, match="TABLEE_WEBHOOK_ORIGINS is wrong"):
        read_settings()
