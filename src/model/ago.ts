import type { Translator } from "./phrases.ts";

/** Gives the function that says "10 minutes ago". */
export function createAgo({ say }: Pick<Translator, "say">) {
  const relative = new Intl.RelativeTimeFormat(say("words.language"));
  return (then: string, now: string): string => {
    const minutes = Math.round((Date.parse(then) - Date.parse(now)) / 60_000);
    if (minutes > -1) return say("ui.just_now");
    const [size, unit] =
      minutes > -90
        ? [1, "minute" as const]
        : minutes > -2160
          ? [60, "hour" as const]
          : [1440, "day" as const];
    return relative.format(Math.round(minutes / size), unit);
  };
}
