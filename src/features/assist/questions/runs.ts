/** "Did the bedtime automation work", from the verdict on its last run. */

import { asSpoken } from "../../../lib/spoken.ts";
import { isAdult } from "../../../model/roles.ts";
import { hasDied } from "../../../model/run.ts";
import type { Verdict } from "../../../model/verdict.ts";
import type { Answered, TurnContext } from "../context.ts";
import { tellMoment } from "../speech/times.ts";
import type { Asking } from "./subject.ts";

const RUNS_READ = 1000;
const MOST_TOLD = 3;
const RUNNING = ["automation", "script", "scene"];

/** Devices that a voice cannot reach are counted, and not named. */
function tellRun(run: Verdict, context: TurnContext): string[] {
  const { view, formatter } = context;
  const { name, started_at, ending, final, total, done, put_right, failed, failures, partial } = run;
  const say = (key: string, values: object = {}) =>
    formatter.say(`voice.runs.${key}`, {
      name: asSpoken(name),
      moment: tellMoment(started_at, context, "on_date"),
      ...values,
    });
  const named = view.entities.filter(({ id }) => failures.some(({ device }) => device === id));
  const isBroken = ending !== "running" && hasDied(ending);
  return [
    say(isBroken ? "stopped" : !final ? "running" : ending === "finished" ? "ran" : "cut_short"),
    ...(total > 0
      ? [say(done + put_right === total ? "all" : "some", { count: done + put_right, total })]
      : []),
    ...(failed > 0 && named.length > 0 ? [say("missed", { names: formatter.names(named) })] : []),
    ...(partial ? [say("partial")] : []),
  ];
}

export function tellRuns(asking: Asking, context: TurnContext): Answered | undefined {
  const { hub, turn, formatter, vocabulary, catalog } = context;
  if (!asking.says("worked")) return undefined;
  const said = (...speech: (string | false)[]): Answered => ({
    by: "resolver",
    speech: formatter.sentences(...speech),
  });
  const stemsOf = (text: string) => vocabulary.split(text).map(({ key }) => vocabulary.stem(key));
  const { words, selection } = asking.subject(
    "worked",
    "automation",
    "past",
    "when",
    "when_last",
    "why",
    "lately",
  );
  const wanted = selection.terms.flatMap(({ stems }) => stems);
  const isCalled = ({ name }: { name: string }) => wanted.every((stem) => stemsOf(name).includes(stem));
  const isNamed = asking.says("automation");
  // "Did the dishwasher run" is about the dishwasher, whatever automations are called after it.
  const isDevice = words.some(
    ({ named, sorts }) => named?.some(({ kind }) => !RUNNING.includes(kind)) ?? sorts,
  );
  if (!isNamed && (wanted.length === 0 || isDevice)) return undefined;

  const exposed = catalog.entities.filter((entity) => RUNNING.includes(entity.kind) && isCalled(entity));
  if (!isAdult(turn.who))
    return isNamed || exposed.length > 0 ? said(formatter.say("voice.runs.hidden")) : undefined;
  const all = hub.runs.list(turn.who, { limit: RUNS_READ }).filter(isCalled);
  const latest = all.filter(
    (run, at) => all.findIndex(({ entity_id }) => entity_id === run.entity_id) === at,
  );
  if (latest.length === 0) {
    const isKnown = isNamed || exposed.length > 0;
    return isKnown ? said(formatter.say("voice.runs.none")) : undefined;
  }
  const troubled = latest.filter(({ attention }) => attention);
  if (wanted.length === 0 && troubled.length === 0)
    return said(formatter.say("voice.runs.fine", { count: latest.length }));
  return said(
    ...(wanted.length > 0 ? latest : troubled).slice(0, MOST_TOLD).flatMap((run) => tellRun(run, context)),
  );
}
