export const TARGET_KEYS = ["entity_id", "device_id", "area_id", "floor_id", "label_id", "exclude"];

/** Home Assistant takes one id, a list, or ids separated by commas. An action's data may hold anything else too. */
export const idsIn = (given: unknown): string[] =>
  [given]
    .flat()
    .flatMap((one) => (typeof one === "string" ? one.split(",") : []))
    .map((one) => one.trim());
