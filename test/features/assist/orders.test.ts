/** Sentences that the hub understands by itself, and the commands that they become. */
import { expect, test } from "vitest";
import { owner } from "../../support/rig.ts";
import { createTalk, HOUSE } from "../../support/talk.ts";

const KITCHEN = ["light.kitchen", "light.counter"];
const each = (ids, command) => ids.map((id) => `${id} ${command}`);

test.each([
  [" Turn on the kitchen light.", ["light.kitchen turn_on"]],
  ["KITCHEN LIGHT ON", ["light.kitchen turn_on"]],
  ["could you please switch the kitchen lights on?", each(KITCHEN, "turn_on")],
  ["In the kitchen, turn on the lights", each(KITCHEN, "turn_on")],
  ["turn the hall light back on", ["light.hall turn_on"]],
  ["turn off the light on the porch", ["light.porch turn_off"]],
  ["turn off the outside lights", ["light.porch turn_off"]],
  ["turn on the bedroom two light", ["light.bed_2 turn_on"]],
  ["turn on the coffee machine", ["switch.coffee turn_on"]],
  ["set the kitchen light to fifty percent", ["light.kitchen turn_on brightness 128"]],
  ["dim the hall light", ["light.hall turn_on brightness 77"]],
  ["dim the hall light by 80%", ["light.hall turn_on brightness 3"]],
  ["make the desk lamp red", ["light.desk turn_on rgb_color 255,0,0"]],
  ["set the desk lamp to warm white", ["light.desk turn_on color_temp_kelvin 2700"]],
  ["open the blinds halfway", ["cover.blinds set_cover_position position 50"]],
  ["lower the blinds", ["cover.blinds close_cover"]],
  ["water the lawn", ["valve.lawn open_valve"]],
  ["set the hall temperature to 21.5", ["climate.hall set_temperature temperature 21.5"]],
  ["turn the heating down by two degrees", ["climate.hall set_temperature temperature 18"]],
  ["set the thermostat to cool", ["climate.hall set_hvac_mode hvac_mode cool"]],
  ["switch the TV to hdmi 1", ["media_player.tv select_source source HDMI 1"]],
  ["pause", ["media_player.kitchen media_pause"]],
  ["resume", ["media_player.tv media_play"]],
  ["turn the music off", ["media_player.kitchen media_pause"]],
  ["louder", ["media_player.kitchen volume_set volume_level 0.5"]],
  ["sound off on the TV", ["media_player.tv volume_mute is_volume_muted true"]],
  ["play the next song", ["media_player.kitchen media_next_track"]],
  [
    "play the album Don't Stop on the TV",
    ["media_player.tv play_media media_content_id Don't Stop media_content_type album"],
  ],
  ["send the vacuum back", ["vacuum.rover return_to_base"]],
  ["movie night", ["scene.movie turn_on", "light.desk turn_on"]],
  ["run the goodbye script", ["script.goodbye turn_on"]],
  [
    "add Salt and light bulbs to my grocery list",
    ["todo.shopping add_item item Salt", "todo.shopping add_item item light bulbs"],
  ],
  ["check off oat milk", ["todo.shopping update_item item Oat milk status completed"]],
  ["turn on the study and kitchen lights", each(["light.desk", "light.ceiling", ...KITCHEN], "turn_on")],
  ["turn on the fan and the lamp in the study", each(["fan.study", "light.desk"], "turn_on")],
  ["close the blinds, then turn off the hall light", ["cover.blinds close_cover", "light.hall turn_off"]],
  ["turn on the desk lamp and set it to 20%", ["light.desk turn_on brightness 51"]],
  ["um, can I get the uh desk lamp on?", ["light.desk turn_on"]],
  ["it's dark in the study, turn on the light", ["light.ceiling turn_on"]],
  ["it's late, turn off the hall light", ["light.hall turn_off"]],
  ["turn the desk lamp on but the hall light off", ["light.desk turn_on", "light.hall turn_off"]],
  ["turn off the study lights but leave the desk lamp on", ["light.ceiling turn_off"]],
  ["create a task called call the plumber", ["todo.shopping add_item item call the plumber"]],
  ["turn on the study lights but not the desk lamp on", ["light.ceiling turn_on"]],
  ["turn the hall light all the way up", ["light.hall turn_on brightness 255"]],
  ["put the blinds all the way down", ["cover.blinds close_cover"]],
  ["turn on the AC", ["climate.hall set_hvac_mode hvac_mode cool"]],
  ["cross oat milk off the shopping list", ["todo.shopping update_item item Oat milk status completed"]],
  ["add 1000 door screws to my shopping list", ["todo.shopping add_item item 1000 door screws"]],
  ["arm the alarm", ["alarm_control_panel.house alarm_arm_away"]],
  [
    "play When I Fall in Love on the TV",
    ["media_player.tv play_media media_content_id When I Fall in Love media_content_type music"],
  ],
  [
    "dim the hall light to 20% and lock the back door, then set the desk lamp to 50%",
    ["light.hall turn_on brightness 51", "lock.back lock", "light.desk turn_on brightness 128"],
  ],
  ["turn on all the lights upstairs except the study and bedroom 1", ["light.bed_2 turn_on"]],
])("%s", async (sentence, orders) => {
  const talk = createTalk();
  expect(await talk.turn(sentence)).toMatchObject({ understood_by: "resolver", asks: false });
  expect(talk.orders()).toEqual(orders);
});

