"""What a backup holds, and what a restore accepts."""

import gzip
import io
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.settings import SetupError
from app.storage import backup_file
from app.storage.backup import TRANSIENT, back_up, restore
from app.storage.backup_file import Batch, Reader
from app.storage.engine import connect, migrate
from tests.stored import databases
from tests.support.backups import ANN, contents, execute, saved, started, tables, transaction
from tests.support.clients import eventually
from tests.support.services import PATIENCE


def rewritten(data, revision=None, change=lambda batch: batch):
    """A file whose checksums are right, whatever it says."""
    reader, file = Reader(io.BytesIO(data)), io.BytesIO()
    backup_file.write(file, revision or reader.revision, map(change, reader.batches()))
    return file.getvalue()


def flipped(data, place, bit=0):
    return data[:place] + bytes([data[place] ^ 1 << bit]) + data[place + 1 :]


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return saved(started(tmp_path_factory.mktemp("small") / "db", ANN))


def test_a_backup_is_of_one_instant_and_holds_up_no_writer(database_url, tmp_path):
    before = contents(started(database_url, ANN))

    class Interrupted(io.BytesIO):
        def write(self, data):
            execute(database_url, "UPDATE heartbeat SET downtime = downtime + 1")
            return super().write(data)

    back_up(database_url, file := Interrupted())
    restore(tmp_path / "copy", file)

    assert contents(tmp_path / "copy") == before != contents(database_url)


def test_every_column_of_every_table_survives_except_in_transient_tables(postgres_url, tmp_path):
    # A column of another type needs a way to be written in the file.
    samples = {str: 'é"\n\u2028🎲', int: 7, float: 1798172813.1234567, bool: True}
    with transaction(started(tmp_path / "a")) as connection:
        for table in tables(connection):
            if table.name != "alembic_version":
                row = {column.name: samples[column.type.python_type] for column in table.columns}
                connection.execute(table.insert(), row)
    before = contents(tmp_path / "a")
    expected = {name: set() if name in TRANSIENT else rows for name, rows in before.items()}

    restore(postgres_url, io.BytesIO(saved(tmp_path / "a")))
    restore(tmp_path / "b", io.BytesIO(saved(postgres_url)))

    assert contents(postgres_url) == contents(tmp_path / "b") == expected


def test_an_older_backup_restores_into_this_version(database_url, tmp_path):
    old = f"sqlite:///{tmp_path}/old"
    databases.restore(databases.read(databases.FOLDER / "0.1.json.xz"), old)
    before = contents(old)
    data = saved(old)
    assert contents(old) == before

    restore(started(database_url), io.BytesIO(data))

    assert contents(database_url) == contents(started(old))


def test_the_first_schema_is_migrated_once_loaded(database_url, tmp_path):
    migrate(engine := connect(old := tmp_path / "old"), "0001")
    engine.dispose()
    execute(old, ANN)

    restore(database_url, io.BytesIO(data := saved(old)))

    assert Reader(io.BytesIO(data)).revision == "0001"
    assert contents(database_url) == contents(started(old))


def test_a_database_that_a_server_has_only_started_on_counts_as_empty(launch, database_url, small):
    launch(TABLEE_DATABASE_URL=database_url).stop()

    assert restore(database_url, io.BytesIO(small))["guests"] == 1
    assert len(contents(database_url)["guests"]) == 1


