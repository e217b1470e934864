import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest

from app.guests.codes import GUESS_MINUTES, GUESSES_IN_ALL, GUESSES_PER_ADDRESS, code_hash
from app.guests.devices import LINK_SECONDS, Devices
from app.guests.service import Guests
from app.refusals import Missing, TooFast
from app.storage.database import Database
from app.storage.devices import MOST_DEVICES
from app.storage.engine import connect, migrate
from app.storage.guests import GuestStore

CODE, WRONG = "01V-258-1AC", "AAA-AAA-AAA"


@pytest.fixture
def site(tmp_path):
    engine = connect(tmp_path / "db")
    migrate(engine)
    with closing(Database(engine)) as database:
        site = SimpleNamespace(now=0, guests=Guests(GuestStore(database)))
        site.devices = Devices(database, lambda: site.now)
        site.ann, site.token = asyncio.run(site.guests.welcome("Ann"))
        yield site


def test_a_link_expires(site):
    secret = asyncio.run(site.devices.offer(site.ann, None))

    site.now = LINK_SECONDS - 1
    assert asyncio.run(site.devices.look_at(secret)).guest == site.ann
    site.now = LINK_SECONDS
    with pytest.raises(Missing):
        asyncio.run(site.devices.claim(secret))


def test_the_database_holds_no_secret(site, tmp_path):
    secret = asyncio.run(site.devices.offer(site.ann, None, code=CODE))
    _, token = asyncio.run(site.devices.claim(secret))

    stored = b"".join(file.read_bytes() for file in tmp_path.glob("db*"))
    assert site.ann.id.encode() in stored
    assert secret.encode() not in stored
    assert token.encode() not in stored
    assert CODE.replace("-", "").encode() not in stored


def test_one_device_too_many_replaces_the_oldest_that_was_linked(site):
    async def still_known():
        tokens = [site.token]
        for _ in range(MOST_DEVICES + 1):
            site.now += 1
            tokens.append((await site.devices.claim(await site.devices.offer(site.ann, None)))[1])
        return [await site.guests.recognise(token) == site.ann for token in tokens]

    assert asyncio.run(still_known()) == [True, False, *[True] * MOST_DEVICES]


def redeem(site, code, address="here"):
    return asyncio.run(site.devices.redeem(code, address))


def guess(site, times, address="here"):
    for _ in range(times):
        with pytest.raises(Missing):
            redeem(site, WRONG, address)


@pytest.mark.parametrize("typed", [CODE, " 01v 258 1ac\n", "OIU–ZSB–lAC", "０１Ｖ２５８１ＡＣ"])
def test_a_code_forgives_case_spaces_and_letters_that_look_alike(site, typed):
    asyncio.run(site.devices.offer(site.ann, "room", code=CODE))

    assert asyncio.run(site.devices.look_at(redeem(site, typed))) == (site.ann, "room")


def test_a_code_expires_with_its_link_and_so_does_the_secret_that_it_gave(site):
    asyncio.run(site.devices.offer(site.ann, None, code=CODE))
    site.now = LINK_SECONDS
    with pytest.raises(Missing):
        redeem(site, CODE)

    asyncio.run(site.devices.offer(site.ann, None, code=CODE))
    site.now += LINK_SECONDS - 1
    secret = redeem(site, CODE)
    site.now += 1
    with pytest.raises(Missing):
        asyncio.run(site.devices.claim(secret))


def test_a_code_is_no_links_secret_for_those_are_tried_without_limit(site):
    asyncio.run(site.devices.offer(site.ann, None, code=CODE))

    for secret in (CODE, CODE.replace("-", ""), code_hash(CODE)):
        with pytest.raises(Missing):
            asyncio.run(site.devices.look_at(secret))


def test_right_codes_do_not_count_and_wrong_ones_stop_their_address_for_a_while(site):
    guess(site, GUESSES_PER_ADDRESS - 1)
    for _ in range(2):
        asyncio.run(site.devices.offer(site.ann, None, code=CODE))
        assert redeem(site, CODE)
    guess(site, 1)

    asyncio.run(site.devices.offer(site.ann, None, code=CODE))
    with pytest.raises(TooFast):
        redeem(site, CODE)
    assert redeem(site, CODE, "elsewhere")
    site.now += GUESS_MINUTES * 60
    guess(site, 1)


def test_many_addresses_share_one_limit_which_leaves_links_working(site):
    secret = asyncio.run(site.devices.offer(site.ann, None, code=CODE))
    for address in range(GUESSES_IN_ALL // GUESSES_PER_ADDRESS):
        guess(site, GUESSES_PER_ADDRESS, str(address))

    with pytest.raises(TooFast):
        redeem(site, CODE, "new")
    assert asyncio.run(site.devices.claim(secret))[0].guest == site.ann