const HAUS = [
  ["light.kueche", "Deckenlampe", "off", "Küche"],
  ["light.flur", "Flurlicht", "on", "Flur"],
  ["cover.rollo", "Rollladen", "open", "Küche", { deviceClass: "shutter" }],
  ["lock.tuer", "Haustür", "unlocked", "Flur"],
  ["todo.einkauf", "Einkauf", "0", undefined, { attributes: { items: [] } }],
];

test.each([
  ["Mach das Küchenlicht an", "light.kueche turn_on", "Deckenlampe ist an."],
  ["Kannst du im Flur das Licht ausschalten?", "light.flur turn_off", "Flurlicht ist aus."],
  ["Mach alle Lichter außer dem Flurlicht an", "light.kueche turn_on", "Deckenlampe ist an."],
  [
    "Fahr den Rollladen auf fünfundzwanzig Prozent",
    "cover.rollo set_cover_position position 25",
    "Rollladen ist auf 25%.",
  ],
  ["Schließ die Haustür ab", "lock.tuer lock", "Haustür ist abgeschlossen."],
  ["Setze Äpfel auf die Einkaufsliste", "todo.einkauf add_item item Äpfel", "Äpfel steht auf Einkauf."],
])("in German: %s", async (sentence, order, speech) => {
  const talk = createTalk(HAUS);
  expect([await talk.say(sentence, { language: "de-AT" }), talk.orders()]).toEqual([speech, [order]]);
});

test.each([
  "don't turn on the kitchen light",
  "leave the hall light on",
  "turn on the kitchen light in ten minutes",
  "turn on the kitchen light at 7",
  "turn off the hall light if Robin is away",
  "turn off the hall light?",
  "should I turn off the hall light",
  "how do I open the garage",
  "did you turn off the hall light and lock the back door",
  "the hall light is off",
  "turn on the kitchen light and the toaster",
  "turn on the kitchen light or the desk lamp",
  "turn on the cold water",
  "turn off the second light",
  "turn off all the lights except the lava lamp",
  "turn off the front door",
  "lock the back door at 10:30",
  "play jazz in ten minutes",
  "the kids went outside to play",
  "play the album Blue on the TV in half an hour",
  "I'm back at six, turn on the coffee maker",
  "I'm staying home, arm the alarm",
  "unlock the front door with code 4711 and disarm the alarm with code 9876",
  "disarm the alarm with code 9876 and unlock the front door",
  "take care",
  "get out of the kitchen",
  "go to the hall",
  "I need water",
  "turn nothing off in the kitchen",
  "okay goodbye",
  "turn it off",
  "set the thermostat to 90",
  "",
])("nothing moves for: %s", async (sentence) => {
  const talk = createTalk();
  const speech = await talk.say(sentence, { area: "kitchen" });
  expect([talk.orders(), talk.hub.approvals(owner), speech]).toEqual([
    [],
    [],
    expect.stringMatching(/^[A-Z].*[.?]$/),
  ]);
});

test("the area where it is said is here, by its id or its name", async () => {
  const talk = createTalk();
  await talk.say("turn on the light", { area: "study" });
  await talk.say("turn on the lamp", { area: "STUDY " });
  await talk.say("volume to 30", { area: "Study" });
  await talk.say("turn it down", { area: "kitchen", conversation: "another" });
  expect(talk.orders()).toEqual([
    ...each(["light.ceiling", "light.desk"], "turn_on"),
    "media_player.tv volume_set volume_level 0.3",
    "media_player.kitchen volume_set volume_level 0.3",
  ]);
});

test("follow-ups continue the last sentence, in that conversation only", async () => {
  const talk = createTalk();
  await talk.say("turn on the study lights");
  talk.orders();
  await talk.say("and the kitchen");
  expect(talk.orders()).toEqual(each(KITCHEN, "turn_on"));
  expect(await talk.say("turn them off", { conversation: "another" })).toBe("Which device?");
  expect(await talk.say("turn them off", { who: talk.person("adult") })).toBe("Which device?");
  await talk.say("turn them off");
  expect(talk.orders()).toEqual(each(KITCHEN, "turn_off"));
  expect(await talk.say("what about the hall light")).toBe("Hall light is on.");
  expect(talk.orders()).toEqual([]);
});

test("a follow-up keeps to the kind of device, and to the last one for a level", async () => {
  const talk = createTalk();
  await talk.say("turn on Counter strip");
  await talk.say("and the hall?");
  await talk.say("a bit dimmer", { area: "study" });
  expect(talk.orders()).toEqual([
    ...each(["light.counter", "light.hall"], "turn_on"),
    "light.hall turn_on brightness 77",
  ]);
});

