"""Prints the packages that Home Assistant would fetch on first use of the lab's integrations.

The lab has no way out of its network namespace, so they are installed beforehand.
"""

import json
from pathlib import Path

import homeassistant
from homeassistant.bootstrap import DEFAULT_INTEGRATIONS

COMPONENTS = Path(homeassistant.__file__).parent / "components"
CONFIGURED = {"homeassistant", "demo", "group", "mqtt", "local_todo", "mobile_app", "assist_pipeline", "rest"}
CONFIGURED |= {"wyoming", "local_calendar", "intent_script", "zeroconf", "dlna_dmr", "ipp", "mcp"}
CONFIGURED |= {"esphome", "govee_light_local", "hue", "knx", "matter", "shelly", "tasmota", "zwave_js"}
CONFIGURED |= {"generic_thermostat", "switch_as_x", "template"}

todo, seen, requirements = [*DEFAULT_INTEGRATIONS, *CONFIGURED], set(), set()
while todo:
    domain = todo.pop()
    if domain in seen:
        continue
    seen.add(domain)
    manifest = json.loads((COMPONENTS / domain / "manifest.json").read_text())
    requirements.update(manifest.get("requirements", []))
    todo += manifest.get("dependencies", []) + manifest.get("after_dependencies", [])

print("\n".join(sorted(requirements)))
