import asyncio

from app.web.outbox import BACKLOG_CHARACTERS, TRY_AGAIN_LATER, Outbox
from tests.support.workers import in_event_loop


class Reader:
    """The far end of a socket, which reads only when let."""

    def __init__(self):
        self.reading = asyncio.Event()
        self.frames = []
        self.closed_with = None

    async def send_text(self, frame):
        await self.reading.wait()
        self.frames.append(frame)

    async def close(self, code):
        self.closed_with = code


@in_event_loop
async def test_a_reader_that_falls_too_far_behind_is_closed_and_never_gets_a_gap():
    reader = Reader()
    outbox = Outbox(reader)
    delivering = asyncio.create_task(outbox.deliver())
    outbox.put("first")
    await asyncio.sleep(0)

    for _ in range(50):
        outbox.put("a" * (BACKLOG_CHARACTERS // 10))
    assert len(outbox._frames) == 10
    reader.reading.set()
    await delivering

    assert (reader.frames, reader.closed_with) == (['"first"'], TRY_AGAIN_LATER)
