/** Counts the profiles against the actions that the installed Home Assistant describes. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";

const LIB = join(process.env.ATTEST_HUB_LAB, "python/lib");
const PYTHON = readdirSync(LIB).find((name) => name.startsWith("python3"));
const SOURCE = join(LIB, PYTHON, "site-packages/homeassistant");
const PROFILES = join(import.meta.dirname, "../../devices/profiles");
const HELPERS =
  "automation counter input_boolean input_button input_datetime input_number input_select input_text script timer";

/** These answer a question, write a file, or change something that no entity's state shows. */
const NOTHING_TO_CHECK = {
  assist_satellite: "announce start_conversation",
  automation: "trigger",
  calendar: "create_event get_events",
  camera: "snapshot play_stream record",
  image: "snapshot",
  image_processing: "scan",
  media_player: "browse_media search_media clear_playlist",
  notify: "send_message",
  remote: "learn_command delete_command",
  timer_list:
    "create_timer pause_timer unpause_timer cancel_timer finish_timer add_time subtract_time remove_timer get_timers",
  todo: "get_items",
  tts: "speak",
  vacuum: "send_command",
  weather: "get_forecasts",
};
/** These edit a helper, or start or stop a script by turns. */
const LEFT_OUT = { input_select: "set_options", scene: "delete", script: "toggle", timer: "change" };

const read = (file) =>
  existsSync(file) ? (parse(readFileSync(file, "utf8"), { merge: true, maxAliasCount: -1 }) ?? {}) : {};
const fieldsOf = ({ fields = {} }) =>
  Object.entries(fields).flatMap(([key, field]) => (field.fields ? fieldsOf(field) : key));

const platforms = readFileSync(join(SOURCE, "generated/entity_platforms.py"), "utf8");
const domains = [...Array.from(platforms.matchAll(/= "(\w+)"/g), ([, name]) => name), ...HELPERS.split(" ")];
const actions = domains.flatMap((domain) => {
  const { commands = {}, toggles = {}, steps = {} } = read(join(PROFILES, `${domain}.yaml`));
  return Object.entries(read(join(SOURCE, "components", domain, "services.yaml")))
    .filter(([, action]) => action && "target" in action)
    .map(([name, action]) => {
      const toggled = [toggles[name]?.send, toggles[name]?.otherwise].map((one) => commands[one]);
      const specs = [commands[name], steps[name], ...toggled].filter(Boolean);
      const missing = fieldsOf(action).filter((key) => !specs.some(({ params }) => params?.[key]));
      return { name: `${domain}.${name}`, isProfiled: specs.length > 0, missing };
    });
});

test("every entity action has a profile, but for those listed", () => {
  const listed = [NOTHING_TO_CHECK, LEFT_OUT]
    .flatMap(Object.entries)
    .flatMap(([domain, names]) => names.split(" ").map((name) => `${domain}.${name}`));
  expect(actions.flatMap(({ name, isProfiled }) => (isProfiled ? [] : name)).sort()).toEqual(listed.sort());
});

test("a profile takes every parameter of its action", () => {
  expect(actions.filter(({ isProfiled, missing }) => isProfiled && missing.length > 0)).toEqual([]);
});
