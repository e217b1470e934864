import pytest

from app.guests.alerts.retries import pause_after


def test_pauses_grow_and_then_end():
    assert [pause_after(tries, "", now=0) for tries in (1, 2, 3, 4)] == [5, 30, 180, None]


@pytest.mark.parametrize(
    ("retry_after", "pause"),
    [
        ("120", 120),
        ("Thu, 01 Jan 1970 00:03:00 GMT", 80),
        ("Thu Jan  1 00:03:00 1970", 80),
        ("Thu, 01 Jan 1970 00:00:00 GMT", 0),
        ("3601", None),
        ("9" * 400, None),
        ("-1", 5),
        ("nan", 5),
    ],
)
def test_a_service_chooses_the_pause_up_to_an_hour(retry_after, pause):
    assert pause_after(1, retry_after, now=100) == pause
