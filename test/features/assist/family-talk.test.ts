/** How a family talks: one or two sentences for each rule, most of them as speech to text gives them. */
import { expect, test } from "vitest";
import { owner } from "../../support/rig.ts";
import { createTalk } from "../../support/talk.ts";

const light = (id, name, state, modes = ["brightness"], area = "Lounge") => [
  ...[`light.${id}`, name, state, area],
  { attributes: { brightness: 102, supported_color_modes: modes } },
];
const HOME = [
  light("main", "Lounge light", "on"),
  light("floor", "Floor lamp", "off", ["hs"]),
  light("reading", "Reading lamp", "off"),
  light("porch", "Porch light", "off"),
  light("kitchen", "Kitchen light", "on", undefined, "Kitchen"),
  light("garage", "Garage light", "on", undefined, "Garage"),
  ["media_player.tv", "TV", "playing", "Lounge", { deviceClass: "tv", attributes: { volume_level: 0.4 } }],
  ["fan.lounge", "Fan", "off", "Lounge", { attributes: { percentage: 50 } }],
  [
    "climate.house",
    "Thermostat",
    "heat",
    "Hall",
    { attributes: { temperature: 20, min_temp: 7, max_temp: 30 } },
  ],
  ["switch.coffee", "Coffee maker", "off", "Kitchen"],
  ["switch.freezer", "Freezer", "on", "Garage"],
  ["valve.water", "Water main", "open", "Garage"],
  ["lock.front", "Front door", "unlocked", "Hall"],
  ["vacuum.robot", "Robot", "docked", "Hall"],
  [
    "todo.list",
    "Shopping list",
    "1",
    "Kitchen",
    { attributes: { items: [{ summary: "eggs", status: "needs_action" }] } },
  ],
];

/** Says each turn in the lounge. It gives the last reply, and what the last turn sent or asked approval for. */
async function said(turns) {
  const talk = createTalk(HOME, { assist: { timeZone: () => "UTC" } });
  // In the small hours, "tomorrow" is today.
  talk.wait(5 * 3_600_000);
  let speech = "";
  for (const turn of turns.split(" | ")) {
    talk.orders();
    speech = await talk.say(turn, { area: "lounge" });
  }
  const orders = talk
    .orders()
    .map((order) => order.replace(/^\w+\.|turn_|_item item|_content_id| media_content_type.*/g, ""));
  const held = talk.hub.approvals(owner).map(() => "held");
  return { speech, orders: [...orders, ...held].join(", "), goals: talk.hub.goals.list(owner).length };
}

