import type { Translator } from "./phrases.ts";
import type * as schemas from "./schemas.ts";

export type Incident = schemas.Inferred<typeof schemas.incident>;

export interface Notice {
  /** `recovered` is the all-clear. What ends in any other way is `dismissed`. */
  readonly event: "opened" | "reminded" | "recovered" | "dismissed";
  readonly incident: Incident;
}

const NAMED = 5;
const LINES = 20;

/** Who asked for what, and what came of it. */
export function phraseFailure(failure: Incident["devices"][number], translator: Translator): string {
  const { name, command, params = {}, requested_by: by, message } = failure;
  if (!command) return message;
  return translator.say("alert.line", { by, asked: translator.command({ command, params }, name), message });
}

export function phraseNotice({ event, incident: { devices } }: Notice, translator: Translator) {
  const { say } = translator;
  const all = [...new Map(devices.map(({ device, name }) => [device, name])).values()];
  const names = all.slice(0, NAMED).join(", ") + (all.length > NAMED ? ", …" : "");
  const title = say(`alert.${event}`, { names, count: all.length });
  if (event === "recovered") return { title, message: say("alert.reached", { names }) };
  const lines = devices.slice(0, LINES).map((one) => phraseFailure(one, translator));
  const more = devices.length - LINES;
  return {
    title,
    message: [...lines, ...(more > 0 ? [say("receipt.members.more", { more })] : [])].join("\n"),
  };
}
