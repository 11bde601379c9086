"""Switches that write their state in the ways that real integrations do. None is flagged as assumed."""

import asyncio

from homeassistant.components.switch import SwitchEntity
from homeassistant.core import callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.restore_state import RestoreEntity


async def async_setup_platform(_hass, _config, add, _discovery=None):
    kinds = (Echoing, Acknowledging, Reporting, Restoring, Forwarding)
    add(kind(mode) for kind in kinds for mode in ("sent", "watched"))


class Echoing(SwitchEntity):
    _attr_should_poll = False
    _attr_is_on = False

    def __init__(self, mode):
        self._attr_name = self._attr_unique_id = f"{type(self).__name__} {mode}"

    def show(self, is_on):
        self._attr_is_on = is_on
        self.async_write_ha_state()

    async def switch(self, is_on):
        self.show(is_on)

    async def async_turn_on(self, **_):
        await self.switch(True)

    async def async_turn_off(self, **_):
        await self.switch(False)


class Acknowledging(Echoing):
    async def switch(self, is_on):
        await asyncio.sleep(0.3)
        self.show(is_on)


class Reporting(Echoing):
    async def switch(self, is_on):
        self.hass.loop.call_later(0.3, self.show, is_on)


class Restoring(Reporting, RestoreEntity):
    async def async_added_to_hass(self):
        last = await self.async_get_last_state()
        self._attr_is_on = last is not None and last.state == "on"


class Forwarding(Echoing):
    source = "switch.bridged"

    async def async_added_to_hass(self):
        @callback
        def follow(_event):
            self.show(self.hass.states.is_state(self.source, "on"))

        async_track_state_change_event(self.hass, self.source, follow)

    async def switch(self, is_on):
        action = "turn_on" if is_on else "turn_off"
        await self.hass.services.async_call("switch", action, {"entity_id": self.source}, context=self._context)