test.each([
  ["put the lamps on", "floor on, reading on"],
  ["turn on the lights", "main on, floor on, reading on"],
  ["hit the lights", "main off"],
  ["lights at 50", "main on brightness 128"],
  ["make my light blue", "floor on rgb_color 0,0,255"],
  ["reading lamp please", "reading on"],
  ["tv off main light off", "tv off, main off"],
  ["pause the tv lock the door", "tv media_pause, front lock"],
  ["turn off the kitchen garage and lounge light", "kitchen off, garage off, main off"],
  ["turn off all the lights except this one", "kitchen off, garage off"],
  ["is the kitchen light on and the garage light | turn them off except the garage light", "kitchen off"],
  ["lock the door and turn off the light we're going to bed", "front lock, main off"],
  ["I left the light on in the garage turn it off", "garage off"],
  ["turn the tv down, dear, it's awfully loud", "tv volume_set volume_level 0.3"],
  ["turn the fan on | turn it down I'm cold", "lounge set_percentage percentage 25"],
  ["turn the fan on | thanks | turn it off", "lounge off"],
  ["dim the light to 20% | that's too dark", "main on brightness 102"],
  ["turn on the floor lamp | and the other one", "reading on"],
  ["turn the tv up no down", "tv volume_set volume_level 0.3"],
  ["put on the, what's it called, the fan, no, the porch light", "porch on"],
  ["can we have some jazz on", "tv play_media media jazz"],
  ["play abba no wait play queen", "tv play_media media queen"],
  ["play some jazz and lock the door", "tv play_media media some jazz, front lock"],
  ["add milk bread and chocolate milk", "list add milk, list add bread, list add chocolate milk"],
  ["Add rice to the list, sorry, not rice, noodles.", "list add noodles"],
  ["add milk to the list | also fish fingers", "list add fish fingers"],
  ["add milk to the list | actually make that oat milk", "list add oat milk, held"],
  ["add milk to the list | no, take that off again, we've got loads", "held"],
  ["is milk on the list | add it then", "list add milk"],
  ["we need milk | yes", "list add milk"],
  ["turn the tv off in 20 minutes | actually do it now", "tv off"],
  ["turn on the floor lamp | and turn the main one off", "main off"],
  ["turn the main one off", "main off"],
  ["turn off the music and the tv", "tv off"],
  [
    "which lights are on | dim them",
    "main on brightness 51, kitchen on brightness 51, garage on brightness 51",
  ],
  ["turn on the fan, I'm knackered", "lounge on"],
  ["turn on the fan, I'm zorking | yes", "lounge on"],
  ["main light off | hey I was using that put it back on", "main on"],
  ["fan on | put it back on", "lounge on"],
  ["fan on | nah too cold turn it off", "lounge off"],
  ["kitchen light off | Oops, undo that, Mum's still down there.", "kitchen on"],
  ["add rice to the list | oh hang on we've got some, take it off again", "held"],
  ["next song | no go back I liked that one", "tv media_previous_track"],
  ["pause the tv | ok I'm back, carry on", "tv media_play"],
  ["turn on the lamp | the reading lamp, dear", "reading on"],
  ["floor lamp on | lovely | now do blue", "floor on rgb_color 0,0,255"],
  ["heating to 23 | hmm no 21 is fine", "house set_temperature temperature 21"],
  ["set the heating to 23 no that's too much 21", "house set_temperature temperature 21"],
  ["main light off | do the same in the kitchen", "kitchen off"],
  ["play abba | no not that, play let it go", "tv play_media media let it go"],
  ["add milk to the list | oh and we need butter", "list add butter"],
  ["add butter, no, we have butter, add jam", "list add jam"],
  ["turn off the freezer no no not the freezer the garage light", "garage off"],
  ["turn the light off, actually no, leave it on, just dim it", "main on brightness 51"],
  ["turn off the kitchen and garage lights, actually not the garage", "kitchen off"],
  ["turn off the tv, well, turn it down", "tv volume_set volume_level 0.3"],
  ["turn off the tv and the kitchen light but put the fan on", "tv off, kitchen off, lounge on"],
  ["coffee on | oh there's no water in it, stop", "coffee off"],
  ["turn off all the lights | oh no, not the kitchen", "kitchen on"],
  ["floor lamp on | now the reading lamp", "reading on"],
  ["turn off the uh turn on the fan", "lounge on"],
  ["the kitchen light and the garage light can both go off", "kitchen off, garage off"],
  ["better put the fan on then", "lounge on"],
  ["start the coffee maker I'll be down in a sec", "coffee on"],
  ["tv down fan on", "tv volume_set volume_level 0.3, lounge on"],
  ["fan on in five minutes, actually do it now", "lounge on"],
  ["fan on in five minutes | no do it now I'm boiling", "lounge on"],
])("what is meant is done, and no more: %s", async (turns, orders) => {
  expect(await said(turns)).toMatchObject({ orders, goals: 0 });
});

