import type { TemplateResult } from "lit";
import type { Screen } from "../../screen.ts";
import { hrefOf } from "../routes.ts";
import { tabs } from "../rows.ts";

export const assistantTabs = ({ say }: Screen, current: string): TemplateResult =>
  tabs(say("panel.place.assistant"), hrefOf(current), [
    [hrefOf("assistant"), say("panel.voice.title")],
    [hrefOf("assistant/memory"), say("panel.memory.title")],
    [hrefOf("assistant/questions"), say("panel.questions.title")],
  ]);
