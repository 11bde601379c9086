/** The health report of a running hub, for `report` and `doctor`. */
import { readPhrases } from "../config/bundled.ts";
import type { Options } from "../config/options.ts";
import { localUrl } from "../links/listen.ts";
import { type FullReport, sectionsOf, weekInWords } from "../model/findings.ts";
import { createTranslator } from "../model/phrases.ts";
import { call, type Flags, show } from "./client.ts";
import { print } from "./print.ts";

function printInWords(report: FullReport, language: string): void {
  const translator = createTranslator(readPhrases(language));
  const { say } = translator;
  if (report.weeks.length > 0) print(say("health.weeks.title"));
  for (const week of report.weeks)
    print(`  ${say("health.weeks.from", { date: week.from })}: ${weekInWords(week, translator)}`);
  const sections = sectionsOf(report, translator, (at) => new Date(at).toLocaleString("sv"));
  if (sections.length === 0) print(say("health.well"));
  for (const { title, remedy, findings } of sections) {
    print();
    print(title);
    for (const { name, device, text } of findings) print(`  ${name} (${device}). ${text}`);
    print(`  ${remedy}`);
  }
}

export async function report(flags: Flags): Promise<void> {
  show(flags, await call<FullReport>(flags, "report"), (answer) => printInWords(answer, answer.language));
}

export async function printReport({ http, home_assistant, language }: Options): Promise<void> {
  const url = localUrl("http", http);
  const given = process.env.ATTEST_HUB_TOKEN ?? process.env.ATTEST_HUB_OWNER_TOKEN;
  // The token in the options is some user's, and signs in as that user.
  const signIn = () =>
    call<{ token: string }>({ url, token: "none" }, "sessions", {
      home_assistant_token: home_assistant.token,
    });
  const token = given ?? (home_assistant.token && (await signIn()).token);
  if (!token) throw new Error("Set ATTEST_HUB_TOKEN to an owner's or an adult's token.");
  printInWords(await call<FullReport>({ url, token }, "report"), language);
}
