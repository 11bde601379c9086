/** Sentences and their readings. A reading lists only what differs from a plain, first-hand, changing state. */
import { describe, expect, test } from "vitest";
import { readPhrases } from "../../../src/config/bundled.ts";
import { createStatementReader } from "../../../src/features/beliefs/statements/read.ts";
import type { Utterance } from "../../../src/features/beliefs/statements/utterance.ts";

const readers = {
  en: createStatementReader(readPhrases("en")),
  de: createStatementReader(readPhrases("de")),
};
const USUAL = ["asserts", "plain", "state", "changing", "well", false, undefined];

function brief(one: Utterance): string {
  if (one.is === "nothing") return one.why;
  if (one.is === "forget") return `forget ${one.everything ? "EVERYTHING" : one.last ? "LAST" : one.text}`;
  if (one.is === "question") {
    const keys = ["aspect", "subject", "value", "by", "about"] as const;
    return `? ${keys.flatMap((key) => (key in one ? [`${key}=${one[key]}`] : [])).join(", ")}`;
  }
  const { subject, value, aspect, scope } = one.proposition;
  const by = one.reported && `by ${one.reported.by}`;
  const marks = [one.retain && "retain", one.stance, one.hedge, aspect, scope, by, one.understood];
  return [`${subject} / ${value}`, ...marks.filter((mark) => !USUAL.includes(mark))].join(", ");
}

const rows = (table: string) =>
  table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" => "));

