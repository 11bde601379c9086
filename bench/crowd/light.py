"""300 lamps and 4,700 sensors. Each second 500 sensors change; each hour 2,000 calls switch a lamp."""

import asyncio
import random

from homeassistant.components.light import ColorMode, LightEntity

LAMPS, SENSORS, CHANGES_PER_SECOND, CALLS_PER_HOUR, TICK = 300, 4700, 500, 2000, 0.02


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

    def report(number):
        kind, unit = [("power", "W"), ("temperature", "°C"), ("humidity", "%")][number % 3]
        attributes = {"friendly_name": f"Crowd {kind} {number}", "device_class": kind, "unit_of_measurement": unit}
        hass.states.async_set(f"sensor.crowd_{number}", f"{dice.uniform(0, 100):.2f}", attributes)

    async def live():
        start, changes, calls = hass.loop.time(), 0, 0
        while hass.loop.time() - start < 900:
            await asyncio.sleep(TICK)
            elapsed = hass.loop.time() - start
            while changes < elapsed * CHANGES_PER_SECOND:
                report(dice.randrange(SENSORS))
                changes += 1
            if calls < elapsed * CALLS_PER_HOUR / 3600 and hass.services.has_service("light", "toggle"):
                await hass.services.async_call("light", "toggle", {"entity_id": f"light.crowd_{dice.randrange(LAMPS)}"})
                calls += 1

    for number in range(SENSORS):
        report(number)
    hass.async_create_background_task(live(), "crowd")
