/** What is said comes from receipts and readings. */
import { expect, test } from "vitest";
import { missesFirst, owner, travels } from "../../support/rig.ts";
import { createTalk, HOUSE } from "../../support/talk.ts";

const SATELLITE = { satellite: { entity: "assist_satellite.hall" } };
const deaf = { onSend() {} };
const lamp = (name, more) => [`light.${name.toLowerCase()}`, `${name} light`, "on", "Garden", more];

test.each([
  ["a dead lamp", ["unavailable", {}], "Shed light is offline. Shall I do it when it is back?"],
  ["a deaf one", ["on", deaf], "Shed light did not do it: it is on."],
  [
    "a silent one",
    ["on", { ...deaf, standing: false, grade: "device" }],
    "Shed light did not answer, so I cannot say whether it worked.",
  ],
  ["an echo", ["on", { echoes: true }], "I sent it to Shed light, which cannot confirm anything."],
  ["a lossy one", ["on", { onSend: missesFirst(1) }], "Shed light is off."],
  ["one that was off", ["off", { live: true }], "Shed light was already off."],
  ["one that only shows off", ["off", {}], "Shed light seems to be that way already."],
])("P11: the reply for %s", async (_, [state, more], speech) => {
  expect(
    await createTalk([["light.shed", "Shed light", state, "Garden", more]]).say("turn off the shed light"),
  ).toBe(speech);
});

test("many devices are counted, and those that fell short are named", async () => {
  const silent = { ...deaf, standing: false, grade: "device" };
  const talk = createTalk([
    ...["Path", "Pond", "Tree", "Wall"].map((name) => lamp(name)),
    lamp("Porch", silent),
  ]);
  expect(await talk.say("turn off the garden lights")).toBe(
    "Four of five are off; Porch light did not answer, so I cannot say whether it worked.",
  );
  for (const id of ["light.path", "light.pond"]) talk.report(id, "unavailable");
  expect(await talk.say("turn on all the lights except the porch")).toBe(
    "Two of four are on; Path light and Pond light are offline. Shall I do it when they are back?",
  );
});

test("a slow command is answered as under way, and only its failure is announced", async () => {
  const blind = (id, onSend) => [
    `cover.${id}`,
    `${id} blind`,
    "open",
    "Hall",
    { deviceClass: "blind", onSend },
  ];
  const talk = createTalk([
    blind("Left", travels(15_000)),
    blind("Right", (_, report) => report("closing", 100)),
  ]);
  const replies = await Promise.all(
    ["left", "right"].map((side) => talk.say(`close the ${side} blind`, { ...SATELLITE, patience: 200 })),
  );
  expect(replies).toEqual(
    ["Left", "Right"].map((side) => `${side} blind is under way, and not confirmed yet.`),
  );
  talk.wait(300_000);
  expect(talk.told).toEqual([["assist_satellite.hall", "Right blind set off but is still closing."]]);
});

test("a search that outlasts the reply is played, or its failure is announced", async () => {
  const finds = {};
  const search = (_, query) => new Promise((resolve) => (finds[query] = resolve));
  const talk = createTalk(HOUSE, { assist: { search } });
  const replies = await Promise.all(
    ["Blue", "Red"].map((title) => talk.say(`play ${title} on the TV`, SATELLITE)),
  );
  expect(replies).toEqual(["I am still looking for Blue.", "I am still looking for Red."]);
  finds.Blue({ media_content_id: "blue", media_content_type: "music" });
  finds.Red(undefined);
  await expect.poll(() => talk.told).toEqual([["assist_satellite.hall", "I found no Red for TV."]]);
  talk.wait(100);
  expect(talk.orders()).toEqual([
    "media_player.tv play_media media_content_id blue media_content_type music",
  ]);
});

test.each(["is everything locked", "are the doors locked", "did I leave anything unlocked"])(
  "it does not vouch for a lock that is out of its reach: %s",
  async (question) => {
    const talk = createTalk([
      ["lock.front", "Front door", "locked", "Hall"],
      ["lock.shed", "Shed lock", "unlocked", "Garden", { exposed: false }],
    ]);
    expect(await talk.say(question)).toBe(
      "One is locked: Front door. There is a lock that is not open to voice, so I cannot speak for the whole house.",
    );
  },
);