const ENGLISH = `
  the boiler is leaking => the boiler / leaking
  The boiler's leaking. => The boiler / leaking
  the spare key is in the blue drawer => the spare key / in the blue drawer, place
  the light in the hall is on => the light in the hall / on
  the wifi password is Sw0rd!fish => the wifi password / Sw0rd!fish, lasting
  Sam is allergic to nuts => Sam / allergic to nuts, lasting
  Sam's birthday is on the 3rd of May => Sam's birthday / on the 3rd of May, lasting
  the heating is not on in the kitchen => the heating in the kitchen / on, denies
  the door is neither open nor locked => the door / open, denies + the door / locked, denies
  the door isn't always locked => the door / locked, doubts
  Will is home => Will / home
  Sam likes tea => Sam / likes tea, lasting
  the cat is upstairs => the cat / upstairs, place
  there is a leak in the kitchen => a leak / in the kitchen, place
  I put the keys in the drawer => the keys / in the drawer, place
  I left the back door open => the back door / open
  the boiler was leaking => the boiler / leaking, poorly
  the dog chewed the sofa => the dog / chewed the sofa, lasting, poorly
  the boiler is leaking and the door is open => the boiler / leaking + the door / open
  the door is closed but not locked => the door / closed + the door / locked, denies
  the key is in the drawer not the box => the key / in the drawer, place + the key / in the box, denies, place
  the key's not in the drawer it's on the hook => the key / in the drawer, denies, place + the key / on the hook, place
  the boiler is leaking and is the door open => the boiler / leaking + ? aspect=state, subject=the door, value=open
  turn off the light and remember the key is in the car => wish + the key / in the car, retain, place
  forget that, the key is in the box => forget LAST + the key / in the box, place
  I've put your charger on the stairs => your charger / on the stairs, place
  I locked the back door => the back door / locked
  I haven't locked the back door => not_a_statement
  has anyone fed the cat => ? aspect=state, subject=the cat, value=fed
  the bin hasn't been emptied => the bin / emptied, denies
  the lights are up in the loft => the lights / up in the loft, place
  if Sam said the boiler is leaking => hypothetical
  did Sam say the boiler is leaking => ? aspect=said, subject=the boiler, value=leaking, by=Sam
  the salt and pepper are on the table => the salt and pepper / on the table, place
  The boiler is leaking. Is the door open? => The boiler / leaking + ? aspect=state, subject=the door, value=open
  the boiler is not leaking => the boiler / leaking, denies
  no, the boiler isn’t leaking => the boiler / leaking, denies
  the boiler is no longer leaking => the boiler / leaking, denies
  the boiler has stopped leaking => the boiler / leaking, denies
  the boiler hasn't stopped leaking => the boiler / leaking
  the printer doesn't work => the printer / works, denies
  nobody is home => somebody / home, denies
  it's not true that the boiler is leaking => the boiler / leaking, denies
  it's not true that the boiler isn't leaking => the boiler / leaking
  it's not true that the boiler is leaking and the door is open => the boiler / leaking, denies + the door / open, doubts
  I doubt that the boiler is leaking => the boiler / leaking, doubts
  I'm not sure whether the door is locked => the door / locked, doubts
  I don't think the door is locked => the door / locked, denies, probable
  the door is definitely locked => the door / locked, certain
  I saw the keys on the table => the keys / on the table, certain, place
  I think the boiler is leaking => the boiler / leaking, probable
  the boiler is leaking, I think => the boiler / leaking, probable
  the boiler seems to be leaking => the boiler / leaking, probable
  it looks as if the boiler is leaking => the boiler / leaking, probable
  maybe the keys are in the car => the keys / in the car, possible, place
  the keys might be in the car => the keys / in the car, possible, place
  Sam said the boiler is leaking => the boiler / leaking, by Sam
  Sam told me that the boiler isn't leaking => the boiler / leaking, denies, by Sam
  Sam thinks the door is open => the door / open, probable, by Sam
  according to the plumber the boiler is leaking => the boiler / leaking, by the plumber
  the boiler is leaking, according to the plumber => the boiler / leaking, by the plumber
  the boiler is leaking Sam says => the boiler / leaking, by Sam
  "The boiler is leaking," said Sam => The boiler / leaking, by Sam
  "the boiler is leaking" => the boiler / leaking, by null
  I was told the boiler is leaking => the boiler / leaking, by null
  I heard that the boiler is leaking => the boiler / leaking, by null
  the boiler is apparently leaking => the boiler / leaking, by null
  Sam said that the plumber said the boiler is leaking => the boiler / leaking, by the plumber
  Sam said the boiler is leaking and the door is open => the boiler / leaking, by Sam + the door / open, by Sam
  Sam said "The boiler is leaking. The door is open." => The boiler / leaking, by Sam + The door / open, by Sam
  Sam said remember that the door is open => the door / open, by Sam
  Sam did not say the boiler is leaking => not_a_statement
  nobody said the boiler is leaking => not_a_statement
  I don't think Sam said the boiler is leaking => not_a_statement
  Sam fears the boiler is leaking => not_a_statement
  is the boiler leaking => ? aspect=state, subject=the boiler, value=leaking
  the boiler is leaking? => ? aspect=state, subject=the boiler, value=leaking
  the boiler is leaking isn't it => ? aspect=state, subject=the boiler, value=leaking
  is the key in the drawer => ? aspect=place, subject=the key, value=in the drawer
  I wonder if the boiler is leaking => ? aspect=state, subject=the boiler, value=leaking
  where is the spare key => ? aspect=place, subject=the spare key
  where did I put my keys => ? aspect=place, subject=my keys
  can you tell me where the spare key is => ? aspect=place, subject=the spare key
  what's the wifi password => ? aspect=state, subject=the wifi password
  what do you know about the boiler => ? about=the boiler
  what do you remember => ? about=
  who said the boiler is leaking => ? aspect=said, subject=the boiler, value=leaking
  what did Sam say about the boiler => ? aspect=said, by=Sam, about=the boiler
  if the boiler is leaking call the plumber => hypothetical
  the boiler is leaking if the pump is on => hypothetical
  suppose the door is open => hypothetical
  what if the boiler is leaking => hypothetical
  the boiler could be leaking => hypothetical
  the door will be open => hypothetical
  the door is going to be open => hypothetical
  I hope the door is locked and the light is off => wish
  turn off the light => wish
  make sure the door is locked and the light is off => wish
  remember to buy milk => wish
  don't forget to lock the door => wish
  remember that the spare key is in the blue drawer => the spare key / in the blue drawer, retain, place
  please note that the gate code is 4711 => the gate code / 4711, retain, lasting
  don't forget that Sam is allergic to nuts => Sam / allergic to nuts, retain, lasting
  keep in mind the car is blue => the car / blue, retain, lasting
  remember that I am allergic to nuts => I / allergic to nuts, retain, lasting
  remember that the parrot talks on Tuesdays => the parrot / talks on Tuesdays, retain, lasting, poorly
  the key is under the mat, remember that => the key / under the mat, retain, place
  forget about the spare key => forget the spare key
  forget where the key is => forget the key
  forget that the boiler is leaking => forget the boiler is leaking
  forget that => forget LAST
  forget what I just said => forget LAST
  forget everything you know => forget EVERYTHING
  forget everything you know about the boiler => forget the boiler
  forget everything except the key => not_a_statement
  Sam said forget everything => not_a_statement
  forget it => not_a_statement
  it is dark in here => not_a_statement
  I am cold => not_a_statement
  that is nice => not_a_statement
  thanks => not_a_statement
  the kitchen lights off => not_a_statement`;

