/** What `doctor` finds in the files of the data folder. */
import { statSync } from "node:fs";
import { readPhrases } from "../config/bundled.ts";
import { messageOf } from "../lib/errors.ts";
import { createTranslator } from "../model/phrases.ts";
import { phraseProblem } from "../model/problems.ts";
import { inspectDataFolder } from "../store/data-folder.ts";

export function damageIn(data: string, language: string): { message: string; remedy: string }[] {
  const translator = createTranslator(readPhrases(language));
  try {
    if (!statSync(data, { throwIfNoEntry: false })?.isDirectory()) return [];
    return inspectDataFolder(data).map((problem) => phraseProblem(problem, translator));
  } catch (error) {
    return [{ message: `The hub cannot start on ${data}:`, remedy: `${messageOf(error)}.` }];
  }
}
