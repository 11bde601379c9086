/** What each command does to a body. Unless it is listed here, its parameters become attributes. */
import { hsOf, rgbOf, rgbwOf } from "./colors.ts";
import { WHEN_TOLD } from "./quirks.ts";

const to = (state) => (params) => ({ ...params, state });
const nothing = () => ({});
const toPosition = (position) => ({ state: position > 0 ? "open" : "closed", current_position: position });
const toEnd = (position) => (_, body) =>
  "current_position" in body ? toPosition(position) : { state: toPosition(position).state };
const skip = (tracks) => (_, body) => ({
  state: "playing",
  media_track: Math.max(0, body.media_track + tracks),
});

function lightUp({ transition: _, ...params }, { rgbw_color }) {
  if (params.hs_color) params.rgb_color = rgbOf(params.hs_color);
  else if (params.rgb_color) params.hs_color = hsOf(params.rgb_color);
  if (rgbw_color && params.rgb_color) params.rgbw_color = rgbwOf(params.rgb_color);
  return { ...params, state: "on" };
}

const ANY_KIND = {
  turn_on: to("on"),
  turn_off: () => ({ state: "off" }),
  select_option: ({ option }) => ({ state: option }),
  set_value: ({ value }) => ({ state: String(value) }),
};

const BY_KIND = {
  alarm_control_panel: {
    alarm_arm_away: to("armed_away"),
    alarm_arm_home: to("armed_home"),
    alarm_arm_night: to("armed_night"),
    alarm_arm_vacation: to("armed_vacation"),
    alarm_disarm: to("disarmed"),
  },
  climate: {
    turn_on: (_, { hvac_modes = ["heat"] }) => ({ state: hvac_modes.find((mode) => mode !== "off") }),
    set_hvac_mode: ({ hvac_mode }) => ({ state: hvac_mode }),
    set_temperature: ({ hvac_mode, ...targets }, { state }) => ({ ...targets, state: hvac_mode ?? state }),
  },
  cover: {
    open_cover: toEnd(100),
    close_cover: toEnd(0),
    set_cover_position: ({ position }) => toPosition(position),
    open_cover_tilt: () => ({ current_tilt_position: 100 }),
    close_cover_tilt: () => ({ current_tilt_position: 0 }),
    set_cover_tilt_position: ({ tilt_position }) => ({ current_tilt_position: tilt_position }),
  },
  fan: { set_percentage: to("on"), set_preset_mode: to("on") },
  light: { turn_on: lightUp },
  lock: { lock: to("locked"), unlock: to("unlocked"), open: to("open") },
  media_player: {
    media_play: to("playing"),
    media_pause: to("paused"),
    media_next_track: skip(1),
    media_previous_track: skip(-1),
    play_media: () => ({ state: "playing" }),
    volume_set: (params) => ({ ...params, is_volume_muted: false }),
  },
  scene: { turn_on: nothing },
  script: { turn_on: nothing },
  todo: {
    add_item: ({ item }, { items }) => ({ items: [...items, { summary: item, status: "needs_action" }] }),
    update_item: ({ item, status }, { items }) => ({
      items: items.map((one) => (one.summary === item ? { ...one, status } : one)),
    }),
    remove_item: ({ item }, { items }) => ({ items: items.filter(({ summary }) => summary !== item) }),
    remove_completed_items: (_, { items }) => ({
      items: items.filter(({ status }) => status !== "completed"),
    }),
  },
  vacuum: {
    start: to("cleaning"),
    clean_spot: to("cleaning"),
    pause: to("paused"),
    stop: to("idle"),
    return_to_base: to("returning"),
  },
  valve: {
    open_valve: toEnd(100),
    close_valve: toEnd(0),
    set_valve_position: ({ position }) => toPosition(position),
  },
  water_heater: { set_operation_mode: ({ operation_mode }) => ({ state: operation_mode }) },
};

export function obey(kind, body, { command, params }) {
  const effect = WHEN_TOLD[kind]?.[command] ?? BY_KIND[kind]?.[command] ?? ANY_KIND[command];
  return { ...body, ...(effect ? effect(params, body) : params) };
}