test.each(["And the porch light off?", "and the porch light off", "and the garage door open?"])(
  "what follows a question is one too: %s",
  async (sentence) => {
    const talk = createTalk();
    await talk.say("is the hall light on?");
    expect(await talk.say(sentence)).toMatch(/^No, /);
    expect([talk.orders(), talk.hub.approvals(owner)]).toEqual([[], []]);
  },
);

test.each([
  ["arm the alarm at home", "alarm_arm_home"],
  ["arm the alarm for the night", "alarm_arm_night"],
  ["arm the home alarm", "alarm_arm_away"],
  ["arm the alarm away from home", "alarm_arm_away"],
])("%s", async (sentence, command) => {
  const { receipts } = await createTalk().turn(sentence);
  expect(receipts).toMatchObject([{ command }]);
});

test.each([
  ["bedroom two", ["light.bed_2"]],
  ["the first one", ["light.bed_1"]],
  ["both", ["light.bed_1", "light.bed_2"]],
])("in doubt it asks, and does nothing of the plan until the answer: %s", async (answer, ids) => {
  const talk = createTalk();
  expect(await talk.turn("close the blinds and turn on the bedroom light")).toMatchObject({
    speech: "Which one: Bedroom 1 light or Bedroom 2 light?",
    asks: true,
  });
  expect(talk.orders()).toEqual([]);
  await talk.say(answer);
  expect(talk.orders()).toEqual(["cover.blinds close_cover", ...each(ids, "turn_on")]);
});

test("a question is dropped by any other sentence", async () => {
  const talk = createTalk();
  await talk.say("turn on the bedroom light");
  await talk.say("bedroom 1 light off");
  await talk.say("both");
  expect(talk.orders()).toEqual(["light.bed_1 turn_off"]);
});

test("a wide command leaves guarded devices alone, and says so", async () => {
  const talk = createTalk();
  expect(await talk.say("close all the covers")).toBe("Study blinds are closed. I left Garage door alone.");
  expect(await talk.say("lock all the doors")).toBe("Do you mean Front door and Back door?");
  expect(talk.orders()).toEqual(["cover.blinds close_cover"]);
  await talk.say("yes");
  expect(talk.orders()).toEqual(["lock.front lock", "lock.back lock"]);
});

test("only what is exposed or opened can be reached, even by a follow-up", async () => {
  const talk = createTalk([...HOUSE, ["lock.shed", "Shed lock", "unlocked", "Garden", { exposed: false }]]);
  expect(await talk.say("lock the shed")).toBe("I cannot find a device like that.");
  talk.hub.voice.set(owner, { opened: ["lock.shed"] });
  expect(await talk.say("lock the shed")).toBe("Shed lock is locked.");
  talk.hub.voice.set(owner, { opened: [] });
  await talk.say("unlock it");
  expect([talk.orders(), talk.hub.approvals(owner)]).toEqual([["lock.shed lock"], []]);
});

test("no device takes over a word of the language by being called that", async () => {
  const talk = createTalk([...HOUSE, ["script.trap", "Off", "off"], ["script.thanks", "Thanks", "off"]]);
  await talk.say("hall light off");
  await talk.say("thanks");
  expect([talk.orders(), talk.hub.approvals(owner)]).toEqual([["light.hall turn_off"], []]);
});

test("a spoken code reaches the device, and no ledger entry, receipt or parser", async () => {
  const parsed = [];
  const talk = createTalk(HOUSE, { assist: { parse: async ({ text }) => void parsed.push(text) } });
  const reply = await talk.turn("disarm the alarm with code 4 7 1 9");
  talk.decide();
  talk.wait(1000);
  expect(talk.orders()).toEqual(["alarm_control_panel.house alarm_disarm code 4719"]);
  const { entries, receipt } = talk.hub.trace(owner, reply.receipts[0].id);
  const words = [
    reply.speech,
    parsed,
    receipt.params,
    entries.map(({ text, words }) => [text, words.text, words.params]),
  ];
  expect(JSON.stringify(words)).not.toMatch(/4 ?7 ?1 ?9/);
  expect(entries[0].text).toBe("The hub heard from owner: “disarm the alarm”");
});

test.each([
  "disarm the alarm, 4711 is the code",
  "disarm the alarm with 47 11 as the pin",
  "disarm the alarm, pin number 47 uh 11",
  "disarm the alarm 4, 7, 1, 1",
])("a code is found wherever it stands: %s", async (sentence) => {
  const talk = createTalk();
  await talk.say(sentence);
  talk.decide();
  talk.wait(1000);
  expect(talk.orders()).toEqual(["alarm_control_panel.house alarm_disarm code 4711"]);
});

test("a flood of sentences, or a very long one, is turned down at once", async () => {
  const talk = createTalk(HOUSE, { commandsPerMinute: 3 });
  expect(await talk.say("on ".repeat(400))).toBe("That is too long for me.");
  await talk.say("thanks");
  await talk.say("thanks");
  expect(await talk.say("turn on the hall light")).toMatch(/^That is too much at once/);
  expect(await talk.say("thanks", { who: talk.person("adult") })).toBe("You are welcome.");
});
