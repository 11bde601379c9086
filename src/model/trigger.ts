/** What set off a run of an automation. */

export const TRIGGER_KINDS = ["entity", "time", "sun", "start", "mqtt", "event", "webhook", "tag"] as const;

export interface Trigger {
  readonly kind: (typeof TRIGGER_KINDS)[number];
  readonly entity?: string;
}

const DESCRIPTIONS: readonly (readonly [Trigger["kind"], RegExp])[] = [
  ["mqtt", /^mqtt topic /],
  ["event", /^event '/],
  ["webhook", /^webhook/],
  ["tag", /^Tag scanned$/],
  ["start", /^Home Assistant starting$/],
  ["time", /^time( pattern$| set in |$)/],
  ["sun", /^(sun|dawn|dusk|solar)\w*( |$)/],
];
const ENTITY = /^(?:(?:numeric )?state of )?([a-z_]+\.[a-z\d_]+)(?: |$)/;

/** Reads Home Assistant's description of a trigger. None of its free text is kept, such as a topic or a zone. */
export function triggerOf(description = ""): Trigger | undefined {
  const entity = ENTITY.exec(description)?.[1];
  if (entity) return { kind: "entity", entity };
  const [kind] = DESCRIPTIONS.find(([, pattern]) => pattern.test(description)) ?? [];
  return kind && { kind };
}
