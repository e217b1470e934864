"""The collector that a worker runs by the clock."""

import gc
import sys
import weakref

import pytest

from app.garbage import GROWTH, Collector
from tests.support.workers import in_event_loop


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def _no_other_collection():
    gc.disable()
    yield
    gc.enable()


@in_event_loop
async def test_young_garbage_goes_at_once_and_old_garbage_when_the_heap_has_grown():
    collector, kept = Collector(), Cycle()
    young, old = weakref.ref(Cycle()), weakref.ref(kept)

    await collector.collect_young()
    del kept
    await collector.collect_young()
    await collector.collect_all_if_grown()
    assert (young(), old() is None) == (None, False)

    ballast = [object() for _ in range(GROWTH * sys.getallocatedblocks())]
    await collector.collect_all_if_grown()
    del ballast
    assert old() is None
