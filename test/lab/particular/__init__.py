"""Healthy devices with steps, units and gamuts of their own. Each reports a moment after it is called.

There is one of each for the hub to command and one for it to watch. Those named "deaf" lose every command.
"""

import asyncio

from homeassistant.components import climate, cover, light, lock, media_player
from homeassistant.util import color

# Hue's gamut B, whose green is x 0.409, y 0.518.
GAMUT = color.GamutType(color.XYPoint(0.675, 0.322), color.XYPoint(0.409, 0.518), color.XYPoint(0.167, 0.04))


class Device:
    """Keeps its attributes under the names that Home Assistant gives them."""

    _attr_should_poll = False

    def __init__(self, name, quirk=None, **attributes):
        self._attr_name = self._attr_unique_id = name
        self.quirk = quirk or (lambda value: value)
        self.take(attributes)

    def take(self, attributes):
        for key, value in attributes.items():
            setattr(self, f"_attr_{key}", value)

    def report(self, *steps, every=0.3):
        async def run():
            for step in steps:
                await asyncio.sleep(every)
                self.take(step)
                self.async_write_ha_state()

        self.hass.bus.async_fire("particular_heard", {"entity_id": self.entity_id})
        if "deaf" not in self.name:
            self.hass.async_create_background_task(run(), self.name)


class Lamp(Device, light.LightEntity):
    _attr_is_on = True
    _attr_brightness = 200
    _attr_min_color_temp_kelvin = 2000
    _attr_max_color_temp_kelvin = 9000

    def __init__(self, name, *modes, **more):
        super().__init__(name, supported_color_modes=set(modes), color_mode=modes[0], **more)

    async def async_turn_on(self, **asked):
        if "brightness" in asked:
            asked["brightness"] = self.quirk(asked["brightness"])
        if "xy_color" in asked and not color.check_point_in_lamps_reach(asked["xy_color"], GAMUT):
            asked["xy_color"] = color.get_closest_point_to_point(asked["xy_color"], GAMUT)
        if "color_temp_kelvin" in asked:
            asked["color_temp_kelvin"] = int(1e6 / round(1e6 / asked["color_temp_kelvin"]))
        modes = [key.removesuffix("_color").removesuffix("_kelvin") for key in asked if "color" in key]
        self.report({**asked, "is_on": True, "color_mode": modes[0] if modes else self.color_mode})


class Blind(Device, cover.CoverEntity):
    """It never says that it moves, and stops counting at 1%. Its slats are open in the middle."""

    _attr_device_class = "blind"
    _attr_is_closed = False
    _attr_current_cover_position = 100
    _attr_current_cover_tilt_position = 0
    _attr_open_tilt_position = 50
    _attr_supported_features = cover.CoverEntityFeature(2 | 4 | 16 | 32 | 128)

    async def async_close_cover(self):
        self.report(*({"current_cover_position": one} for one in [*range(90, 0, -10), 1]), every=1)

    async def async_set_cover_position(self, position):
        self.report({"current_cover_position": round(position / 10) * 10}, every=2)

    async def async_open_cover_tilt(self):
        self.report({"current_cover_tilt_position": 50})


class Shutter(Device, cover.CoverEntity):
    """Its box drops a command while it runs ten others."""

    _attr_device_class = "shutter"
    _attr_is_closed = False

    async def async_close_cover(self):
        box = self.hass.data["particular_boxes"][self.name.split()[0]]
        if sum(bool(one.is_closing) for one in box) < 10:
            self._attr_is_closing = True
            self.report({})
            self.report({"is_closing": False, "is_closed": True}, every=35)


class Thermostat(Device, climate.ClimateEntity):
    _attr_native_temperature_unit = "°C"
    _attr_hvac_modes = ["heat"]
    _attr_hvac_mode = "heat"
    _attr_target_temperature_step = 1
    _attr_supported_features = climate.ClimateEntityFeature.TARGET_TEMPERATURE

    async def async_set_temperature(self, temperature, **_):
        self.report({"native_target_temperature": round(temperature)})


class Receiver(Device, media_player.MediaPlayerEntity):
    _attr_state = "on"
    _attr_supported_features = media_player.MediaPlayerEntityFeature.VOLUME_STEP

    async def async_volume_up(self):
        self.report({"volume_level": self.volume_level and self.volume_level + 1 / 80})


class Latch(Device, lock.LockEntity):
    _attr_supported_features = lock.LockEntityFeature.OPEN

    async def async_open(self, **_):
        self.report({"is_locked": False, "is_unlocking": True}, {"is_unlocking": False})


def devices_for(way):
    warm = {"color_temp_kelvin": 2200}
    return {
        "light": [
            Lamp(f"{way} gamut", "color_temp", "xy", **warm),
            Lamp(f"{way} deaf color", "color_temp", "xy", **warm),
            Lamp(f"{way} tunable", "color_temp", color_temp_kelvin=4000),
            Lamp(f"{way} daylight", "color_temp", **warm),
            Lamp(f"{way} plain", "brightness"),
            Lamp(f"{way} deaf dimmer", "brightness"),
            Lamp(f"{way} wayward", "brightness", quirk=lambda _: 20),
            *(Lamp(f"{way} {mode}", mode) for mode in ["hs", "xy", "rgb", "rgbw", "rgbww"]),
        ],
        "cover": [Blind(f"{way} blind"), Blind(f"{way} stepped")],
        "climate": [Thermostat(f"{way} {name}", native_target_temperature=18) for name in ["celsius", "deaf"]],
        "media_player": [
            Receiver(f"{way} receiver", volume_level=0.3),
            Receiver(f"{way} deaf", volume_level=0.3),
            Receiver(f"{way} levelless"),
        ],
        "lock": [Latch(f"{way} latch", is_locked=True), Latch(f"{way} deaf", is_locked=False)],
    }


async def async_setup(hass, _config):
    components = hass.data["entity_components"]
    boxes = hass.data["particular_boxes"] = {}
    for way in ["sent", "watched"]:
        boxes[way] = [Shutter(f"{way} shutter {number}") for number in range(15)]
        for domain, devices in [*devices_for(way).items(), ("cover", boxes[way])]:
            await components[domain].async_add_entities(devices)
    return True
