/** All that waits for a person, the most pressing first. */
import * as mdi from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Approval } from "../../../model/approval.ts";
import type { Receipt } from "../../../model/receipt.ts";
import type { Verdict } from "../../../model/verdict.ts";
import { approvalList } from "../../parts/approval.ts";
import { repeatById } from "../../parts/dom.ts";
import { ICONS, OUTCOME_ICONS } from "../../parts/icons.ts";
import { createShowMore } from "../../parts/more.ts";
import { receiptMessage, titleOf, toneOf } from "../../parts/receipt.ts";
import { deadRuns } from "../../parts/run.ts";
import type { Screen } from "../../screen.ts";
import { automationHref, outcomeOfRun } from "../activity/runs.ts";
import { hrefOf } from "../routes.ts";
import { finding, type Item, listRow, twoLines } from "../rows.ts";
import { incidentRow } from "./incident.ts";

const SHOWN = 5;

interface Need {
  readonly id: string;
  draw(): TemplateResult;
}

const isNewcomer = ({ kind }: Approval) => kind === "confirmation";

function troubleRow(screen: Screen, receipt: Receipt): TemplateResult {
  const { t } = screen;
  const { id, state, requested_by, history } = receipt;
  return listRow({
    name: titleOf(t, receipt),
    detail: twoLines(
      receiptMessage(t, receipt),
      `${t.who(requested_by)} · ${screen.ago(history[0]?.at ?? "")}`,
    ),
    icon: OUTCOME_ICONS[state],
    tone: toneOf(receipt),
    click: () => screen.why.showReceipt(id),
  });
}

export const runRow = (screen: Screen, run: Verdict): TemplateResult =>
  listRow({
    name: run.name,
    detail: twoLines(outcomeOfRun(screen, run), screen.ago(run.started_at)),
    icon: run.attention ? mdi.mdiRobotConfused : mdi.mdiRobot,
    tone: run.attention ? "bad" : "good",
    href: automationHref(run.entity_id),
  });

function failures(screen: Screen): Need[] {
  const { house } = screen;
  const owing = new Set(house.incidents.flatMap(({ devices }) => devices.map(({ device }) => device)));
  const troubles = house.troubles().filter(({ device }) => !owing.has(device ?? ""));
  return [
    ...house.incidents.map((one) => ({ id: `incident ${one.id}`, draw: () => incidentRow(screen, one) })),
    ...deadRuns(screen, []).map((one) => ({ id: one.id, draw: () => runRow(screen, one) })),
    ...troubles.map((one) => ({ id: one.id, draw: () => troubleRow(screen, one) })),
  ];
}

/** What is decided on another page. */
function errands({ house, say, isOwner, mayApprove }: Screen): Need[] {
  const errand = (id: string, count: unknown, icon: string, path: string): Need[] => {
    const item = (): Item => ({
      name: say(`panel.home.${id}`, { count: Number(count) }),
      detail: say(`panel.home.${id}_help`),
      icon,
      tone: "busy",
    });
    const draw = () => finding(item(), { label: say("panel.home.look"), href: hrefOf(path) });
    return count ? [{ id, draw }] : [];
  };
  return [
    ...errand("restored", isOwner && !!house.status?.restored_at, mdi.mdiBackupRestore, "settings/ledger"),
    ...errand("drivers", isOwner && house.status?.drivers_waiting, mdi.mdiPuzzleOutline, "settings/drivers"),
    ...errand(
      "found",
      mayApprove && house.approvals.filter(isNewcomer).length,
      ICONS.confirmation,
      "devices/found",
    ),
  ];
}

/** A request of one's own that waits for an adult needs nothing of oneself. */
export function countOfNeeds(screen: Screen): number {
  const decisions = screen.house.approvals.filter(
    (one) => !isNewcomer(one) && (screen.mayApprove || one.decider),
  );
  return decisions.length + failures(screen).length + errands(screen).length;
}

/** Returns what draws the requests and the rest, each as nothing if there is none. */
export function createNeeds(screen: Screen) {
  const some = createShowMore(screen, SHOWN);
  const list = (needs: readonly Need[]) =>
    html`<ul class="ruled">${repeatById(needs, ({ draw }) => html`<li>${draw()}</li>`)}</ul>`;
  return () => {
    const approvals = screen.house.shownApprovals.filter((one) => !isNewcomer(one));
    const [failed, others] = [failures(screen), errands(screen)];
    return {
      approvals: approvals.length > 0 && approvalList(screen, approvals, { full: true }),
      failures: failed.length > 0 && some(failed, list),
      errands: others.length > 0 && list(others),
    };
  };
}