def test_restore_is_refused_under_a_running_server(database_url, small, monkeypatch):
    # However loaded the machine, the next beat comes in time.
    monkeypatch.setattr("app.storage.backup._SILENCE_SECONDS", PATIENCE)
    started(database_url, f"UPDATE heartbeat SET at = {time.time()}")

    with ThreadPoolExecutor(1) as thread:
        restoring = thread.submit(restore, database_url, io.BytesIO(small))
        eventually(
            lambda: execute(database_url, "UPDATE heartbeat SET at = at + 1") or restoring.done()
        )

    with pytest.raises(SetupError, match="A server is running"):
        restoring.result()
    assert not contents(database_url)["guests"]


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        (ANN, "not empty: it has guests"),
        ("CREATE TABLE recipes (name TEXT)", "not Tablée's, 'recipes'"),
        ("UPDATE alembic_version SET version_num = '9999'", "later Tablée"),
    ],
)
def test_restore_leaves_a_used_database_alone(database_url, small, statement, reason):
    before = contents(started(database_url, statement))

    with pytest.raises(SetupError, match=reason):
        restore(database_url, io.BytesIO(small))

    assert contents(database_url) == before


def test_another_programs_file_is_not_changed_by_a_byte(tmp_path, small):
    execute(path := tmp_path / "theirs", "CREATE TABLE rooms (beds INTEGER)")
    before = path.read_bytes()

    with pytest.raises(SetupError, match="not empty"):
        restore(path, io.BytesIO(small))
    with pytest.raises(SetupError, match="nothing of Tablée's"):
        saved(path)

    assert path.read_bytes() == before


def test_a_backup_leaves_out_another_programs_tables(tmp_path):
    before = contents(source := started(tmp_path / "source", ANN))
    execute(source, "CREATE TABLE recipes (name TEXT)")

    restore(tmp_path / "copy", io.BytesIO(saved(source)))

    assert contents(tmp_path / "copy") == before


def test_a_failure_while_loading_undoes_everything(database_url, small, tmp_path):
    def twice(batch):
        return Batch(batch.table, batch.columns, [*batch.rows, *batch.rows])

    before = contents(started(database_url, "UPDATE heartbeat SET downtime = 5"))

    for address in (database_url, tmp_path / "new"):
        with pytest.raises(SetupError, match="Cannot restore the table"):
            restore(address, io.BytesIO(rewritten(small, change=twice)))

    assert contents(database_url) == before
    assert not (tmp_path / "new").exists()


def edited(data, old, new):
    return gzip.compress(gzip.decompress(data).replace(old, new))


SPOILT = {
    "empty": (lambda data: b"", "not a Tablée backup"),
    "text": (lambda data: b"Dear diary", "not a Tablée backup"),
    "another archive": (lambda data: gzip.compress(b"{}"), "not a Tablée backup"),
    "cut": (lambda data: data[:-1], "damaged"),
    "flipped": (lambda data: flipped(data, len(data) // 2), "damaged"),
    "doubled": (lambda data: data + data, "damaged"),
    "edited": (lambda data: edited(data, b"Ann", b"Bob"), "damaged"),
    "miscounted": (lambda data: edited(data, b'"guests":1', b'"guests":2'), "damaged"),
    "later format": (lambda data: edited(data, b'backup":1', b'backup":2'), "later Tablée"),
    "later schema": (lambda data: rewritten(data, "9999"), "later Tablée"),
    "wrong schema": (lambda data: rewritten(data, "0001"), "tables are not those"),
}


@pytest.mark.parametrize(("spoil", "reason"), SPOILT.values(), ids=SPOILT)
def test_a_bad_file_is_refused_before_a_database_is_even_created(small, tmp_path, spoil, reason):
    with pytest.raises(SetupError, match=reason):
        restore(tmp_path / "new" / "db", io.BytesIO(spoil(small)))

    assert not list(tmp_path.iterdir())


def test_no_cut_and_no_flipped_bit_gets_wrong_rows_through(small):
    def read(data):
        try:
            reader = Reader(io.BytesIO(data))
            return reader.revision, list(reader.batches())
        except SetupError as error:
            return "damaged" if "damaged" in str(error) else error

    whole = read(small)
    for place in range(len(small)):
        assert read(small[:place]) == "damaged"
        # A few of gzip's bits, such as its date, say nothing of the content.
        assert read(flipped(small, place, place % 8)) in ("damaged", whole)
