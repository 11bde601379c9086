"""Shows Home Assistant's parser a simulated home, in place of everything that was there."""

from homeassistant.components import websocket_api
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry

from .calls import COMMANDS

DOMAIN = "mirror"


def clear(hass):
    entities, areas, floors = (it.async_get(hass) for it in (entity_registry, area_registry, floor_registry))
    for entity_id in list(entities.entities):
        entities.async_remove(entity_id)
    for entity_id in hass.states.async_entity_ids():
        hass.states.async_remove(entity_id)
    for area_id in list(areas.areas):
        areas.async_delete(area_id)
    for floor_id in list(floors.floors):
        floors.async_delete(floor_id)


def add_area(hass, name, floor):
    """Gives the id of the area, and that of a satellite in it."""
    floors, devices = floor_registry.async_get(hass), device_registry.async_get(hass)
    floor_id = floor and (floors.async_get_floor_by_name(floor) or floors.async_create(floor)).floor_id
    area = area_registry.async_get(hass).async_create(name, floor_id=floor_id)
    # A device must belong to a config entry, and any will do.
    owner = hass.config_entries.async_entries()[0].entry_id
    satellite = devices.async_get_or_create(config_entry_id=owner, identifiers={(DOMAIN, area.id)})
    devices.async_update_device(satellite.id, area_id=area.id)
    return {"area": area.id, "satellite": satellite.id}


def add_entity(hass, entity_id, name, area_id):
    entities = entity_registry.async_get(hass)
    domain, object_id = entity_id.split(".")
    entry = entities.async_get_or_create(domain, DOMAIN, object_id, suggested_object_id=object_id)
    entities.async_update_entity(entry.entity_id, name=name, area_id=area_id, aliases=[name])
    async_expose_entity(hass, "conversation", entry.entity_id, True)


@websocket_api.websocket_command({"type": "mirror/home", "areas": list, "entities": list})
@websocket_api.async_response
async def set_home(hass, connection, message):
    clear(hass)
    areas = {area["id"]: add_area(hass, area["name"], area.get("floor")) for area in message["areas"]}
    for entity in message["entities"]:
        add_entity(hass, entity["id"], entity["name"], areas.get(entity.get("area"), {}).get("area"))
    connection.send_result(message["id"], {area: ids["satellite"] for area, ids in areas.items()})


@websocket_api.websocket_command({"type": "mirror/values", "values": dict})
@websocket_api.async_response
async def set_values(hass, connection, message):
    for entity_id, value in message["values"].items():
        hass.states.async_set(entity_id, value.pop("state"), value)
    connection.send_result(message["id"])


async def async_setup(hass, _config):
    for command in (set_home, set_values, *COMMANDS):
        websocket_api.async_register_command(hass, command)
    return True
