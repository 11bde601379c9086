/** Whoever speaks to a satellite is that satellite: a guest, until an owner says otherwise. */
import type { Host } from "../../kernel/host.ts";
import { type Requester, SATELLITE_PREFIX } from "../../model/roles.ts";

/** Home Assistant's ids for the thing that was spoken to. */
export interface Satellite {
  readonly device?: string;
  readonly entity?: string;
}

export function createSatellites({ directory, authority, questions, translator: { say } }: Host) {
  return {
    /** Who speaks there, and in which area. Text that is typed into Assist, with no device, is one shared speaker. */
    at({ device, entity = "" }: Satellite): { who: Requester; area?: string } {
      const route =
        directory.route(entity) ?? directory.routes().find(({ unit }) => device && unit === device);
      const id = SATELLITE_PREFIX + (route ? (route.unit ?? route.identity) : "assist");
      const name = say("voice.satellite", { name: route?.unitName ?? route?.name ?? "Assist" });
      return {
        who: authority.requester(id) ?? { id, name, role: "guest", voice: true },
        area: route?.area?.id,
      };
    },

    introduce: questions.introduce,
  };
}
