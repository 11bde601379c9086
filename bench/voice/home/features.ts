/** The bits of Home Assistant's `supported_features`, by the names that the homes use. */
const POSITIONED = { open: 1, close: 2, set_position: 4, stop: 8 };

export const FEATURES = {
  alarm_control_panel: {
    arm_home: 1,
    arm_away: 2,
    arm_night: 4,
    trigger: 8,
    arm_custom_bypass: 16,
    arm_vacation: 32,
  },
  climate: {
    target_temperature: 1,
    target_temperature_range: 2,
    target_humidity: 4,
    fan_mode: 8,
    preset_mode: 16,
    swing_mode: 32,
    turn_off: 128,
    turn_on: 256,
  },
  cover: { ...POSITIONED, open_tilt: 16, close_tilt: 32, stop_tilt: 64, set_tilt_position: 128 },
  fan: { set_speed: 1, oscillate: 2, direction: 4, preset_mode: 8, turn_off: 16, turn_on: 32 },
  humidifier: { modes: 1 },
  light: { effect: 4, flash: 8, transition: 32 },
  lock: { open: 1 },
  media_player: {
    pause: 1,
    seek: 2,
    volume_set: 4,
    volume_mute: 8,
    previous_track: 16,
    next_track: 32,
    turn_on: 128,
    turn_off: 256,
    play_media: 512,
    volume_step: 1024,
    select_source: 2048,
    stop: 4096,
    play: 16384,
    shuffle_set: 32768,
    select_sound_mode: 65536,
    browse_media: 131072,
    repeat_set: 262144,
    search_media: 4194304,
  },
  todo: {
    create_todo_item: 1,
    delete_todo_item: 2,
    update_todo_item: 4,
    move_todo_item: 8,
    set_due_date_on_item: 16,
    set_due_datetime_on_item: 32,
    set_description_on_item: 64,
  },
  vacuum: {
    pause: 4,
    stop: 8,
    return_home: 16,
    fan_speed: 32,
    locate: 512,
    clean_spot: 1024,
    state: 4096,
    start: 8192,
  },
  valve: POSITIONED,
  water_heater: { target_temperature: 1, operation_mode: 2, away_mode: 4, on_off: 8 },
};

/** A name that is not listed here enables no command of the hub's. */
export const bitmaskOf = (kind, features) =>
  [features ?? []]
    .flat()
    .reduce(
      (mask, name) => mask | (FEATURES[kind]?.[String(name).split(".").at(-1).toLowerCase()] ?? Number(name)),
      0,
    );
