"""An AI task that always paints the same picture. Those that come with Home Assistant all need a cloud."""

from pathlib import Path

from homeassistant.components import ai_task, demo
from homeassistant.components.ai_task.const import DATA_COMPONENT

PICTURE = (Path(demo.__file__).parent / "demo_0.png").read_bytes()


class Painter(ai_task.AITaskEntity):
    _attr_name = "Painter"
    _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_IMAGE

    async def _async_generate_image(self, _task, chat_log):
        return ai_task.GenImageTaskResult(PICTURE, chat_log.conversation_id, "image/png")


async def async_setup(hass, _config):
    await hass.data[DATA_COMPONENT].async_add_entities([Painter()])
    return True
