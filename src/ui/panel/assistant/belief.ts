/** One belief, which opens to show its sources. */
import { html, nothing, type TemplateResult } from "lit";
import type {
  Assertion,
  BeliefStatus,
  Calibrated,
  SourceReport,
  StoredVerdict,
} from "../../../features/beliefs/index.ts";
import { ICONS } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { lines, type SubmitChange } from "../page.ts";
import { drawVerdict, shownAs } from "./verdict.ts";

const TONES: Readonly<Record<BeliefStatus, string>> = {
  ...{ unknown: "quiet", contested: "bad", rejected: "quiet" },
  ...{ tentative: "doubt", likely: "good", accepted: "good" },
};

function saying(screen: Screen, { name, value, at, repeats }: SourceReport): TemplateResult {
  const { say } = screen.t;
  const says = value
    ? say("panel.beliefs.says", { value: shownAs(screen, value), ago: screen.ago(at) })
    : say("panel.beliefs.silent");
  return html`<li class="row">${lines(name, repeats ? `${says} · ${say("panel.beliefs.repeats")}` : says)}</li>`;
}

function assertion(screen: Screen, one: Assertion): TemplateResult {
  const say = (key: string, values = {}) => screen.t.say(`panel.beliefs.${key}`, values);
  const facts = [
    say(`stance.${one.stance}`, { who: one.speaker.name }),
    one.hedge !== "plain" && say(`hedge.${one.hedge}`),
    one.reported_by !== undefined && say(one.reported_by ? "reported" : "hearsay", { by: one.reported_by }),
    one.cause && say("cause", { cause: one.cause }),
    screen.ago(one.at),
    say(`memory.${["household", "adults"].includes(one.holder) ? one.holder : "own"}`),
    say(one.retained ? "memory.retained" : "memory.working"),
  ];
  return html`<li class="row">${lines(`“${one.text}”`, facts.filter(Boolean).join(" · "))}</li>`;
}

function sureness(screen: Screen, { score, calibration, truth }: Calibrated): string {
  const { say, number } = screen.t;
  if (truth) return say("panel.beliefs.truth", { who: truth.by, ago: screen.ago(truth.at) });
  if (score === null || !calibration) return "";
  const { range, resolved, needs, estimate } = calibration;
  const values = {
    from: number(range[0]),
    to: number(range[1]),
    resolved,
    needs,
    percent: Math.round(100 * (estimate ?? 0)),
  };
  const key = estimate === null ? "no_estimate" : "estimate";
  return `${say("panel.beliefs.score", { score: screen.t.score(score) })} ${say(`panel.beliefs.${key}`, values)}`;
}

/** A verdict is fetched once its belief is opened. */
export function createBeliefRows(screen: Screen, change: SubmitChange) {
  const opened = new Set<string>();
  const verdicts = new Map<string, StoredVerdict | undefined>();

  function verdictOf({ id, verdict }: Calibrated): unknown {
    if (!verdict || !opened.has(id)) return nothing;
    if (!verdicts.has(verdict)) {
      verdicts.set(verdict, undefined);
      const loading = screen.house.call<StoredVerdict>(`GET verdicts/${verdict}`);
      void screen.act(loading.then((found) => verdicts.set(verdict, found)));
    }
    const found = verdicts.get(verdict);
    return found ? drawVerdict(screen, found) : nothing;
  }

  function actions({ id, values, assertions }: Calibrated): TemplateResult {
    const { say } = screen.t;
    const path = `beliefs/${encodeURIComponent(id)}`;
    const choices = screen.mayApprove ? values : [];
    return html`<div class="controls fields">
      ${choices.length > 0 ? html`<span class="soft">${say("panel.beliefs.really")}</span>` : nothing}
      ${choices.map((value) => html`<button class="button small" @click=${() => change(`PUT ${path}/truth`, { value })}>${shownAs(screen, value)}</button>`)}
      ${assertions ? html`<button class="button small plain" @click=${() => change(`DELETE ${path}`)}>${say("panel.beliefs.forget")}</button>` : nothing}
    </div>`;
  }

  return (belief: Calibrated): TemplateResult => {
    const { say } = screen.t;
    const { id, name, value, status, sources, assertions, untrusted_sources: untrusted } = belief;
    const toggled = ({ target }: Event) => {
      opened[(target as HTMLDetailsElement).open ? "add" : "delete"](id);
      screen.requestUpdate();
    };
    const [first] = assertions ?? [];
    const detail = first
      ? `${first.speaker.name} · ${screen.ago(first.at)}`
      : value && shownAs(screen, value);
    return html`<li><details class="belief" @toggle=${toggled}>
      <summary class="row">${lines(name, detail ?? "")}<span class="chip ${TONES[status]}">${say(`panel.beliefs.status.${status}`)}</span></summary>
      ${untrusted.length > 0 ? notice("bad", ICONS.untrusted, say("panel.beliefs.untrusted", { sources: untrusted.join(", ") })) : nothing}
      <ul>${sources.map((one) => saying(screen, one))}${assertions?.map((one) => assertion(screen, one))}</ul>
      <p class="detail soft wrap">${sureness(screen, belief)}</p>
      ${verdictOf(belief)}${actions(belief)}
    </details></li>`;
  };
}