test("a second route to a lock is no lock that is out of its reach", async () => {
  const talk = createTalk([
    ["lock.direct", "0x1", "locked", undefined, { standing: false, knownAs: ["mqtt:1"] }],
    ["lock.front", "Front door", "locked", "Hall", { knows: ["mqtt:1"] }],
  ]);
  expect(await talk.say("is everything locked")).toBe("Yes, Front door is locked.");
});

test("a lamp that shows another colour is not said to show that one", async () => {
  const stubborn = { attributes: { hs_color: [120, 100] }, ...deaf };
  expect(await createTalk([lamp("Pond", stubborn)]).say("make the pond light red")).toBe(
    "Pond light did not do it: it is on.",
  );
});

test.each([
  ["did I leave any lights on", "Yes, two are on: Hall light and Porch light."],
  ["is the AC on", "Thermostat is set to heat, at 19.5 degrees."],
  ["what song is this", "Kitchen speaker is playing Blue in Green by Miles Davis."],
  ["how much energy has the coffee maker used", "Coffee maker energy is 3 kWh."],
])("%s", async (question, speech) => {
  const energy = { deviceClass: "energy", attributes: { unit_of_measurement: "kWh" } };
  const talk = createTalk([...HOUSE, ["sensor.coffee", "Coffee maker energy", "3", "Kitchen", energy]]);
  expect(await talk.say(question)).toBe(speech);
});

test("a vacuum on its dock is nobody at home", async () => {
  const talk = createTalk();
  expect(await talk.say("who is home", { who: talk.person("child") })).not.toMatch(/Rover|none/i);
});

test("in quiet hours, or if the satellite cannot speak, the phones are told instead", async () => {
  const told = async (quiet_hours, assist) => {
    const talk = createTalk(HOUSE, { assist });
    talk.hub.voice.set(owner, { quiet_hours });
    await talk.say("unlock the front door", SATELLITE);
    talk.decide("deny");
    await expect.poll(() => talk.told).toHaveLength(1);
    return talk.told[0].join(": ");
  };
  // It is 13:00 in the household's time zone.
  expect(await told({ from: "22:00", to: "07:00" })).toBe(
    "assist_satellite.hall: The command to Front door was denied.",
  );
  expect(await told({ from: "12:00", to: "14:00" })).toMatch(/^phones/);
  expect(await told({ from: "12:00", to: "06:00" })).toMatch(/^phones/);
  expect(await told(null, { announce: () => Promise.reject(new Error("it is away")) })).toMatch(/^phones/);
});

test("what was said to be done, and then was not, is corrected", async () => {
  const talk = createTalk();
  expect(await talk.say("turn off the thermostat", SATELLITE)).toBe("Thermostat is off.");
  talk.report("climate.hall", "heat");
  talk.wait(1000);
  expect(talk.told).toEqual([
    ["assist_satellite.hall", "Thermostat did not stay that way: it is set to heat."],
  ]);
});

test.each([
  ["is the hall light on", "Yes, Hall light is on."],
  ["is the hall light off or on?", "Hall light is on."],
  ["how bright is the hall light", "Hall light is at 50%."],
  ["did the garage close", "Yes, Garage door is closed."],
  ["is everything locked", "No, Back door is unlocked."],
  ["are any windows open", "Yes, Study window is open."],
  ["which lights are on", "Two are on: Hall light and Porch light."],
  ["are the lights off upstairs", "Yes, all four that I can see are off."],
  ["what's the hall temperature", "Hall temperature is 19.4 °C."],
  ["what is the thermostat set to", "Thermostat is set to 20 degrees."],
  ["where is Robin", "Robin is at home."],
  ["what's playing", "Kitchen speaker is playing Blue in Green by Miles Davis."],
  ["what's on my shopping list", "Shopping list has Oat milk."],
  ["what failed today", "No command has failed today."],
])("%s", async (question, speech) => {
  const talk = createTalk();
  expect([await talk.say(question), talk.orders()]).toEqual([speech, []]);
});

