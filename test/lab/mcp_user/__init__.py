"""Drives Home Assistant's own MCP client, in place of a Supervisor and of a model."""

from homeassistant.core import SupportsResponse
from homeassistant.helpers import llm
from homeassistant.helpers.service_info.hassio import HassioServiceInfo


async def async_setup(hass, _config):
    async def connect(call):
        # Only an add-on's discovery can give the client a token.
        info = HassioServiceInfo(config=dict(call.data), name="Attest Hub", slug="attest_hub", uuid="1")
        flow = await hass.config_entries.flow.async_init("mcp", context={"source": "hassio"}, data=info)
        result = await hass.config_entries.flow.async_configure(flow["flow_id"], {})
        return {"type": result["type"], "reason": result.get("reason")}

    async def use(call):
        api = next(one for one in llm.async_get_apis(hass) if one.id.startswith("mcp"))
        context = llm.LLMContext("test", call.context, "en", "conversation", None)
        tools = await api.async_get_api_instance(context)
        result = await tools.async_call_tool(llm.ToolInput(f"attest-hub__{call.data['tool']}", call.data["given"]))
        return result.data

    for name, service in {"connect": connect, "use": use}.items():
        hass.services.async_register("mcp_user", name, service, supports_response=SupportsResponse.ONLY)
    return True
