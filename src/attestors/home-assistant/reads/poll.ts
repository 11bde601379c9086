/** For an integration that asks its device within `update_entity`, and only logs it if that fails. */
import { z } from "zod";
import { domainOf } from "../states.ts";
import { lastReported } from "./reported.ts";
import { byUpdateEntity } from "./update-entity.ts";

/** Home Assistant skips an update while an earlier one hangs, so a device that timed out lately is not believed. */
const HANGING_S = 60;
const ERROR_LEVEL = 40;

const levelsSchema = z.array(z.object({ domain: z.string(), level: z.number() }));
const logSchema = z.array(
  z.object({ name: z.string(), message: z.array(z.string()), timestamp: z.number() }),
);

export const poll = byUpdateEntity(async (asking) => {
  const { session, id, platform } = asking;
  const levels = levelsSchema.parse(await session.ask({ type: "logger/log_info" }));
  if (levels.some(({ domain, level }) => domain === platform && level > ERROR_LEVEL)) return undefined;

  const began = (await lastReported(asking)).now;
  await asking.call("homeassistant.update_entity");
  const log = logSchema.parse(await session.ask({ type: "system_log/list" }));
  const isAboutOthers = (text: string) => text.includes(` ${domainOf(id)}.`) && !text.includes(` ${id} `);
  const hasFailed = log.some(
    ({ name, message, timestamp }) =>
      name.split(".")[2] === platform &&
      message.some(
        (text) => !isAboutOthers(text) && timestamp >= began - (/^Timed? ?out/.test(text) ? HANGING_S : 0),
      ),
  );
  // An update that raised an error leaves the state unwritten.
  return !hasFailed && (await lastReported(asking)).at >= began ? {} : undefined;
});
