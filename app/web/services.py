"""Puts a worker's parts together, and hands them to the routes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from app.archive.review.service import Reviews
from app.archive.service import Archive
from app.games.registry import GAMES
from app.groups.service import Groups
from app.groups.way_back import WaysBack
from app.guests.alerts.push.courier import Courier
from app.guests.alerts.webhooks.announcer import Announcer
from app.guests.alerts.webhooks.service import Webhooks
from app.guests.devices import Devices
from app.guests.service import Guests
from app.live.local import LocalLive
from app.live.redis import RedisLive
from app.ops.policy import Policy
from app.rooms.model.deadlines import Pace
from app.rooms.worker.assembly import Worker
from app.rooms.worker.service import Rooms
from app.settings import Settings
from app.storage.archive import ArchiveStore
from app.storage.database import Database
from app.storage.engine import connect
from app.storage.guests import GuestStore
from app.storage.push import PushStore
from app.storage.reviews import ReviewStore
from app.storage.rooms import RoomStore
from app.storage.webhooks import WebhookStore
from app.web.http.limits import Limits


@dataclass(frozen=True)
class Services:
    settings: Settings
    database: Database
    guests: Guests
    worker: Worker
    limits: Limits
    room_store: RoomStore
    devices: Devices
    courier: Courier
    webhooks: Webhooks
    archive: Archive
    reviews: Reviews
    groups: Groups
    ways_back: WaysBack

    @property
    def policy(self) -> Policy:
        return self.worker.policies.policy

    @property
    def rooms(self) -> Rooms:
        return self.worker.rooms


@asynccontextmanager
async def running_services(settings: Settings) -> AsyncIterator[Services]:
    with closing(Database(connect(settings.database))) as database:
        live = RedisLive(settings.redis_url) if settings.redis_url else LocalLive()
        pace = Pace(settings.bot_delay, settings.grace_seconds)
        courier = Courier(PushStore(database), settings.push_origins, settings.push_contact)
        webhook_store = WebhookStore(database)
        announcer = Announcer(webhook_store, settings, pace)
        worker = Worker(GAMES, database, live, pace, courier.announce, announcer.follow)
        archive = Archive(worker.rooms, ArchiveStore(database), pace)
        async with (
            courier.running(),
            announcer.running(worker.rooms),
            worker.running(),
            Groups(database, worker).running() as groups,
        ):
            yield Services(
                settings,
                database,
                Guests(GuestStore(database)),
                worker,
                Limits(settings),
                RoomStore(database),
                Devices(database),
                courier,
                Webhooks(webhook_store, announcer),
                archive,
                Reviews(worker, archive.library, ReviewStore(database)),
                groups,
                WaysBack(database, groups),
            )


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.state.services
    return services
