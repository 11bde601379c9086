health:
  well: Nothing fails, every device can be confirmed, no sensor has gone silent, and no guarded device is open to a voice.
  voice:
    title: Not protected from a voice
    remedy: Under Settings > Voice assistants > Expose in Home Assistant, stop exposing these to Assist.
    local: "Anyone in earshot can work it: it is exposed to Assist, and commands are handled locally by {assistants}."
    exposed: It is exposed to Assist, so an assistant can work it without the hub.
  incidents:
    title: Failing now
    remedy: Check their power and their connection. Each ends when the device is as it was asked to be, or someone has dealt with it.
    offline: "Offline when it was needed, since {since}."
    failing: "Not doing what it is told, since {since}."
  weeks:
    title: What the hub has done
    from: "Week of {date}"
    earlier: Earlier weeks
    commands: "{commands, plural, one {# command} other {# commands}}, {misses, plural, =0 {no misses} one {# miss} other {# misses}}."
    put_right: "The hub put {count, plural, other {#}} right: {how}."
    by:
      repeat: "{count, plural, other {#}} by sending again"
      goal: "{count, plural, other {#}} by a goal"
      auto_retry: "{count, plural, other {#}} by auto-retry"
    unpowered: "{count, plural, one {# miss was} other {# misses were}} at a device that was off at the wall."
  notice:
    title: Your week with Attest Hub
    more: "The health report has {more} more."
  misses: "{of, plural, one {Its only command in the past week missed.} other {{misses} of its # commands in the past week missed.}}"
  put_right: "{count, plural, one {# was} other {# were}} put right."
  trend:
    worse: That is worse than before.
    better: That is better than before.
    steady: That is about as before.
  advice:
    together: It mostly fails together with others, so look at what they share.
    battery: Change or charge its battery.
    signal: Put a router or repeater nearer to it.
    offline: It keeps being offline, so check its power and its connection.
    dead: It has followed none of them, so restart it or pair it again.
    auto_retry: Switch on auto-retry for it, and put a router or repeater nearer to it.
    range: Put a router or repeater nearer to it, and replace it if that does not help.
    missing: It calls an entity that does not exist, so edit it and pick the right one.
    stopped: It has stopped on an error, so open its trace in Home Assistant and correct that step.
    device: "Most were at {name}, so see to that device."
    spread: They were at many devices, so switch on auto-retry or have it command fewer at once.
    none: That may be chance, so there is nothing to do yet.
  sensors:
    title: Batteries and signal
    remedy: These are read from each device's own sensors.
    low: Its battery is low.
    battery: "Its battery is at {value} {unit}."
    signal: "Its signal is weak ({value} {unit})."
    troubled: That may be why it has missed commands or gone silent.
  together:
    title: These fail together
    remedy: Look at what they share before you replace any of them.
    times: "These {count} have missed together {times} times in four weeks."
    area: "They are in the area {area}."
    gateway: They are behind the same gateway.
    time: "It happens between {from} and {to}."
    advice:
      time: Look for what runs then, such as a router's restart or a backup, and move it or the commands.
      area: Check the power there, and the nearest router or repeater.
      gateway: Check that gateway's power, its connection and its radio channel.
      other: Check the network and the power that they have in common.
  conflicts:
    title: Automations that undo each other
    remedy: The later command wins, whichever was meant.
    undone: '"{other}" undid its command to {devices} within seconds, {times} of the last {of} times. Give one of the two a condition, or merge them.'
  unreliable:
    title: Least reliable
    remedy: These missed the most commands in the past week.
  automations:
    title: Automations that miss most
    remedy: Each device that an automation commands counts as one command.
  unpowered:
    title: Probably off at the wall
    remedy: These need no replacing. Leave their wall switches on, or mark them as often off at the wall. If one always has power, check its signal.
    offline: "{of, plural, one {It was offline for its only command in the past week.} other {It was offline for {offline} of its # commands in the past week.}}"
  echoing:
    title: These cannot be confirmed
    remedy: They show a command as done, whatever happened. Give them a way to report, or have a sensor check them.
  silent:
    title: Silent sensors
    remedy: Check their batteries and their range. Mute one that is meant to be quiet.
    certain: "It used to repeat itself, and has said nothing since {since}."
    unsure: "Unchanged since {since}. Whether it is silent or only has nothing new cannot be told."
  problem:
    damaged:
      text: "{subject} is damaged ({detail})."
      remedy: Start the hub anew. It sets the file aside, keeps what can be read, and goes on.
    set_aside:
      text: "{subject} was damaged, and has been set aside as {detail}."
    missing:
      text: "{subject} is missing or empty, or was at the last start."
    rejected:
      text: "{subject} did not match the ledger, and has been set aside as {detail}."
      remedy: The ledger counts. Check the people, tokens and approvals under Settings in the panel, and make any change there.
    loss:
      ledger_db: The hub has kept all that could be read, and "attest-hub ledger verify" names any entry that is lost. Only a backup brings that back. This notice goes with that file, after a week.
      ledger_db_wal: The newest history may be lost with it. Check the people, tokens and approvals under Settings in the panel.
      beliefs_db: The hub may have forgotten what it was told. Stop it and put beliefs.db back from a backup, or tell it again.
      tool_credentials_json: Grant the tools that had credentials again.
      hub_mark: The hub makes it anew. If it reports a restored backup, acknowledge that in the panel, under Settings > Ledger.
      segments: Stop the hub, and put that folder back from a backup.
      other: The hub makes it anew, and nothing is lost.
    unwritable:
      text: "{subject} cannot be written ({detail})."
      remedy: Check the free space and the permissions of the data folder. The hub tries again by itself.
    ledger_damaged:
      text: "{subject} is damaged ({detail}). Sealing, the size cap and some history may not work."
      remedy: Start the hub anew, which keeps all that can be read. If the damage stays, restore the data folder from a backup.
    ledger_altered:
      text: "The chain in {subject} is broken ({detail})."
      remedy: Restore the data folder from a backup. Until then, trust no history from that entry.
    segment_damaged:
      text: "{subject} is damaged ({detail}), so some old history cannot be read."
      remedy: Put that file back from a backup, and start the hub anew.
    segment_missing:
      text: "{subject} is missing, and with it the entries {detail}."
      remedy: Put the missing files under segments/ back from a backup, and start the hub anew.
    sealing:
      text: "Old history cannot be sealed, so {subject} keeps growing ({detail})."
      remedy: Free some space in the data folder, or mend the file that is named. The hub tries again by itself.
    size_cap:
      text: "History cannot be held under history.max_mb ({detail})."
      remedy: Free some space in the data folder, or mend the file that is named. The hub tries again by itself.
    redaction:
      text: "Words that are due cannot be redacted ({detail})."
      remedy: Free some space in the data folder, or mend the file that is named. The hub tries again by itself.
    port:
      text: "The Wyoming port cannot be opened, so Assist does not reach the hub ({detail})."
      remedy: Stop what is using that port, or change {subject}.host or {subject}.port. The hub tries again by itself.
    http_port:
      text: "The HTTP port cannot be opened, so programs do not reach the hub ({detail})."
      remedy: Stop what is using that port, or change {subject}.host or {subject}.port. The hub tries again by itself.
    discovery:
      text: "Discovery is not working ({detail})."
      remedy: Check discovery.interfaces and this machine's network.