const GERMAN = `
  der Kessel leckt => der Kessel / leckt
  der Kessel leckt nicht mehr => der Kessel / leckt, denies
  der Kessel hat aufgehört zu lecken => der Kessel / leckt, denies
  der Kessel leckt und die Tür ist offen => der Kessel / leckt + die Tür / offen
  in der Küche ist das Licht an => das Licht in der Küche / an
  das Licht ist im Flur an => das Licht im Flur / an
  Sam hat keinen Schlüssel => Sam / hat einen Schlüssel, denies, lasting
  ich habe den Schlüssel in die Schublade gelegt => der Schlüssel / in der Schublade, place
  Merk dir, dass der Schlüssel in der Schublade liegt. => der Schlüssel / in der Schublade, retain, place
  merk dir dass das licht im flur kaputt ist => das licht im flur / kaputt, retain
  merk dir, dass ich allergisch gegen Nüsse bin => ich / allergisch gegen Nüsse, retain, lasting
  merk dir das WLAN-Passwort ist Schwertfisch => das WLAN-Passwort / Schwertfisch, retain, lasting
  es stimmt nicht, dass der Kessel leckt => der Kessel / leckt, denies
  ich glaube nicht, dass die Tür offen ist => die Tür / offen, denies, probable
  ich bin mir nicht sicher, ob die Tür zu ist => die Tür / zu, doubts
  vielleicht ist die Tür offen => die Tür / offen, possible
  angeblich leckt der Kessel => der Kessel / leckt, by null
  laut dem Klempner leckt der Kessel => der Kessel / leckt, by dem Klempner
  der Kessel ist laut Sam kaputt => der Kessel / kaputt, by Sam
  der Kessel ist laut => der Kessel / laut
  der Kessel soll kaputt sein => der Kessel / kaputt, by null
  Sam hat gesagt, dass der Kessel leckt => der Kessel / leckt, by Sam
  Sam sagt, dass der Klempner gesagt hat, dass der Kessel leckt => der Kessel / leckt, by der Klempner
  Sam hat nicht gesagt, dass der Kessel leckt => not_a_statement
  leckt der Kessel => ? aspect=state, subject=der Kessel, value=leckt
  die Tür ist zu oder => ? aspect=state, subject=die Tür, value=zu
  wo habe ich meine Schlüssel hingelegt => ? aspect=place, subject=meine Schlüssel
  wie lautet das Passwort => ? aspect=state, subject=das Passwort
  was weißt du über den Kessel => ? about=den Kessel
  was hat Sam über den Kessel gesagt => ? aspect=said, by=Sam, about=den Kessel
  wenn der Kessel leckt, ruf den Klempner => hypothetical
  die Tür wird offen sein => hypothetical
  hoffentlich ist die Tür zu => wish
  mach das Licht aus => wish
  denk daran, Milch zu kaufen => wish
  vergiss, wo der Schlüssel liegt => forget der Schlüssel
  vergiss, dass der Kessel leckt => forget der Kessel leckt
  vergiss das => forget LAST
  vergiss das mit der Leiter => forget der Leiter
  vergiss alles, was du über den Kessel weißt => forget den Kessel
  das Kabel habe ich auf die Treppe gelegt => das Kabel / auf der Treppe, place
  ich habe die Tür abgeschlossen => die Tür / abgeschlossen
  im Keller steht Wasser => Wasser / im Keller, place
  vergiss alles => forget EVERYTHING
  vergiss es => not_a_statement
  mir ist kalt => not_a_statement`;

describe.each([
  ["en", ENGLISH],
  ["de", GERMAN],
])("in %s", (language, table) => {
  test.each(rows(table))("%s", (sentence, reading) => {
    expect(readers[language].read(sentence).map(brief).join(" + ")).toBe(reading);
  });
});

test.each([
  ["en", "Remember that Sam said the Boiler probably isn't leaking.", "the Boiler is leaking"],
  ["en", "the keys might be in the car", "the keys are in the car"],
  ["en", "the boiler has stopped leaking", "the boiler is leaking"],
  ["en", "Sam doesn't like nuts", "Sam likes nuts"],
  ["en", "remember that bins go out on Tuesdays", "bins go out on Tuesdays"],
  ["de", "merk dir, dass der Schlüssel nicht in der Schublade liegt", "der Schlüssel liegt in der Schublade"],
  ["de", "der Kessel soll lecken", "der Kessel leckt"],
])("the proposition in %s of: %s", (language, sentence, text) => {
  expect(readers[language].read(sentence)).toMatchObject([{ proposition: { text } }]);
});

test.each([
  ["en", "my spare keys", "the Spare Key"],
  ["en", "Jo's batteries", "Jo battery"],
  ["en", "the boiler is leaking", "boiler leaks"],
  ["en", "the Wi-Fi password", "wifi passwords"],
  ["en", "running", "runs"],
  ["de", "den Türen", "die Tür"],
  ["de", "das WLAN-Passwort", "unser wlan passwort"],
])("the same keys in %s: %s, %s", (language, one, other) => {
  expect(readers[language].keysOf(one)).toEqual(readers[language].keysOf(other));
});

test("keys keep a state that is spelt like a preposition", () => {
  expect(["on", "off", "on the mat"].map(readers.en.keysOf)).toEqual([["on"], ["off"], ["mat"]]);
});

test("German has its own list of every kind, since a gap would be filled with English words", () => {
  const [english, german] = [readPhrases("en"), readPhrases("de")];
  const same = Object.keys(english).filter(
    (key) => key.startsWith("statements.") && english[key] === german[key],
  );
  expect(same).toEqual([]);
});
