/** What needs approval: an owner's word on risks, standing grants, and the ways around the gate. */
import { html, nothing, type TemplateResult } from "lit";
import type { Policy } from "../../../kernel/policy/policy.ts";
import { sharersOf } from "../../../model/approval.ts";
import type { Review } from "../../../model/review.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, folded, type Page } from "../page.ts";
import { deviceHref } from "../routes.ts";
import { finding, listRow } from "../rows.ts";
import { action, foot, layout, listOf, none } from "./parts.ts";
import { createReviewForm } from "./review.ts";
import { classify, mayLower, phraseOf } from "./risk.ts";

export type PolicyRules = ReturnType<Policy["rules"]>;

export function policyPage(screen: Screen): Page {
  const { house, say } = screen;
  const rules = fetched<PolicyRules>(screen, "GET policy");
  const review = createReviewForm(screen, () => refresh());
  const refresh = () =>
    Promise.all([rules.reload(), review.data.reload(), screen.act(house.refreshDevices())]);

  async function change(route: string, body?: object): Promise<boolean> {
    const isDone = await rules.change(route, body);
    if (isDone) await refresh();
    return isDone;
  }

  function grant(one: PolicyRules["grants"][number]): TemplateResult {
    const { id, requester, device, command, name, requester_name, shared, waiting } = one;
    const facts = [
      waiting && say("panel.policy.waiting"),
      screen.t.who(requester_name),
      shared && say(`ui.approval.always_shared.${sharersOf(requester_name)}`),
    ];
    const confirm = () => change("POST policy/grants", { requester, device, command });
    return finding(
      { name: phraseOf(screen, command, name), detail: facts.filter(Boolean).join(" · ") },
      waiting && { label: say("ui.approval.confirm"), style: "primary", run: confirm },
      { label: say("panel.remove"), run: () => change(`DELETE policy/grants/${id}`) },
    );
  }

  function rule({ id, command, name, risk }: PolicyRules["risks"][number]): TemplateResult {
    const what = phraseOf(screen, command, name);
    const run = async () =>
      (risk === "routine" || (await mayLower(screen, what, "usual"))) && change(`DELETE policy/risks/${id}`);
    return finding(
      { name: what, detail: say(`panel.one.risk.${risk}.help`) },
      { label: say("panel.remove"), run },
    );
  }

  function around({ around: all }: Review): unknown {
    if (all.length === 0) return none(say("panel.policy.no_ways"));
    return [...new Set(all.flatMap(({ ways }) => ways))].map((way) => {
      const some = all.filter(({ ways }) => ways.includes(way));
      const rows = listOf(
        some,
        ({ device }) => device,
        ({ device, name, area }) => listRow({ name, detail: area, href: deviceHref(device) }),
      );
      return html`${listRow({ name: say(`panel.policy.way.${way}`), detail: say(`panel.policy.remedy.${way}`) })}
        ${folded(say("panel.limit.count", { count: some.length }), rows)}`;
    });
  }

  const part = (key: string, content: unknown) =>
    card(say(`panel.policy.${key}`), content, say(`panel.policy.${key}_help`));
  const listed = <T extends { id: string }>(items: readonly T[], row: (item: T) => unknown) =>
    listOf(items, ({ id }) => id, row);
  const add = () => action(say("panel.policy.classify"), () => classify(screen, change));

  return {
    render: () =>
      layout(
        say("panel.policy.help"),
        review.isEmpty() ? nothing : part("review", review.render()),
        part("risks", [rules.show(({ risks }) => listed(risks, rule)), foot(add())]),
        part(
          "grants",
          rules.show(({ grants }) => listed(grants, grant)),
        ),
        part("around", review.data.show(around)),
      ),
  };
}
