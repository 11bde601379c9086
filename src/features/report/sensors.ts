/** A low battery or a weak signal, from the sensors on the same device in Home Assistant. */
import type { Host } from "../../kernel/host.ts";
import { groupBy } from "../../lib/maps.ts";
import { isKnown, type Route, type Value } from "../../model/device.ts";
import type { Report } from "../../model/findings.ts";

const LOW_PERCENT = 15;
const WEAK_DBM = -80;
const WEAK_PERCENT = 25;
/** Zigbee's link quality goes up to 255. */
const WEAK_LQI = 40;
/** Their batteries are run down and charged as a matter of course. */
const CHARGED_KINDS = ["vacuum", "lawn_mower", "device_tracker"];
const CHARGED_CLASSES = ["battery_charging", "energy_storage", "distance", "power"];

type Finding = Report["sensors"][number];
type Measure = Pick<Finding, "kind" | "value" | "unit">;

const isSensor = ({ kind }: Route) => kind === "sensor" || kind === "binary_sensor";
/** Link quality has no device class, and in ZHA no unit either. */
const isLinkQuality = ({ id }: Route) => /_(lqi|linkquality)(_\d+)?$/.test(id);
const isVital = (route: Route) =>
  isSensor(route) &&
  (["battery", "signal_strength"].includes(route.deviceClass ?? "") || isLinkQuality(route));

/** Gives what the reading shows only if that is too little. */
function tooLittle(route: Route, { state, unit_of_measurement: given }: Value): Measure | undefined {
  if (route.kind === "binary_sensor")
    return route.deviceClass === "battery" && state === "on"
      ? { kind: "battery", value: null, unit: null }
      : undefined;
  const value = state.trim() === "" ? Number.NaN : Number(state);
  const below = (limit: number, kind: Measure["kind"], unit: string) =>
    value <= limit && Number.isFinite(value) ? { kind, value, unit } : undefined;
  if (route.deviceClass === "battery") return given === "%" ? below(LOW_PERCENT, "battery", "%") : undefined;
  if (isLinkQuality(route)) return below(WEAK_LQI, "signal", "LQI");
  return given === "%" ? below(WEAK_PERCENT, "signal", "%") : below(WEAK_DBM, "signal", "dBm");
}

export function createSensors({ directory, on }: Host) {
  /** An empty battery takes its own sensor offline, so what that showed last is kept. */
  const lastShown = new Map<string, Value>();
  on("read", (route, { value }, before) => {
    if (!isKnown(value) && isKnown(before?.value) && isVital(route))
      lastShown.set(route.identity, before.value);
  });
  on("forgotten", ({ identity }) => void lastShown.delete(identity));

  function measure(route: Route): Measure | undefined {
    const now = directory.value(route.id);
    const value = isKnown(now as Value | undefined) ? now : lastShown.get(route.identity);
    return value && tooLittle(route, value);
  }

  /** A weak signal that does no harm is no finding, so it is given only beside a device that `isTroubled`. */
  return function list(isTroubled: (route: Route) => boolean): Report["sensors"] {
    const units = groupBy(
      directory.routes().filter(({ sameAs }) => !sameAs),
      ({ unit }) => unit ?? "",
    );
    units.delete("");
    return [...units.values()]
      .flatMap((parts) => {
        const low = parts.filter(isVital).flatMap((route) => {
          const found = measure(route);
          return found ? { ...found, sensor: route.id } : [];
        });
        if (low.length === 0) return [];
        const devices = parts.filter((route) => !isVital(route) && !route.auxiliary);
        const troubled = devices.find(isTroubled);
        const main = troubled ?? devices.find((route) => !isSensor(route)) ?? devices[0];
        const isCharged = parts.some(
          ({ kind, deviceClass = "" }) =>
            CHARGED_KINDS.includes(kind) || CHARGED_CLASSES.includes(deviceClass),
        );
        const kinds = [...(isCharged ? [] : ["battery"]), ...(troubled ? ["signal"] : [])];
        return kinds.flatMap((kind) => {
          const found = low.find((one) => one.kind === kind);
          if (!found || !main) return [];
          const name = main.unitName ?? main.name;
          return {
            ...found,
            device: main.id,
            name,
            devices: devices.map(({ id }) => id),
            troubled: !!troubled,
          };
        });
      })
      .sort((a, b) => Number(b.troubled) - Number(a.troubled) || a.kind.localeCompare(b.kind));
  };
}
