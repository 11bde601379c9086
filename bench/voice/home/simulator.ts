/** A home whose devices obey at once, as an attestor for the real kernel. */
import { bodyOf, kindOf, shownOf } from "./body.ts";
import { obey } from "./commands.ts";

const DAY_S = 86_400;

export const slugOf = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_");

function routeOf({ id, name, area: areaId, device, device_class }, areas) {
  const area = areas.find((one) => one.id === areaId);
  return {
    id,
    identity: id,
    name,
    kind: kindOf(id),
    deviceClass: device_class ?? undefined,
    area: area && { id: area.id, name: area.name },
    floor: area?.floor ? { id: slugOf(area.floor), name: area.floor } : undefined,
    unit: device ?? undefined,
    typed: [name, area?.name, area?.floor].filter(Boolean),
    exposed: true,
    grade: "controller",
    standing: true,
  };
}

/**
 * Devices answer through `soon`. `onObeyed` gets each order that one took, and its body before that.
 * `since` is when the controller says that each state began, in seconds.
 */
export function simulate(home, setup = {}, { soon = setImmediate, deaf = [], onObeyed, since } = {}) {
  const bodies = new Map(home.entities.map((entity) => [entity.id, bodyOf(entity, setup[entity.id])]));
  const orders = [];
  const shown = (id) => shownOf(id, bodies.get(id));

  const changedOf = (id) =>
    since && !orders.some(({ route }) => route === id) ? { at: since, started: since - DAY_S } : undefined;

  function take(order) {
    const before = bodies.get(order.route);
    orders.push(order);
    if (before.state === "unavailable" || deaf.includes(order.route)) return;
    bodies.set(order.route, obey(kindOf(order.route), before, order));
    onObeyed?.(order, before);
  }

  /** Gives a function that describes an entity anew. */
  function attachTo(kernel) {
    const show = (id, basis) => reports.observe(id, { value: shown(id), basis, changed: changedOf(id) });
    const reports = kernel.attach("Home Assistant", {
      send(order, sending) {
        take(order);
        soon(() => {
          if (!deaf.includes(order.route)) show(order.route, "report");
          sending.done({ result: "completed" });
        });
      },
      read: (id) => void soon(() => show(id, "standing")),
    });
    const describe = (entity) => reports.describe(routeOf(entity, home.areas));
    for (const entity of home.entities) {
      describe(entity);
      show(entity.id, "standing");
    }
    reports.watching();
    reports.connected();
    return describe;
  }

  return { home, bodies, orders, shown, take, attachTo };
}
