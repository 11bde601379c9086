"""A phone that last gave its position a day ago. No API can backdate a state."""

import time


async def async_setup(hass, _config):
    attributes = {"friendly_name": "Phone", "source_type": "gps", "latitude": 0, "longitude": 0, "gps_accuracy": 10}
    hass.states.async_set("device_tracker.phone", "home", attributes, timestamp=time.time() - 86_400)
    return True
