# What the hub says aloud about time, and in answer to a household's questions.
voice:
  time:
    now: "it is {now}"
    when: When should I do that?
    what_time: At what time?
    how_long: For how long?
    repeats: I do things once. For something that repeats, make an automation in Home Assistant. I have not changed anything.
    one_time: I could not tell which time goes with what. Say them one at a time. I have not changed anything.
    no_timer: I could not make a timer of that, and I keep no reminders. I have not changed anything.
    past: That time has passed. I have not changed anything.
    too_far: That is more than a year from now. I have not changed anything.
    unfit: "I cannot do that with {names} for a set time, so I sent nothing"
    offer: "{count, plural, one {Shall I do it when it is back?} other {Shall I do it when they are back?}}"
    # {what} is a command, such as "turn on Heater". {when} is `in` or a `moment`, and {lasting} is `for` or `until`.
    will: "{when}, I will {what}"
    will_for: "{when}, I will {what}, {lasting}"
    holds: "I will keep {name} that way {lasting}"
    trying: "I will {what} as soon as I can, and keep trying for {span}"
    owes: "I am still trying to {what}"
    meant: "it is meant to last {lasting}"
    approval: that will need approval on a phone or on the dashboard
    set: "set {name} to {level}"
    change: "change {name}"
    in: "in {span}"
    for: "for {span}"
    until: "until {moment}"
    moment:
      yesterday: "yesterday at {time}"
      today: "today at {time}"
      tomorrow: "tomorrow at {time}"
      midnight: tonight at midnight
      date: "{date} at {time}"
      on_date: "on {date} at {time}"
    unit:
      second: "{count, plural, one {# second} other {# seconds}}"
      minute: "{count, plural, one {# minute} other {# minutes}}"
      hour: "{count, plural, one {# hour} other {# hours}}"
      day: "{count, plural, one {# day} other {# days}}"
    none: I have nothing scheduled
    none_of_yours: I have nothing scheduled that was asked for here
    more: "the panel lists {spelt} more"
    cancelled: "cancelled. I will not {what}"
    cancelled_many: "I have cancelled {spelt}, and left the devices as they are"
    let_go: "cancelled. I no longer hold {name}"
    on_time: "{name} has a longest on-time, which only an owner can change"
    cancel_which: Say which device to cancel it for, or say cancel all.
  since:
    for: "{name} has been {shown} for {span}"
    since: "{name} has been {shown} since {moment}"
    not: "{name} is {shown}, and has been since {moment}"
    until: "{name} was last {asked} until {moment}, and is {shown} now"
    at_least: "{name} has been {shown} since {moment} at the latest. I did not see it change"
    unknown: "{name} is {shown}. I did not see it change, so I cannot say since when"
    withheld: "{name} is {shown}. Only adults who are signed in can hear since when"
  offline:
    some: "{count, plural, one {{names} is} other {{names} are}} offline"
    online: "{count, plural, one {{names} is} other {{names} are}} not offline"
    unsure: "I have no current word from {names}"
    none: nothing that I can see is offline
  rooms:
    warmest: "{names} {count, plural, one {is} other {are}} the warmest, at {shown}"
    coldest: "{names} {count, plural, one {is} other {are}} the coldest, at {shown}"
    dampest: "{names} {count, plural, one {is} other {are}} the most humid, at {shown}"
    driest: "{names} {count, plural, one {is} other {are}} the driest, at {shown}"
    only: "I have a reading only for {names}: {shown}"
    none: I have no such reading for any room
  power:
    most: "of what I can measure, the highest is {meters}"
    one: "{name} at {shown}"
    unmetered: "I can see no power sensor for {names}"
    none: I can see no power sensor
  runs:
    ran: "{name} last ran {moment}"
    running: "{name} began {moment}, and is not done yet"
    stopped: "{name} last ran {moment}, and stopped with an error"
    cut_short: "{name} last began {moment}, and did not run to its end"
    all: "{total, plural, one {its command was} other {all # of its commands were}} confirmed"
    some: "{count} of its {total} commands {count, plural, one {was} other {were}} confirmed"
    missed: "it did not work for {names}"
    partial: I was not watching for a part of it
    none: I have seen no run of that lately
    fine: "{count, plural, one {I have seen one run, and it needs no attention} other {I have seen {spelt} run, and none needs attention}}"
    hidden: only adults who are signed in can hear how automations went. It is on the panel
  condition:
    unmet: so I have not changed anything. I check only once, and do not watch for it
    unsure: that does not settle it, so I have not changed anything
