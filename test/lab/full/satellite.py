"""Runs wyoming-satellite, with two things that its only release on PyPI lacks."""

import asyncio

from wyoming.event import Event
from wyoming_satellite import __main__ as program


class Satellite(program.WakeStreamingSatellite):
    async def event_from_server(self, event):
        # Home Assistant hangs up on a satellite that is silent for five seconds.
        if event.type == "ping":
            await self.event_to_server(Event("pong"))
            return
        # Without this, one sentence that nobody understood leaves it deaf to the wake word.
        if event.type == "error":
            self.is_streaming = False
        await super().event_from_server(event)


program.WakeStreamingSatellite = Satellite
asyncio.run(program.main())
