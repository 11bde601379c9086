"""Lets Home Assistant's agents act on the simulated home: each call to a device becomes a `mirror_call` event."""

from datetime import datetime
from types import SimpleNamespace

from homeassistant.components import websocket_api
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.components.todo import TodoItem
from homeassistant.core import SupportsResponse, callback
from homeassistant.setup import async_setup_component
from homeassistant.util import color
from homeassistant.util import dt as dt_util

DOMAINS = ("climate", "cover", "fan", "light", "lock", "media_player", "switch", "todo", "vacuum", "valve")
VOLUME_STEP = 0.1


def tell(hass, entity_id, command, **params):
    if "brightness_pct" in params:
        params["brightness"] = round(params.pop("brightness_pct") * 2.55)
    if "color_name" in params:
        params["rgb_color"] = color.color_name_to_rgb(params.pop("color_name"))
    if "rgb_color" in params:
        params["rgb_color"] = list(params["rgb_color"])
    hass.bus.async_fire("mirror_call", {"route": entity_id, "command": command, "params": params})


@callback
def take_call(call):
    params = dict(call.data)
    named = params.pop("entity_id")
    entity_ids = [named] if isinstance(named, str) else named
    if call.service == "search_media":
        found = SimpleNamespace(media_content_id="found", media_content_type="music", can_play=True, as_dict=dict)
        return {entity_id: SimpleNamespace(result=[found]) for entity_id in entity_ids}
    for entity_id in entity_ids:
        tell(call.hass, entity_id, call.service, **params)
    return {}


class Entity:
    """As much of a player or a list as the intents use that go to an entity itself, and call no service."""

    def __init__(self, hass, entity_id):
        self.hass, self.entity_id = hass, entity_id

    @property
    def volume_level(self):
        return self.hass.states.get(self.entity_id).attributes["volume_level"]

    async def async_set_volume_level(self, level):
        tell(self.hass, self.entity_id, "volume_set", volume_level=level)

    async def async_volume_up(self):
        await self.async_set_volume_level(self.volume_level + VOLUME_STEP)

    async def async_volume_down(self):
        await self.async_set_volume_level(self.volume_level - VOLUME_STEP)

    @property
    def todo_items(self):
        items = self.hass.states.get(self.entity_id).attributes["items"]
        return [TodoItem(uid=item["summary"], **item) for item in items]

    async def async_create_todo_item(self, item):
        tell(self.hass, self.entity_id, "add_item", item=item.summary)

    async def async_update_todo_item(self, item):
        tell(self.hass, self.entity_id, "update_item", item=item.uid, status=item.status)

    async def async_delete_todo_items(self, uids):
        for uid in uids:
            tell(self.hass, self.entity_id, "remove_item", item=uid)


@websocket_api.websocket_command({"type": "mirror/take_calls", "entity_ids": list, "now": str})
@websocket_api.async_response
async def take_calls(hass, connection, message):
    for domain in DOMAINS:
        await async_setup_component(hass, domain, {})
        for service in hass.services.async_services_for_domain(domain):
            hass.services.async_register(domain, service, take_call, supports_response=SupportsResponse.OPTIONAL)
    for entity_id in message["entity_ids"]:
        if (domain := entity_id.split(".")[0]) in ("media_player", "todo"):
            hass.data[domain]._entities[entity_id] = Entity(hass, entity_id)
    # Its answers about the time and the date are to be those of the simulated home.
    dt_util.now = lambda _zone=None: datetime.fromisoformat(message["now"])
    connection.send_result(message["id"])


@websocket_api.websocket_command({"type": "mirror/timers"})
@callback
def list_timers(hass, connection, message):
    """The commands that it has put off."""
    timers = hass.data[TIMER_DATA].timers.values()
    connection.send_result(message["id"], [{"id": it.id, "seconds": it.seconds} for it in timers])


@websocket_api.websocket_command({"type": "mirror/end_timer", "timer": str, "runs": bool})
@websocket_api.async_response
async def end_timer(hass, connection, message):
    manager = hass.data[TIMER_DATA]
    if timer := manager.timers.get(message["timer"]):
        await manager.async_cancel_timer(timer.id)
        if message["runs"]:
            await manager._async_run_conversation_command(timer)
    connection.send_result(message["id"])


COMMANDS = (take_calls, list_timers, end_timer)
