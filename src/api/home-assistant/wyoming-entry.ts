/** Home Assistant ignores a new port in an add-on's discovery, so the hub fills in the entry's "Reconfigure" form. */
import { z } from "zod";
import type { Session } from "../../links/home-assistant.ts";
import type { Address } from "../../links/listen.ts";
import type { InstallPart } from "./installation.ts";

const FLOWS = "config/config_entries/flow";

const entriesSchema = z.array(
  z.object({ entry_id: z.string(), supports_reconfigure: z.boolean().nullish() }),
);
const formSchema = z.object({
  flow_id: z.string(),
  data_schema: z.array(
    z.object({ name: z.string(), description: z.object({ suggested_value: z.unknown() }).optional() }),
  ),
});
const resultSchema = z.object({ type: z.string(), errors: z.json().optional() });

/** Only the form tells which address an entry has. */
async function move(session: Session, entry_id: string, { host, port }: Address): Promise<void> {
  const form = formSchema.parse(await session.post(FLOWS, { handler: "wyoming", entry_id }));
  const path = `${FLOWS}/${form.flow_id}`;
  const shown = (field: string) =>
    form.data_schema.find(({ name }) => name === field)?.description?.suggested_value;
  if (shown("host") !== host || shown("port") === port) return void (await session.delete(path));

  const { type, errors } = resultSchema.parse(await session.post(path, { host, port }));
  if (type !== "form") return;
  await session.delete(path);
  throw new Error(`Home Assistant did not take port ${port}: ${JSON.stringify(errors)}`);
}

/** `address` has the add-on's own host name, which no other entry has. */
export const wyomingEntry = (address: Address): InstallPart => ({
  name: "the Wyoming integration's new port",
  async install(session) {
    const entries = entriesSchema.parse(await session.ask({ type: "config_entries/get", domain: "wyoming" }));
    for (const { entry_id, supports_reconfigure } of entries)
      if (supports_reconfigure) await move(session, entry_id, address);
  },
});
