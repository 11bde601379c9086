/** An arbiter's trace, drawn: each root's vote, the states that its machine went through, and what came of it. */
import { html, nothing, type TemplateResult } from "lit";
import type { Belief, StoredVerdict } from "../../../features/beliefs/index.ts";
import type { Screen } from "../../screen.ts";
import { fetched, folded, lines } from "../page.ts";

export function shownAs({ t }: Screen, value: string): string {
  return t.has(`panel.beliefs.value.${value}`)
    ? t.say(`panel.beliefs.value.${value}`)
    : t.word("state", value);
}

export function drawVerdict(screen: Screen, { trace, names, at }: StoredVerdict): TemplateResult {
  const { say, score, moment } = screen.t;
  const nameOf = (id: string) => (Object.hasOwn(names, id) ? String(names[id]) : shownAs(screen, id));
  const reason = (code: string) => screen.t.word("panel.verdict.reason", code);
  const heaviest = Math.max(1, ...trace.votes.map(({ weight }) => weight));

  const votes = trace.votes.map(({ source, value, denies, weight, discounted, repeated_by }) => {
    const facts = [
      value !== source && (denies ? say("panel.verdict.denies", { value: nameOf(value) }) : nameOf(value)),
      discounted ? reason(discounted) : say("panel.verdict.weight", { weight: score(weight) }),
      repeated_by.length > 0 &&
        say("panel.verdict.repeated_by", { names: repeated_by.map(nameOf).join(", ") }),
    ];
    return html`<li class="row">
      ${lines(nameOf(source), facts.filter(Boolean).join(" · "))}
      <span class="weight ${value === trace.verdict && !denies ? "good" : "quiet"}" style="--level: ${weight / heaviest}"></span>
    </li>`;
  });
  const outcome = trace.verdict
    ? say("panel.verdict.held", { value: nameOf(trace.verdict) })
    : say("panel.verdict.none", { reason: reason(trace.undecided ?? "not_resolved") });

  return html`<section class="verdict" aria-label=${say("panel.verdict.title")}>
    <h3>${say("panel.verdict.by", { ...trace.machine, time: moment(at) })}</h3>
    <ul>${votes}</ul>
    <ol class="states" aria-label=${say("panel.verdict.states")}>${trace.states_visited.map((state) => html`<li>${state}</li>`)}</ol>
    ${trace.rejected_paths.map((path) => html`<p class="detail soft wrap">${say("panel.verdict.rejected", { value: nameOf(path.candidate), reason: reason(path.reason) })}</p>`)}
    <p class="detail name wrap">${outcome}</p>
  </section>`;
}

/** For the "why" dialog: the verdicts on a sentence, and on a device whose sources disagree. */
export function createVerdictList(screen: Screen): Screen["verdictsIn"] {
  const { call } = screen.house;
  let shown:
    | { question: unknown; key: string; data: ReturnType<typeof fetched<StoredVerdict[]>> }
    | undefined;

  return ({ device, verdicts }) => {
    async function load(): Promise<StoredVerdict[]> {
      const all = device ? await call<Belief[]>("GET beliefs?about=house") : [];
      const ids = [all.find(({ id }) => id === `device:${device}`)?.verdict ?? [], verdicts].flat();
      // Old verdicts are not kept.
      const found = await Promise.all(
        ids.map((id) => call<StoredVerdict>(`GET verdicts/${id}`).catch(() => [])),
      );
      return found.flat();
    }
    const [{ question }, key] = [screen.why, [device, ...verdicts].join()];
    if (!shown || shown.question !== question || shown.key !== key)
      shown = { question, key, data: fetched(screen, load) };
    const drawn = shown.data.value?.map((verdict) => drawVerdict(screen, verdict)) ?? [];
    return drawn.length > 0 ? folded(screen.say("panel.beliefs.workings"), drawn) : nothing;
  };
}
