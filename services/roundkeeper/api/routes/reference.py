"""The API reference: one page made from the OpenAPI description, which loads and runs nothing."""

from asyncio import to_thread

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from ..reference_page import POLICY, reference_page

router = APIRouter()


@router.get("/docs", include_in_schema=False)
async def get_reference(request: Request) -> HTMLResponse:
    state = request.app.state
    if not hasattr(state, "reference"):
        state.reference = await to_thread(lambda: reference_page(request.app.openapi()))
    return HTMLResponse(state.reference, headers={"Content-Security-Policy": POLICY})
