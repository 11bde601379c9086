import { mdiMicrophoneOutline } from "@mdi/js";
import type { Place } from "../routes.ts";
import { beliefsPage } from "./beliefs.ts";
import { styles } from "./styles.ts";
import { voicePage } from "./voice.ts";

export const assistant: Place = {
  name: "assistant",
  icon: mdiMicrophoneOutline,
  styles,
  routes: [
    { path: "assistant", title: "panel.place.assistant", open: voicePage },
    { path: "assistant/memory", title: "panel.beliefs.title", open: beliefsPage },
  ],
};
