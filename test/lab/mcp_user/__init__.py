"""Accepts an add-on's offers in place of a Supervisor and a person, and drives the MCP client in place of a model."""

from homeassistant.core import SupportsResponse
from homeassistant.helpers import llm
from homeassistant.helpers.service_info.hassio import HassioServiceInfo


async def async_setup(hass, _config):
    async def accept(call):
        offer = call.data
        info = HassioServiceInfo(config=offer["config"], name="Attest Hub", slug="attest_hub", uuid=offer["uuid"])
        flow = await hass.config_entries.flow.async_init(offer["service"], context={"source": "hassio"}, data=info)
        result = await hass.config_entries.flow.async_configure(flow["flow_id"], {})
        return {"type": result["type"], "reason": result.get("reason")}

    async def use(call):
        api = next(one for one in llm.async_get_apis(hass) if one.id.startswith("mcp"))
        context = llm.LLMContext("test", call.context, "en", "conversation", None)
        tools = await api.async_get_api_instance(context)
        result = await tools.async_call_tool(llm.ToolInput(f"attest-hub__{call.data['tool']}", call.data["given"]))
        return result.data

    for name, service in {"accept": accept, "use": use}.items():
        hass.services.async_register("mcp_user", name, service, supports_response=SupportsResponse.ONLY)
    return True
