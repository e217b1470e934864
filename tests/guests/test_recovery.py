import pytest

from app.games.words import Malformed
from app.guests.codes import GUESSES_PER_ADDRESS
from app.guests.devices import Devices
from app.guests.recovery import new_recovery_code, recovery_hash
from app.guests.service import Guests
from app.storage.guests import GuestStore
from tests.support.backups import contents
from tests.support.workers import code_of, in_event_loop, migrated


def test_a_code_is_read_however_it_was_copied_out_but_not_with_a_character_missing():
    assert recovery_hash(" oils zbu0\n1111–2222 5555 ") == recovery_hash("0115-28V0-1111-2222-5555")
    with pytest.raises(Malformed):
        recovery_hash(new_recovery_code()[1:])


@in_event_loop
async def test_a_code_lasts_is_kept_as_a_hash_and_cannot_be_guessed_at_length(tmp_path):
    async with migrated(tmp_path / "db") as database:
        ann, _ = await Guests(GuestStore(database)).welcome("Ann")
        code = await Devices(database, lambda: 1).renew_recovery_code(ann)
        one, other = Devices(database), Devices(database)

        for _ in range(GUESSES_PER_ADDRESS):
            assert await code_of(one.redeem(new_recovery_code(), "school")) == "wrong_code"

        assert await code_of(other.redeem(code, "school")) == "rate_limited"
        assert (await other.look_at(await other.redeem(code, "home"))).guest == ann
    stored = str(contents(tmp_path / "db"))
    assert code not in stored
    assert code.replace("-", "") not in stored