test("P11: a state that was not seen is not vouched for", async () => {
  const talk = createTalk();
  talk.report("lock.back", "unavailable");
  talk.report("cover.garage", "open");
  expect(await talk.say("is everything locked")).toBe(
    "One is locked: Front door. Back door is offline, so I cannot tell. Garage door is open.",
  );
  talk.reports.disconnected("it is restarting");
  expect(await talk.say("is the front door locked")).toBe(
    "Front door was last said to be locked, which I cannot confirm.",
  );
});

test("why, did it, and what failed, in English and German", async () => {
  const talk = createTalk([...HOUSE, ["light.hidden", "Secret", "on", "Hall", { ...deaf, exposed: false }]]);
  const inBoth = async (english, german) => [
    await talk.say(english),
    await talk.say(german, { language: "de" }),
  ];
  talk.call("light.desk", "turn_on", {}, { through: "Movie night" });
  talk.report("cover.garage", "open");
  Object.assign(talk.devices.get("cover.garage"), deaf);
  talk.run("cover.garage", "close_cover", {}, { requester: owner });
  talk.run("light.hidden", "turn_off");

  expect(await inBoth("why is the desk lamp on", "warum ist Desk lamp an")).toEqual([
    "Desk lamp is on. Evening did that through Movie night, 10 minutes ago.",
    "Desk lamp ist an. Evening hat das vor 10 Minuten über Movie night getan.",
  ]);
  expect(await inBoth("did the garage close", "ist die Garage zu")).toEqual([
    "No, Garage door is open. Owner gave the last command 10 minutes ago, and Garage door did not do it: it is open.",
    "Nein, Garage door ist offen.",
  ]);
  expect(await inBoth("what failed today", "was ist heute fehlgeschlagen")).toEqual([
    "Two commands failed or went unconfirmed today. 10 minutes ago: Garage door did not do it: it is open. The rest is on the panel.",
    expect.stringMatching(/^Heute sind zwei Befehle fehlgeschlagen/),
  ]);
  expect((await inBoth("is everything locked", "ist alles abgeschlossen"))[1]).toBe(
    "Nein, Back door ist aufgeschlossen. Garage door ist offen.",
  );

  talk.report("light.kitchen", "on");
  expect(await talk.say("why is the kitchen light on")).toMatch(/changed just now with no command behind it/);
  talk.wait(12 * 3600_000);
  expect(await talk.say("what failed today")).toBe("No command has failed today.");
});

test("with no model, calendars and lists are read out as they stand, with their source", async () => {
  const appointments = async () => [
    { summary: "Dentist <speak>", start: "2030-01-01T15:00:00+13:00", end: "2030-01-01T16:00:00+13:00" },
    { summary: "Sam visits", start: "2030-01-04", end: "2030-01-05" },
  ];
  const talk = createTalk(HOUSE, { assist: { appointments } });
  expect(await talk.turn("what's on my calendar today")).toMatchObject({
    speech: "Family has Dentist speak today at 15:00.",
    untrusted_sources: ["calendar.family"],
  });
  expect(await talk.say("when is Sam visiting")).toBe("Family has Sam visits on Friday.");
  const away = createTalk(HOUSE, { assist: { appointments: () => Promise.reject(new Error("away")) } });
  expect(await away.say("do I have any appointments")).toBe("I could not read Family.");
});

test("each role hears only what it may read", async () => {
  const talk = createTalk();
  const [guest, child] = [{ who: talk.person("guest") }, { who: talk.person("child") }];
  talk.call("light.desk", "turn_on");
  talk.wait(1000);
  expect([
    await talk.say("is the hall light on", guest),
    await talk.say("is the front door locked", guest),
    await talk.say("what's on the shopping list", guest),
    await talk.say("turn off the hall light", guest),
    await talk.say("where is Robin", child),
    await talk.say("why is the desk lamp on", child),
  ]).toEqual([
    "Yes, Hall light is on.",
    "I cannot find a device like that.",
    "I cannot find a device like that.",
    "You may not command Hall light.",
    "I do not know: nobody has told me about Robin.",
    "Desk lamp is on. The last command was someone else's.",
  ]);
});
