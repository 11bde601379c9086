/** Whether a sentence asks to look, and through which camera. The words are under `seeing.words` in a translation. */

import { listOf } from "../../../lib/tokens.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { holdsOrder } from "../resolver/mood.ts";
import { has, holds, scanWords, type Word } from "../words/scan.ts";
import { TIMES } from "../words/vocabulary.ts";

/** The shortest part of a compound word to match, since shorter ones occur inside too many other words. */
const MIN_PART = 4;

type Cue = "camera" | "look" | "see" | "you_see" | "sights" | "sides" | "no_side" | "other" | "told";

export function readCues({ turn, formatter, vocabulary, catalog }: TurnContext) {
  const stemsIn = (text: string) => vocabulary.split(text).map(({ key }) => vocabulary.stem(key));
  const entries = (text: string) => listOf(text).map((one) => stemsIn(one).join(" "));
  const cue = (name: Cue) => entries(formatter.say(`seeing.words.${name}`));
  const stems = stemsIn(turn.text);
  const sentence = ` ${stems.join(" ")} `;
  const says = (name: Cue) => cue(name).some((one) => sentence.includes(` ${one} `));

  const cameraWords = cue("camera");
  /** "Gartenkamera" is the garden's. */
  const bare = (stem: string) => {
    const ending = cameraWords.find((one) => stem === one || (one.length >= MIN_PART && stem.endsWith(one)));
    return ending ? vocabulary.stem(stem.slice(0, -ending.length)) : stem;
  };
  const spots = formatter.say("seeing.words.spots").split(" / ").map(entries);
  const spotsSaid = spots.filter((group) => stems.some((stem) => group.includes(bare(stem))));
  const sides = cue("sides");
  const sidesSaid = says("no_side") ? [] : sides.filter((side) => stems.includes(side));

  const plain = scanWords(turn.text, { catalog, vocabulary }, { names: false });
  const idle = [...cue("sights"), ...cue("see"), ...cue("look")];
  const isTelling = (word: Word) =>
    (word.tags.length === 0 || !!word.sorts) && word.stems.some((one) => bare(one) && !idle.includes(one));
  const telling = plain.filter(isTelling).flatMap((word) => word.stems.map(bare));

  /** How well the sentence describes it. Its own words count for more than others for the same spot. */
  function scoreOf(camera: ExposedEntity): number {
    const { own, ofPlaces } = catalog.stemsOf(camera);
    const known = [...own, ...ofPlaces].map(bare).filter(Boolean);
    const itsSides = known.filter((one) => sides.includes(one));
    if (itsSides.length > 0 && sidesSaid.some((side) => !itsSides.includes(side))) return 0;
    const named = new Set(known.filter((one) => telling.includes(one))).size;
    return 2 * named + Number(spotsSaid.some((group) => known.some((one) => group.includes(one))));
  }

  const isCameraWord = (word: Word | undefined) => !!word?.stems.some((stem) => bare(stem) !== stem);
  return {
    says,
    saysCamera: plain.some(isCameraWord),
    beginsWithLook: cue("look").some((one) => ` ${stems.slice(0, 4).join(" ")} `.includes(` ${one} `)),
    isTold: cue("told").some((one) => sentence.startsWith(` ${one} `)),
    saysSpot: spotsSaid.length > 0,
    /** It says which camera, whether or not there is such a one. */
    saysWhich:
      spotsSaid.length > 0 ||
      plain.some((word, at) => word.placed ?? (isTelling(word) && [word, plain[at + 1]].some(isCameraWord))),
    /** Those that the sentence describes best. None if it describes none. */
    bestOf(cameras: readonly ExposedEntity[]): ExposedEntity[] {
      const scores = cameras.map(scoreOf);
      const best = Math.max(1, ...scores);
      return cameras.filter((_, at) => scores[at] === best);
    },
  };
}

export type CameraCues = ReturnType<typeof readCues>;

/** `plainly`: nothing but a camera can be meant. `perhaps`: "is there a parcel at the door". */
export function askedToLook(
  { words, mood }: TurnContext,
  cues: CameraCues,
): "plainly" | "perhaps" | undefined {
  const { says, saysCamera, beginsWithLook } = cues;
  // A camera shows only the present, and a look must not hide that an order was left undone.
  if (holdsOrder(words) || says("other") || cues.isTold || holds(words, "did", "why", ...TIMES))
    return undefined;
  const isCameraMeant =
    saysCamera || words.some(({ named }) => named?.every(({ kind }) => kind === "camera"));
  if (beginsWithLook && isCameraMeant) return "plainly";
  // A question about a door's state is answered from the door's reading, not from a camera.
  const asksState = words.some((word) => has(word, "been", "open", "close") && !has(word, "preposition"));
  if (asksState && !saysCamera) return undefined;
  if (says("you_see") || (beginsWithLook && cues.saysSpot)) return isCameraMeant ? "plainly" : "perhaps";
  if (mood !== "question") return undefined;
  if (saysCamera && (says("see") || says("sights"))) return "plainly";
  return says("sights") || (isCameraMeant && says("see")) ? "perhaps" : undefined;
}
