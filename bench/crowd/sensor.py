"""4,700 sensors, each in the registry. Each second 500 of them change."""

import asyncio
import random

from homeassistant.components.sensor import SensorEntity

SENSORS, CHANGES_PER_SECOND, SECONDS = 4700, 500, 900


class Sensor(SensorEntity):
    _attr_should_poll = False
    _attr_native_value = 0
    _attr_state_class = "measurement"

    def __init__(self, number):
        kind, unit = [("power", "W"), ("temperature", "°C"), ("humidity", "%")][number % 3]
        self._attr_name = self._attr_unique_id = f"Crowd {kind} {number}"
        self._attr_device_class, self._attr_native_unit_of_measurement = kind, unit


async def async_setup_platform(hass, _config, add_entities, _discovery=None):
    sensors, dice = [Sensor(number) for number in range(SENSORS)], random.Random(1)
    add_entities(sensors)

    async def live():
        while hass.states.get(sensors[-1].entity_id or "") is None:
            await asyncio.sleep(0.2)
        start, changes = hass.loop.time(), 0
        while (elapsed := hass.loop.time() - start) < SECONDS:
            while changes < elapsed * CHANGES_PER_SECOND:
                sensor = dice.choice(sensors)
                sensor._attr_native_value = round(dice.uniform(0, 100), 2)
                sensor.async_write_ha_state()
                changes += 1
            await asyncio.sleep(0.02)

    hass.async_create_background_task(live(), "crowd")
