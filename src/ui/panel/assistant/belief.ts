/** One belief, which opens to show its sources. How it was worked out is folded away once more. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Assertion, Calibrated, SourceReport, StoredVerdict } from "../../../features/beliefs/index.ts";
import { repeatById } from "../../parts/dom.ts";
import { ICONS, icon } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { type Fetched, fetched, folded, lines, throttled } from "../page.ts";
import { type Remedy, remedyButton } from "../rows.ts";
import { answerOf, clauseOf } from "./answer.ts";
import { drawVerdict, shownAs } from "./verdict.ts";

const RELOAD_MS = 3000;

function saying(screen: Screen, report: SourceReport): TemplateResult {
  const facts = [report.at && screen.ago(report.at), report.repeats && screen.say("panel.beliefs.repeats")];
  return html`<li class="row">${lines(clauseOf(screen, report), facts.filter(Boolean).join(" · "))}</li>`;
}

/** Who said it, how surely, and when. */
function origin(screen: Screen, one: Assertion): string {
  const say = (key: string, values = {}) => screen.say(`panel.beliefs.${key}`, values);
  const facts = [
    say(`stance.${one.stance}`, { who: one.speaker.name }),
    one.hedge !== "plain" && say(`hedge.${one.hedge}`),
    one.reported_by !== undefined && say(one.reported_by ? "reported" : "hearsay", { by: one.reported_by }),
    one.cause && say("cause", { cause: one.cause }),
    screen.ago(one.at),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** The row above has told of the only one already, all but who can read it. */
function assertion(screen: Screen, one: Assertion, isOnly: boolean): TemplateResult {
  const say = (key: string) => screen.say(`panel.beliefs.memory.${key}`);
  const readers = say(["household", "adults"].includes(one.holder) ? one.holder : "own");
  const kept = say(one.retained ? "retained" : "working");
  return html`<li class="row">${isOnly ? lines(readers, kept) : lines(`“${one.text}”`, [origin(screen, one), readers, kept].join(" · "))}</li>`;
}

function sureness(screen: Screen, { score, calibration }: Calibrated): unknown {
  const { say, number } = screen.t;
  if (score === null || !calibration) return nothing;
  const { range, resolved, needs, estimate } = calibration;
  const values = {
    from: number(range[0]),
    to: number(range[1]),
    resolved,
    needs,
    percent: Math.round(100 * (estimate ?? 0)),
  };
  const key = estimate === null ? "no_estimate" : "estimate";
  return html`<p class="detail soft wrap">${say("panel.beliefs.score", { score: screen.t.score(score) })} ${say(`panel.beliefs.${key}`, values)}</p>`;
}

function heading(screen: Screen, belief: Calibrated): TemplateResult {
  const { name, value, status, truth, assertions } = belief;
  const said = assertions?.find(({ text }) => text === name);
  const isInDoubt = status === "contested" || status === "rejected";
  if (!said) {
    const [tone, path] =
      value === null
        ? [isInDoubt ? "doubt" : "quiet", mdi.mdiHelp]
        : value === "no"
          ? ["quiet", mdi.mdiClose]
          : ["busy", value === "yes" ? mdi.mdiCheck : ICONS.memory];
    return html`<span class="badge ${tone}">${icon(path)}</span>${lines(name, answerOf(screen, belief))}`;
  }
  const facts = [
    origin(screen, said),
    isInDoubt && screen.say(`panel.beliefs.status.${status}`),
    truth && screen.say("panel.beliefs.checked", { who: truth.by }),
  ];
  return html`<span class="badge ${isInDoubt ? "doubt" : "quiet"}">${icon(ICONS.memory)}</span>${lines(name, facts.filter(Boolean).join(" · "))}`;
}

/** `remediesFor` gives what else can be done with one. */
export function createBeliefList(
  screen: Screen,
  data: Fetched<Calibrated[]>,
  remediesFor: (belief: Calibrated) => readonly Remedy[],
) {
  const { say } = screen;
  const opened = new Set<string>();
  const verdicts = new Map<string, Fetched<StoredVerdict>>();

  function workings(belief: Calibrated): unknown {
    const { verdict, score } = belief;
    if (verdict && !verdicts.has(verdict)) verdicts.set(verdict, fetched(screen, `GET verdicts/${verdict}`));
    const drawn = verdicts.get(verdict ?? "")?.show((found) => drawVerdict(screen, found));
    return score === null && !verdict
      ? nothing
      : folded(say("panel.beliefs.workings"), [sureness(screen, belief), drawn]);
  }

  function inside(belief: Calibrated): TemplateResult {
    const { id, name, values, sources, assertions, untrusted_sources: untrusted } = belief;
    const correction = (value: string): Remedy => ({
      label: shownAs(screen, value),
      run: () => data.change(`PUT beliefs/${encodeURIComponent(id)}/truth`, { value }),
    });
    const corrections = screen.mayApprove ? values.map((value) => remedyButton(correction(value))) : [];
    const remedies = remediesFor(belief).map((remedy) => remedyButton(remedy, name));
    return html`${untrusted.length > 0 ? notice("doubt", ICONS.untrusted, say("panel.beliefs.untrusted", { sources: untrusted.join(", ") })) : nothing}
      <ul>${sources.map((one) => saying(screen, one))}${assertions?.map((one) => assertion(screen, one, assertions.length === 1))}</ul>
      ${corrections.length > 0 ? html`<div class="controls fields"><span class="soft">${say(`panel.beliefs.${assertions ? "is_true" : "really"}`)}</span><span class="fields">${corrections}</span></div>` : nothing}
      ${workings(belief)}${remedies.length > 0 ? html`<div class="remedies">${remedies}</div>` : nothing}`;
  }

  function row(belief: Calibrated): TemplateResult {
    const isOpen = opened.has(belief.id);
    function toggle(): void {
      if (!opened.delete(belief.id)) opened.add(belief.id);
      screen.requestUpdate();
    }
    return html`<li class="belief">
      <button class="row item" aria-expanded=${isOpen} @click=${toggle}>${heading(screen, belief)}${icon(isOpen ? mdi.mdiChevronUp : mdi.mdiChevronDown)}</button>
      ${isOpen ? html`<div class="inside">${inside(belief)}</div>` : nothing}
    </li>`;
  }

  return (beliefs: readonly Calibrated[]): TemplateResult => html`<ul>${repeatById(beliefs, row)}</ul>`;
}

/** No event tells of a new belief. Each drawing asks for the next look, so it ends when the page is left. */
export const lookingAgain = (reload: () => unknown): (() => void) =>
  throttled(RELOAD_MS, () => document.hidden || reload());
