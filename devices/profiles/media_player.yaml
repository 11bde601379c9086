risk: routine
within: 10
commands:
  # An infrared or network power command is often a toggle, and a television takes long to show it.
  turn_on:
    { feature: 128, property: power, expect: { state: { not: [off, standby] } }, within: 30, repeat: false }
  turn_off: { feature: 256, property: power, expect: { state: [off, standby] }, within: 30, repeat: false }
  media_play: { feature: 16384, property: playback, expect: { state: playing }, via: [on, idle, buffering] }
  media_pause: { feature: 1, property: playback, expect: { state: [paused, idle] } }
  media_stop:
    feature: 4096
    property: playback
    expect: { state: { not: [playing, buffering] } }
    stop: true
  # What plays next cannot be told from what would have played anyway, and players rewrite what they are given.
  media_next_track: { feature: 32 }
  media_previous_track: { feature: 16 }
  media_seek:
    feature: 2
    params:
      seek_position: { type: number, min: 0, max: 1000000, required: true }
  play_media:
    feature: 512
    params:
      media_content_id: { type: string, keep: url, required: true }
      media_content_type: { type: string, keep: text, required: true }
      media: { type: object, unpacked: true }
      enqueue: { type: string, options: [play, next, add, replace], exclusive: queue }
      announce: { type: boolean, exclusive: queue }
    # A renderer says that it plays even a dead URL, so its job is `playing` only once the position advances.
    job:
      property: playback
      done: [playing]
      via: [buffering]
      faults: [stopped, replaced]
      lasts: 10
      marked_by: { media_content_id: "^https?://" }
  volume_set:
    feature: 4
    property: volume
    params:
      volume_level: { type: number, min: 0, max: 1, required: true }
    expect:
      volume_level:
        is: $volume_level
        tolerance: 0.006
        margin: 0.02
        likely_steps: [0.05, 0.0625, 0.06666, 0.1]
        # Some players cut a level off to the step below.
        possible_margin: 0.09
  # Most players have a notch of their own, which Home Assistant does not show.
  volume_up: { feature: 1028, expect: { volume_level: { moves: up, limit: 1 } } }
  volume_down: { feature: 1028, expect: { volume_level: { moves: down, limit: 0 } } }
  volume_mute:
    feature: 8
    property: mute
    params:
      is_volume_muted: { type: boolean, required: true }
    expect: { is_volume_muted: $is_volume_muted }
  shuffle_set:
    feature: 32768
    property: shuffle
    params:
      shuffle: { type: boolean, required: true }
    expect: { shuffle: $shuffle }
  repeat_set:
    feature: 262144
    property: repeat
    params:
      repeat: { type: string, options: [off, all, one], required: true }
    expect: { repeat: $repeat }
  select_source:
    feature: 2048
    property: source
    params:
      source: { type: string, options: source_list, required: true }
    expect: { source: $source }
  select_sound_mode:
    feature: 65536
    property: sound_mode
    params:
      sound_mode: { type: string, options: sound_mode_list, required: true }
    expect: { sound_mode: $sound_mode }
  join:
    feature: 524288
    params:
      group_members: { type: strings, keep: text, required: true, reaches: true }
    expect: { group_members: { group: $group_members } }
    may_act_as: [play_media, media_play]
  unjoin: { feature: 524288, expect: { group_members: { group: [] } } }
toggles:
  toggle: { when: [off, standby], send: turn_on, otherwise: turn_off }
  media_play_pause: { when: [playing, buffering], send: media_pause, otherwise: media_play }
# For a player that the hub drives itself.
steps:
  volume_up: { step: volume_set, param: volume_level, by: 0.1, direction: up }
  volume_down: { step: volume_set, param: volume_level, by: 0.1, direction: down }
