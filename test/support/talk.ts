/** A conversation with the real kernel, in a house whose devices a test plays. */
import { setTimeout as sleep, setImmediate as turnOfLoop } from "node:timers/promises";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { readPhrases } from "../../src/config/bundled.ts";
import { createConversation } from "../../src/features/assist/conversation.ts";
import { createBeliefs } from "../../src/features/beliefs/beliefs.ts";
import { createModels } from "../../src/links/ollama/host.ts";
import { openBeliefs } from "../../src/store/beliefs.ts";
import { createRig, MIRRORED, owner } from "./rig.ts";

const log = pino({ level: "silent" });
const phrases = {};
const phrasesOf = (language) => (phrases[language] ??= readPhrases(language));

const STATES = {
  ...{ turn_on: "on", turn_off: "off", lock: "locked", unlock: "unlocked", alarm_disarm: "disarmed" },
  ...{ open_cover: "open", close_cover: "closed", open_valve: "open", close_valve: "closed" },
  ...{ media_play: "playing", media_pause: "paused", start: "cleaning", return_to_base: "returning" },
};

/** Shows whatever it is told. */
function complies(
  { command, params: { position, option, hvac_mode, rgb_color, code: _, ...params } },
  report,
) {
  const state = STATES[command] ?? option ?? hvac_mode;
  const shown = {
    ...params,
    ...(position !== undefined && { current_position: position }),
    ...(rgb_color && { hs_color: [0, 100] }),
  };
  report({ ...shown, ...(state && { state }) }, 20);
}

const place = (name) => name && { id: name.toLowerCase().replaceAll(" ", "_"), name };

/** Id, name, state, area, and anything else. */
export const HOUSE = [
  ["light.kitchen", "Kitchen light", "off", "Kitchen"],
  ["light.counter", "Counter strip", "off", "Kitchen"],
  ["light.hall", "Hall light", "on", "Hall", { attributes: { brightness: 128 } }],
  ["light.desk", "Desk lamp", "off", "Study"],
  ["light.ceiling", "Ceiling light", "off", "Study"],
  ["light.bed_1", "Bedroom 1 light", "off", "Bedroom 1"],
  ["light.bed_2", "Bedroom 2 light", "off", "Bedroom 2"],
  ["light.porch", "Porch light", "on", "Front porch"],
  ["switch.coffee", "Coffee maker", "off", "Kitchen", { deviceClass: "outlet" }],
  ["fan.study", "Ceiling fan", "off", "Study"],
  ["lock.front", "Front door", "locked", "Hall"],
  ["lock.back", "Back door", "unlocked", "Kitchen"],
  ["cover.garage", "Garage door", "closed", "Garage", { deviceClass: "garage" }],
  ["cover.blinds", "Study blinds", "open", "Study", { deviceClass: "blind" }],
  ["valve.lawn", "Sprinklers", "closed", "Garden"],
  [
    "climate.hall",
    "Thermostat",
    "heat",
    "Hall",
    {
      attributes: {
        temperature: 20,
        current_temperature: 19.5,
        min_temp: 7,
        max_temp: 30,
        hvac_modes: ["off", "heat", "cool"],
        supported_features: 385,
      },
    },
  ],
  [
    "sensor.hall_temperature",
    "Hall temperature",
    "19.4",
    "Hall",
    { deviceClass: "temperature", attributes: { unit_of_measurement: "°C" } },
  ],
  ["binary_sensor.window", "Study window", "on", "Study", { deviceClass: "window" }],
  [
    "media_player.kitchen",
    "Kitchen speaker",
    "playing",
    "Kitchen",
    {
      deviceClass: "speaker",
      attributes: { volume_level: 0.4, media_title: "Blue in Green", media_artist: "Miles Davis" },
    },
  ],
  [
    "media_player.tv",
    "TV",
    "paused",
    "Study",
    { deviceClass: "tv", attributes: { volume_level: 0.2, source_list: ["HDMI 1", "Radio"] } },
  ],
  ["vacuum.rover", "Rover", "docked", "Hall"],
  ["alarm_control_panel.house", "House alarm", "armed_away"],
  [
    "scene.movie",
    "Movie night",
    "unknown",
    undefined,
    { contents: { type: "scene", effects: [{ route: "light.desk", command: "turn_on", params: {} }] } },
  ],
  [
    "script.goodbye",
    "Goodbye",
    "off",
    undefined,
    { contents: { type: "script", effects: [{ route: "light.hall", command: "turn_off" }] } },
  ],
  [
    "todo.shopping",
    "Shopping list",
    "1",
    undefined,
    { attributes: { items: [{ summary: "Oat milk", status: "needs_action" }] } },
  ],
  ["calendar.family", "Family", "off"],
  ["person.robin", "Robin", "home"],
];