test.each([
  ["turn on the lamp", "Which one: Floor lamp or Reading lamp?"],
  ["turn on the fan, I'm zorking", "Shall I turn on Fan?"],
  ["turn off the freezer, it's all zorked", "Shall I turn off Freezer?"],
  ["vacuum the lounge", "Shall I start Robot?"],
  ["we're out of milk", "Shall I add milk to Shopping list?"],
  ["add a pinch of salt", "Shall I add a pinch of salt to Shopping list?"],
  ["do we need milk", "No, Shopping list has eggs."],
  ["what do we need from the shop", "Shopping list has eggs."],
  ["what day is it", expect.stringMatching(/^It is \w+day, \w+ \d+\.$/)],
  [
    "coffee maker on at seven | actually cancel that I'm having a lie in",
    expect.stringMatching(/^Cancelled/),
  ],
  ["shut the door", "Shall I close Front door?"],
  ["kitchen light off | oh no, the freezer!", "Shall I turn off Freezer?"],
  ["the kids are asleep, turn their light off", expect.stringContaining("Which one")],
  ["unlock the front door | stop", "I withdrew the command to Front door."],
  ["remember Maya is allergic to nuts | what was it Maya can't eat", expect.stringContaining("nuts")],
  [
    "I'm putting my glasses on the shelf, don't let me forget | where are my glasses",
    expect.stringContaining("on the shelf"),
  ],
  [
    "remember my dentist appointment is on Monday | they've moved the dentist to Friday | when is my dentist appointment",
    "You said just now that my dentist appointment is on Friday.",
  ],
  ["check the front door", "Front door is unlocked."],
  ["remind me at six to feed the cat", expect.stringContaining("I keep no reminders")],
  ["turn the tv off in 20 minutes | never mind leave it on", "Cancelled. I will not turn off TV."],
  [
    "Would you make a note that the plumber's called Darren? | what's the plumber's name",
    expect.stringContaining("Darren"),
  ],
  ["remember Tom's shoe size is 4 | what size shoes does Tom wear", expect.stringContaining("size is 4")],
])("the reply to: %s", async (turns, speech) => {
  expect(await said(turns)).toEqual({ speech, orders: "", goals: 0 });
});

test.each([
  "I've put the heating on",
  "turn your light off",
  "go turn the tv off",
  "stupid vacuum",
  "lock the door, oh it's already locked",
  "slow down",
  "red",
  "let's play monopoly",
  "play jazz and turn the blorp lamp on",
  "take the eggs out",
  "add the eggs to the flour",
  "add milk to the list | and hurry",
  "turn the light off on your way out",
  "turn on the fan, I'm having you on",
  "turn the fan on for ten minutes when I get home",
  "turn the fan on at six so it's cool, unless it's raining",
  "I'll give them ten minutes and then turn the tv off",
  "lock the door, oh Tom's still out",
  "the film's nearly over, then tv off",
  "turn the heat down, the sauce is burning",
  "get the freezer out",
  "turn off one of the lights",
  "with the tv off",
  "turn off the turn on the fan",
  "make the tv go again it stopped",
  "clean up",
  "go play",
  "play ball",
  "watch this",
  "down",
  "turn off the tv, no, leave it on in the kitchen",
  "turn on the fan, no, don't turn on the porch light",
  "fan on | thirty",
  "what's the heating set to | 19 is fine",
])("nothing moves for: %s", async (turns) => {
  expect(await said(turns)).toMatchObject({ orders: "", goals: 0 });
});

test.each([
  "no don't the film's nearly over",
  "forget it I'm not going out tonight",
  "I'm staying up, never mind",
  "actually leave the tv on",
  "can you make that half past",
  "thanks | actually cancel that",
  "blorp | cancel that",
  "what time is it | never mind the tv",
])("an objection calls off what waits: %s", async (turns) => {
  expect(await said(`tv off in ten minutes | ${turns}`)).toEqual({
    speech: "Cancelled. I will not turn off TV.",
    orders: "",
    goals: 0,
  });
});

test.each([
  "no arguing",
  "don't turn the fan on",
  "actually, what's on the list",
  "don't forget Tom has swimming on Friday",
  "what's happening later",
  "what's happening a bit later",
  "can you tell me what's scheduled for later?",
  "thanks see you later",
  "thanks | I can't wait",
])("other talk leaves it waiting: %s", async (turn) =>
  expect(await said(`tv off in ten minutes | ${turn}`)).toMatchObject({ orders: "", goals: 1 }),
);

