"""300 lamps. Each hour 2,000 calls switch a lamp."""

import asyncio
import random

from homeassistant.components.light import ColorMode, LightEntity

LAMPS, CALLS_PER_HOUR, CALLS = 300, 2000, 500


class Lamp(LightEntity):
    _attr_should_poll = False
    _attr_is_on = False
    _attr_color_mode = ColorMode.ONOFF
    _attr_supported_color_modes = {ColorMode.ONOFF}

    def __init__(self, number):
        self._attr_name = self._attr_unique_id = f"crowd_{number}"

    async def async_turn_on(self, **_):
        self._attr_is_on = True
        self.async_write_ha_state()

    async def async_turn_off(self, **_):
        self._attr_is_on = False
        self.async_write_ha_state()


async def async_setup_platform(hass, _config, add_entities, _discovery=None):
    add_entities(Lamp(number) for number in range(LAMPS))
    dice = random.Random(1)

    async def live():
        for _ in range(CALLS):
            await asyncio.sleep(3600 / CALLS_PER_HOUR)
            await hass.services.async_call("light", "toggle", {"entity_id": f"light.crowd_{dice.randrange(LAMPS)}"})

    hass.async_create_background_task(live(), "crowd")
