import { mdiMicrophoneOutline } from "@mdi/js";
import type { Place } from "../routes.ts";
import { memoryPage } from "./memory.ts";
import { modelPage } from "./models.ts";
import { questionPage } from "./question-form.ts";
import { questionsPage } from "./questions.ts";
import { styles } from "./styles.ts";
import { intentsPage, voicePage } from "./voice.ts";

export const assistant: Place = {
  name: "assistant",
  icon: mdiMicrophoneOutline,
  styles,
  routes: [
    { path: "assistant", title: "panel.place.assistant", open: voicePage },
    { path: "assistant/model", title: "panel.voice.model_title", open: modelPage, role: "owner" },
    { path: "assistant/intents", title: "panel.voice.intents_title", open: intentsPage, role: "owner" },
    { path: "assistant/memory", title: "panel.memory.title", open: memoryPage, parent: null },
    { path: "assistant/questions", title: "panel.questions.title", open: questionsPage, parent: null },
    {
      path: "assistant/questions/:id",
      title: "panel.questions.edit_title",
      open: questionPage,
      role: "owner",
    },
    {
      path: "assistant/new-question",
      title: "panel.questions.add",
      open: questionPage,
      role: "owner",
      parent: "assistant/questions",
    },
  ],
};
