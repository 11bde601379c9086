import { describe, expect, test, vi } from "vitest";
import { zwaveJs } from "../../src/attestors/home-assistant/reads/zwave-js.ts";

const [ASLEEP, AWAKE, DEAD, ALIVE] = [1, 2, 3, 4];
const SWITCH = { id: "switch.plug", unique_id: "77.2-37-3-currentValue", value: { state: "on" } };
const LIGHT = { id: "light.hall", unique_id: "77.2-38-0-currentValue" };
const LOCK = { id: "lock.door", unique_id: "77.2-98-0-currentMode", value: { state: "locked" } };
const THERMOSTAT = { id: "climate.hall", unique_id: "77.2-64-0-mode", value: { state: "heat" } };

/** `answers` has what the node says to each method, in turn. The last is said again, and one that is left out is silence. */
function read(
  entity,
  answers,
  { status = ALIVE, sensors = {}, times = [[60, 0]], shows = entity.value } = {},
) {
  const next = (list) => (list.length > 1 ? list.shift() : list[0]);
  const asked = [];
  const session = {
    async ask({ type, command_class, endpoint, method_name, parameters, wait_for_result }) {
      if (type === "zwave_js/node_status") return { status };
      if (type === "config/entity_registry/get_entries") return sensors;
      expect([type, wait_for_result]).toEqual(["zwave_js/invoke_cc_api", true]);
      if (method_name === "isSupported") return true;
      const question = `${command_class} ${method_name}(${parameters})`;
      asked.push({ question, endpoint, timesLeft: times.length });
      return next(answers[question] ?? [null]);
    },
    post: async (_path, { variables }) => (variables.device_id ? Object.keys(sensors) : next(times)),
  };
  const cannotBeAsked = vi.fn();
  return {
    asked,
    cannotBeAsked,
    answer: zwaveJs.ask({ ...entity, device_id: "d", session, shown: async () => shows, cannotBeAsked }),
  };
}

describe("reading a Z-Wave node", () => {
  test.each([
    ["switch.plug", "77.2-37-0-currentValue", true],
    ["cover.blind", "77.2-106-0-currentValue-13", true],
    ["select.lock_mode", "77.2-98-0-currentMode", false],
    ["switch.setting", "77.2-112-0-3", false],
    ["switch.siren", "77.2-102-0-signalingState-1", false],
    ["button.ping", "77.2.ping", false],
  ])("%s with the id %s can be read: %s", (id, unique_id, can) => {
    expect(zwaveJs.offers({ id, unique_id, device_id: "d" })).toBe(can);
  });

  test("the command class and the endpoint come from the entity's id", async () => {
    const { answer, asked } = read(SWITCH, { "37 get()": [{ currentValue: true }] });
    expect(await answer).toEqual({ covers: ["state"] });
    expect(asked).toMatchObject([{ endpoint: 3 }]);
  });

  test.each([ALIVE, DEAD])("silence is no answer, with status %i", (status) =>
    expect(read(SWITCH, {}, { status }).answer).rejects.toThrow("did not answer"),
  );

  test.each([ASLEEP, AWAKE])("nothing is queued for a node that sleeps, with status %i", async (status) => {
    const { answer, asked, cannotBeAsked } = read(SWITCH, {}, { status });
    expect([await answer, asked]).toEqual([undefined, []]);
    expect(cannotBeAsked).toHaveBeenCalledOnce();
  });

  test("a change that the node reported before it answered is no lost command", async () => {
    const readOff = (times) =>
      read(SWITCH, { "37 get()": [{ currentValue: false }] }, { times, shows: { state: "off" } });
    await expect(readOff([[0.9, 0.8]]).answer).rejects.toThrow("a report came first");
    expect(await readOff([[0.1, 0]]).answer).toEqual({ covers: ["state"] });
  });

  test("nor is one whose answer was held up, since a report may have come with it", async () => {
    const late = new Promise((resolve) => setTimeout(resolve, 900, { currentValue: false }));
    const { answer } = read(SWITCH, { "37 get()": [late] }, { times: [[0.1, 0]], shows: { state: "off" } });
    await expect(answer).rejects.toThrow("a report came first");
  });

  test("a dimmer that is still fading is asked until it rests", async () => {
    const levels = [{ currentValue: 20 }, { currentValue: 50 }];
    const { answer, asked } = read(
      { ...LIGHT, value: { state: "on", brightness: 129 } },
      { "38 get()": levels },
    );
    expect(await answer).toEqual({ covers: ["state", "brightness"] });
    expect(asked).toHaveLength(3);
  });

  test("a colour is covered only if each of its parts answers", async () => {
    const lamp = { ...LIGHT, value: { state: "on", brightness: 255, color_mode: "color_temp" } };
    const answers = { "38 get()": [{ currentValue: 99 }], "51 get(0)": [{ currentValue: 9 }] };
    expect((await read(lamp, answers).answer).covers).not.toContain("color_temp_kelvin");
    answers["51 get(1)"] = [{ currentValue: 200 }];
    expect((await read(lamp, answers).answer).covers).toContain("color_temp_kelvin");
  });

  test("a thermostat is asked for the setpoints of its mode", async () => {
    const answers = { "64 get()": [{ mode: 3 }], "67 get(1)": [{ value: 20 }] };
    expect((await read(THERMOSTAT, answers).answer).covers).toEqual(["state", "preset_mode"]);
    answers["67 get(2)"] = [{ value: 24 }];
    expect((await read(THERMOSTAT, answers).answer).covers).toContain("target_temp_high");
  });

  const jam = { "binary_sensor.jam": { unique_id: "77.2-113-0-Access Control-Lock state.11" } };
  const door = { "binary_sensor.door": { unique_id: "77.2-98-0-doorStatus" } };
  test.each([
    ["its bolt is out", { currentMode: 255, boltStatus: "locked" }, door, true, undefined],
    ["its bolt is in", { currentMode: 255, boltStatus: "unlocked" }, {}, true, "unlocked"],
    ["it cannot sense its bolt", { currentMode: 255, boltStatus: "unlocked" }, {}, false, undefined],
    ["it has sent word of a jam", { currentMode: 255, boltStatus: "locked" }, jam, true, "jammed"],
    ["it is moving", { currentMode: 0, targetMode: 255 }, {}, true, "locking"],
  ])("a lock that is shown as locked, when %s", async (_, report, sensors, boltSupported, state) => {
    const answers = { "98 get()": [report], "98 getCapabilities()": [{ boltSupported }] };
    expect((await read(LOCK, answers, { sensors }).answer).value?.state).toBe(state);
  });

  test("a lock that has just been told to move is asked once it has reported", async () => {
    const times = [
      [0.1, 0.002],
      [0.3, 0.002],
      [0.5, 0.4],
      [9, 9],
    ];
    const { answer, asked } = read(LOCK, { "98 get()": [{ currentMode: 255 }] }, { times });
    await answer;
    expect(asked).toMatchObject([{ timesLeft: 1 }]);
  });
});
