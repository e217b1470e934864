"""Collecting garbage in short pauses.

Python collects when it has made more objects than it has freed. A move frees as many as it makes,
so in a busy worker the new ones pile up unseen, and scanning them all at once stops every table.
"""

import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.rooms.background import Background

YOUNG_SECONDS = 0.2
WHOLE_SECONDS = 5
GROWTH = 2
"""Scanning the whole heap takes long and finds little, so it has to grow this many times first."""
_NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        self._least_blocks = sys.getallocatedblocks()

    async def collect_young(self) -> None:
        gc.collect(1)

    async def collect_all_if_grown(self) -> None:
        blocks = sys.getallocatedblocks()
        self._least_blocks = min(self._least_blocks, blocks)
        if blocks > GROWTH * self._least_blocks:
            gc.collect()
            self._least_blocks = sys.getallocatedblocks()


@asynccontextmanager
async def collected_by_the_clock() -> AsyncIterator[None]:
    gc.freeze()  # What start-up made lives for ever.
    gc.set_threshold(20_000, 1, _NEVER)
    collector, background = Collector(), Background()
    background.repeat(YOUNG_SECONDS, collector.collect_young)
    background.repeat(WHOLE_SECONDS, collector.collect_all_if_grown)
    try:
        yield
    finally:
        await background.stop()