const UPSTAIRS = ["Study", "Bedroom 1", "Bedroom 2"];

/** `ollama` is a host's options, and `assist` overrides what Home Assistant would do. */
export function createTalk(house = HOUSE, { ollama, assist: given, ...more } = {}) {
  const rig = createRig(more);
  function add(id, name, state, area, { attributes, ...route } = {}) {
    const floor = area && (UPSTAIRS.includes(area) ? "Upstairs" : "Ground floor");
    const placed = { area: place(area), floor: place(floor), typed: [name, area, floor] };
    const features = { supported_features: 2 ** 20 - 1, ...attributes };
    const keepsList = ({ command, params: { item, status = "needs_action" } }, report) => {
      const others = rig.devices.get(id).value.items.filter(({ summary }) => summary !== item);
      report({ items: command === "remove_item" ? others : [...others, { summary: item, status }] }, 20);
    };
    if (id.startsWith("todo.")) route.onSend ??= keepsList;
    rig.add(id, state, {
      ...MIRRORED,
      name,
      exposed: true,
      onSend: complies,
      ...placed,
      ...route,
      attributes: features,
    });
  }
  for (const device of house) add(...device);

  const told = [];
  const assist = {
    parse: async () => undefined,
    appointments: async () => [],
    search: async (_, query, type = "music") => ({ media_content_id: query, media_content_type: type }),
    announce: async (satellite, speech) => told.push([satellite, speech]),
    tellPhones: async (speech) => told.push(["phones", speech]),
    timeZone: () => "Pacific/Auckland",
    ...given,
  };
  const models = ollama && createModels({ timeout_s: 60, ...ollama }, log);
  const beliefs = createBeliefs({ hub: rig.hub, store: openBeliefs(":memory:"), phrasesOf, log });
  const conversation = createConversation({ hub: rig.hub, beliefs, phrasesOf, assist, models, log });
  onTestFinished(() => models?.stop());

  /** The house's time passes while the reply is awaited, by `patience` at most. */
  async function turn(text, { patience = 60_000, ...rest } = {}) {
    let isOver = false;
    const reply = conversation.turn({ who: owner, language: "en", conversation: "one", text, ...rest });
    reply.finally(() => (isOver = true)).catch(() => {});
    const sentBefore = rig.sent.length;
    for (let passed = 0; !isOver; ) {
      const step = passed < patience && (rig.sent.length > sentBefore || rig.reads.length > 0) ? 20 : 0;
      rig.clock.advance(step);
      passed += step;
      // While the house stands still, the wait is for real time or a real socket, and need not burn a core.
      await (step > 0 ? turnOfLoop() : sleep(1));
    }
    rig.clock.advance();
    return reply;
  }

  return Object.assign(rig, {
    addDevice: add,
    beliefs,
    told,
    turn,
    say: async (...given) => (await turn(...given)).speech,
    /** What has been sent since this was last called. */
    orders: () =>
      rig.sent
        .splice(0)
        .map(({ route, command, params }) => [route, command, ...Object.entries(params).flat()].join(" ")),
  });
}