test.each([
  ["no, turn it off", "Fan is off."],
  ["actually just leave it on", "Cancelled. I will not turn off Fan."],
])("after “on for an hour”, nothing is left for later by: %s", async (turn, speech) => {
  expect(await said(`fan on for an hour | ${turn}`)).toMatchObject({ speech, goals: 0 });
});

test.each(["actually keep it running", "no, leave it on"])(
  "after “off for a while”, it is not left off for good by: %s",
  async (turn) => {
    expect(await said(`turn off the kitchen light for ten minutes | ${turn}`)).toMatchObject({
      orders: "",
      goals: 1,
    });
  },
);

test("“stop” does not switch off what was on before the order", async () => {
  expect((await said("turn on the freezer | stop")).orders).toBe("freezer on");
});

test.each([
  "nobody needs that light any more",
  "my feet are freezing",
  "Ellie can you dim the light",
  "all lights off, Tom's working in the kitchen",
  "coffee maker on, actually no it's too late for coffee",
  "good, don't ever turn that off",
  "sit down",
  "nobody's in the kitchen so that light can go off",
])("a wish is not noted: %s", async (turns) => expect((await said(turns)).speech).not.toMatch(/noted/i));

test.each([
  ["fan on from eight till nine tomorrow morning", "at 8:00 AM, I will turn on Fan"],
  ["turn the tv off in ten minutes | Oh, all right, make it twenty.", "In 20 minutes, I will turn off TV."],
  ["they can have ten more minutes, then turn the telly off", "In 10 minutes, I will turn off TV."],
  ["Switch the TV off. Well, not now, in fifteen minutes.", "In 15 minutes, I will turn off TV."],
  ["tv off in ten no make it fifteen minutes", "In 15 minutes, I will turn off TV."],
  ["coffee maker on at seven tomorrow morning no wait seven thirty", "at 7:30 AM, I will turn on"],
  ["coffee maker on tomorrow at seven pm, no, at eight", "Tomorrow at 8:00 PM"],
  ["coffee maker on at 7 pm | make that 6:30", "at 6:30 PM"],
  ["coffee maker on at 7 pm | actually it's Saturday, make it nine", "at 9:00 PM"],
  ["tv off in ten minutes | push that back half an hour", "In 40 minutes, I will turn off TV."],
  ["fan on for an hour | actually make it two", "In 2 hours, I will turn off Fan."],
  ["fan on for an hour, well, half an hour's enough", "In 30 minutes, I will turn off Fan."],
  ["fan on for twenty minutes then", "In 20 minutes, I will turn off Fan."],
  ["turn the tv off, actually give them ten more minutes", "In 10 minutes, I will turn off TV."],
  ["fan on at 7 pm | only for an hour though", "I will turn on Fan, for 1 hour."],
  ["coffee maker on at eight tomorrow morning so it's ready when I get up", "at 8:00 AM, I will turn on"],
  ["porch light on for ten minutes while I take the bins out", "In 10 minutes, I will turn off Porch light."],
  ["turn the porch light on and leave it on until 11 p.m.", "at 11:00 PM, I will turn off Porch light."],
])("one time is set for: %s", async (turns, speech) => {
  expect(await said(turns)).toMatchObject({ speech: expect.stringContaining(speech), goals: 1 });
});

test("the second time for a device follows the first", async () => {
  expect((await said("fan on tomorrow at 6:50 pm and off at 7:30")).speech).toMatch(
    /Tomorrow at 7:30 PM, I will turn off/,
  );
});

test("a door that is to open now and close later is one goal, so that its approval does not take over the closing", async () => {
  const talk = createTalk();
  await talk.say("open the garage door and close it again in five minutes");
  expect(talk.hub.goals.list(owner)).toMatchObject([
    { command: "open_cover", ending: { command: "close_cover" } },
  ]);
});
