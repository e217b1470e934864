"""The dashboard's routes. Only `sign_in` and `metrics` see to their own permission."""

from fastapi import APIRouter, Depends

from app.admin import groups, guests, metrics, overview, policy, records, rooms, sign_in
from app.admin.guard import check_owner

router = APIRouter(include_in_schema=False)
router.include_router(sign_in.router)
router.include_router(metrics.router)
for module in (overview, rooms, groups, guests, policy, records):
    router.include_router(module.router, prefix="/admin", dependencies=[Depends(check_owner)])
