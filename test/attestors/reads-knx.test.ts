import { describe, expect, test, vi } from "vitest";
import { knx } from "../../src/attestors/home-assistant/reads/knx.ts";

const telegram =
  (direction, type) =>
  (destination, payload = null) => ({
    destination,
    direction,
    telegramtype: `GroupValue${type}`,
    payload,
  });
const [asks, commands] = [telegram("Outgoing", "Read"), telegram("Outgoing", "Write")];
const [answers, answersItself] = [telegram("Incoming", "Response"), telegram("Outgoing", "Response")];

/** The entity has the addresses 1/0/1 to 1/0/4. `reads` go out for it, and `replies` come after them. */
async function read(id, value, reads, replies, shows = value, showsFirst = value) {
  let hear;
  const unsubscribe = vi.fn(async () => {});
  const groups = { "9/0/1": [{ platform: id.split(".")[0], unique_id: "another" }] };
  for (const n of [1, 2, 3, 4]) groups[`1/0/${n}`] = [{ platform: id.split(".")[0], unique_id: "own" }];
  const session = {
    async ask({ type, service_data }) {
      if (type === "knx/get_entities_by_group") return groups;
      [asks(service_data.address), ...replies].forEach(hear);
    },
    async subscribe(_message, listener) {
      hear = listener;
      return unsubscribe;
    },
  };
  let shown = showsFirst;
  async function call() {
    shown = shows;
    reads.map((address) => asks(address)).forEach(hear);
  }
  const cannotBeAsked = vi.fn();
  const answer = await knx.ask({
    id,
    value,
    unique_id: "own",
    session,
    call,
    shown: async () => shown,
    cannotBeAsked,
  });
  expect(unsubscribe).toHaveBeenCalledOnce();
  return cannotBeAsked.mock.calls.length > 0 ? "cannot be asked" : answer?.covers;
}

describe.concurrent("reading a KNX actuator", () => {
  const readSwitch = (reads, replies) => read("switch.relay", { state: "on" }, reads, replies);

  test("its answer on the bus covers its state", async () => {
    expect(await readSwitch(["1/0/2"], [answers("1/0/2", 0)])).toEqual(["state"]);
  });

  test("with no status address it cannot be asked, whatever else is read meanwhile", async () => {
    expect(await readSwitch(["9/0/1"], [answers("9/0/1", 1)])).toBe("cannot be asked");
  });

  test.each([
    ["silence", []],
    ["Home Assistant's own response", [answersItself("1/0/2", 1)]],
    ["another actuator's response", [answers("9/0/1", 1)]],
    ["a response from an address that was not read", [answers("1/0/1", 1)]],
  ])("%s is no answer", async (_, replies) => {
    expect(await readSwitch(["1/0/2", "9/0/1"], replies)).toBeUndefined();
  });

  const dimmer = { state: "on", supported_color_modes: ["brightness"] };
  const white = { state: "on", supported_color_modes: ["color_temp"] };
  const blind = { state: "open", current_position: 40 };
  const slats = { ...blind, current_tilt_position: 10 };
  test.each([
    ["light.dimmer", dimmer, [1, [80]], ["state", "brightness"]],
    ["light.no_level_status", dimmer, [1], ["state"]],
    ["light.kelvin", white, [1, [80], [10, 140]], ["state", "brightness", "color_temp_kelvin"]],
    ["light.one_of_two_bytes", white, [1, [80]], ["state"]],
    ["cover.blind", blind, [[153]], ["state", "current_position"]],
    ["cover.one_of_two_bytes", slats, [[153]], []],
    ["climate.only_the_room", { state: "heat" }, [[12, 26]], []],
    [
      "climate.hall",
      { state: "heat" },
      [
        [12, 26],
        [12, 51],
      ],
      ["temperature"],
    ],
  ])("%s is covered only as far as its answers tell", async (id, value, payloads, covers) => {
    const replies = payloads.map((payload, n) => answers(`1/0/${n + 1}`, payload));
    const reads = replies.map(({ destination }) => destination);
    expect(await read(id, value, reads, replies)).toEqual(covers);
  });

  test("a push button that comes before the answer is no lost command", async () => {
    const readAfter = (...replies) =>
      read("switch.relay", { state: "on" }, ["1/0/2"], replies, { state: "off" });
    expect(await readAfter(telegram("Incoming", "Write")("1/0/1", 0), answers("1/0/2", 0))).toBeUndefined();
    expect(await readAfter(answers("1/0/2", 0))).toEqual(["state"]);
  });

  test("nor is one that came before a slow hub began to listen", async () => {
    const [on, off] = [{ state: "on" }, { state: "off" }];
    expect(await read("switch.relay", on, ["1/0/2"], [answers("1/0/2", 0)], off, off)).toBeUndefined();
  });

  test("an answer from before a newer command does not count", async () => {
    const replies = [answers("1/0/2", 0), commands("1/0/1", 1), answers("1/0/4", [0])];
    expect(await read("light.dimmer", dimmer, ["1/0/2", "1/0/4"], replies)).toEqual(["brightness"]);
  });
});
