/** All commands, newest first, with those of one run together under its verdict. */
import { mdiHistory } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Gap } from "../../../features/monitoring/index.ts";
import type { Receipt } from "../../../model/receipt.ts";
import { hasDied } from "../../../model/run.ts";
import type { Verdict } from "../../../model/verdict.ts";
import { query } from "../../link.ts";
import { comesAfter } from "../../order.ts";
import { once } from "../../parts/actions.ts";
import { ICONS } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, type Page } from "../page.ts";
import type { Address } from "../routes.ts";
import { emptyState } from "../rows.ts";
import { activityTabs } from "./automations.ts";
import { askedAt, feedOf } from "./feed.ts";
import { createFilters, type Filter } from "./filters.ts";
import { gapList } from "./gaps.ts";
import { createFeed, createVerdicts, withNewer } from "./runs.ts";

const PAGE = 100;
/** As many as the hub gives at once. */
const MOST = 1000;

interface Listed {
  receipts: readonly Receipt[];
  hasOlder: boolean;
  /** There is nothing to list but what was imported. */
  isOnlyImported?: boolean;
}

function fits(receipt: Receipt, { device, state, requester, since = "", until, imported }: Filter): boolean {
  const at = askedAt(receipt);
  return (
    !imported &&
    (device ? receipt.device === device : !receipt.part_of) &&
    (state ?? receipt.state) === receipt.state &&
    (requester ?? receipt.requester_id) === receipt.requester_id &&
    at >= since &&
    at <= (until ?? at)
  );
}

export function activityPage(screen: Screen, address: Address): Page {
  const { house, say } = screen;
  /** How many receipts were asked for. The list is no longer than this, however long the page is open. */
  let wanted = PAGE;
  /** What is heard while a list is on its way may be newer than that list. */
  const meanwhile = new Set<Receipt[]>();

  const filters = createFilters(screen, address, () => {
    wanted = PAGE;
    list.value = undefined;
    void list.reload();
  });
  const isNarrowed = () => !!(filters.current().device ?? filters.current().state);
  const feed = createFeed(screen, { isNarrowed });
  const verdicts = createVerdicts(screen);
  const gaps = fetched<Gap[]>(screen, "GET gaps");

  async function load(filter: Partial<Filter>, limit: number, before?: string): Promise<Listed> {
    const asked = query({ ...filter, before, limit: String(limit + 1) });
    const found = await house.call<Receipt[]>(`GET receipts?${asked}`);
    return { receipts: found.slice(0, limit), hasOlder: found.length > limit };
  }

  const list = fetched<Listed>(screen, async () => {
    const heard: Receipt[] = [];
    meanwhile.add(heard);
    const listed = await load(filters.current(), Math.min(wanted, MOST - 1)).finally(() =>
      meanwhile.delete(heard),
    );
    for (const receipt of heard) note(listed, receipt);
    if (listed.receipts.length > 0 || filters.isAny()) return listed;
    return { ...listed, isOnlyImported: (await load({ imported: "true" }, 0)).hasOlder };
  });

  async function loadOlder(listed: Listed): Promise<void> {
    wanted += PAGE;
    const { receipts, hasOlder } = await load(filters.current(), PAGE, listed.receipts.at(-1)?.id);
    Object.assign(listed, { receipts: [...listed.receipts, ...receipts], hasOlder });
  }

  function note(listed: Listed, receipt: Receipt): void {
    const { receipts, hasOlder } = listed;
    if (receipts.some(({ id }) => id === receipt.id)) listed.receipts = withNewer(receipts, receipt);
    else if (fits(receipt, filters.current())) {
      // A call that fails is heard of later than those that were made after it.
      const place = receipts.findIndex((one) => comesAfter(receipt, one));
      if (place < 0 && hasOlder) return;
      const all = receipts.toSpliced(place < 0 ? receipts.length : place, 0, receipt);
      Object.assign(listed, { receipts: all.slice(0, wanted), hasOlder: hasOlder || all.length > wanted });
    }
  }

  function blank({ isOnlyImported }: Listed): TemplateResult {
    if (filters.isAny())
      return emptyState(mdiHistory, say("panel.no_match"), {
        label: say("panel.activity.clear"),
        run: filters.clear,
      });
    const imported = { label: say("panel.data.show_imported"), run: () => filters.set({ imported: "true" }) };
    return isOnlyImported
      ? emptyState(mdiHistory, say("panel.activity.only_imported"), imported)
      : emptyState(mdiHistory, say(screen.noCommands));
  }

  function render(listed: Listed, runs: readonly Verdict[]): TemplateResult {
    const { receipts, hasOlder } = listed;
    const { since = "", until, requester, imported } = filters.current();
    const oldest = receipts.at(-1);
    const from = hasOlder && oldest ? askedAt(oldest) : since;
    const isShown = (start: string, end: string | null) =>
      !imported && (!end || end >= from) && start <= (until ?? start);
    const dead = runs.filter(
      ({ ending, entity_id, started_at }) =>
        hasDied(ending) &&
        !isNarrowed() &&
        (requester ?? entity_id) === entity_id &&
        isShown(started_at, started_at),
    );
    const items = feedOf(receipts, runs, dead);
    const older = once(() => screen.act(loadOlder(listed)));
    return html`${imported ? notice("quiet", ICONS.untrusted, say("panel.activity.imported_note")) : nothing}
      ${
        gaps.value
          ? gaps.show((all) =>
              gapList(
                screen,
                all.filter(({ from, to }) => isShown(from, to)),
              ),
            )
          : nothing
      }
      ${items.length > 0 ? feed.render(items) : card("", blank(listed))}
      ${hasOlder ? html`<button class="button" @click=${older}>${say("panel.activity.older")}</button>` : nothing}`;
  }

  return {
    heard(event) {
      feed.heard(event);
      verdicts.heard(event);
      if (event.type === "status") void gaps.reload();
      if (event.type !== "receipt") return;
      for (const heard of meanwhile) heard.push(event.data);
      if (list.value) note(list.value, event.data);
    },
    render: () => html`<div class="narrow stack activity">
      ${activityTabs(screen, "activity")}${filters.render()}
      ${verdicts.show((runs) => list.show((listed) => render(listed, runs)))}
    </div>`,
  };
}
