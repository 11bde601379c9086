/** The spreadsheet, the export and the import. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { Counts, ExportEnd, ImportReport, LeftOut } from "../../../features/history/index.ts";
import { Refused } from "../../link.ts";
import { openFilePicker } from "../../parts/dom.ts";
import { ICONS } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { csvHref } from "../activity/filters.ts";
import { folded } from "../page.ts";
import { hrefOf } from "../routes.ts";
import { listRow } from "../rows.ts";

/** Years of history take minutes. */
const TRANSFER_MS = 3600_000;
/** Ample for the closing line. */
const TAIL_BYTES = 4096;

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TRANSFER_MS);
}

export function createTransferForm(screen: Screen) {
  const { house } = screen;
  const say = (key: string, values = {}) => screen.t.say(`panel.transfer.${key}`, values);
  let isBusy = false;
  let report: unknown = nothing;

  function counted(key: string, { entries, receipts, beliefs }: Counts): TemplateResult {
    const { number } = screen.t;
    const values = { entries: number(entries), receipts: number(receipts), beliefs: number(beliefs) };
    return notice(key === "known" ? "quiet" : "good", ICONS.calm, say(key, values));
  }

  function listed(key: string, left: LeftOut): TemplateResult | typeof nothing {
    const { number, word } = screen.t;
    const items = Object.entries(left)
      .filter(([, count]) => count > 0)
      .map(
        ([what, count]) =>
          html`<li class="help soft">${word("panel.transfer.left_out", what)}: ${number(count)}</li>`,
      );
    return items.length > 0 ? folded(say(key), html`<ul>${items}</ul>`) : nothing;
  }

  function explain(error: unknown): string {
    const detail = error instanceof Refused ? screen.t.refusal("bad_file", error.message) : "";
    return screen.explain(error, { bad_request: screen.say("panel.data.bad_file", { detail }) });
  }

  /** A refusal names a line of the file, so it stays in sight. */
  async function run(work: () => Promise<unknown>): Promise<void> {
    [isBusy, report] = [true, notice("busy", mdi.mdiTimerSand, say("busy"))];
    screen.requestUpdate();
    report = await work().catch((error: unknown) => notice("bad", ICONS.alert, explain(error)));
    isBusy = false;
    screen.requestUpdate();
  }

  async function exportAll(): Promise<unknown> {
    const file = await house.call<Blob>("GET export", undefined, TRANSFER_MS);
    const end: ExportEnd = JSON.parse(
      (await file.slice(-TAIL_BYTES).text()).trimEnd().split("\n").at(-1) ?? "",
    );
    if (end.type !== "end") throw new Error("the export was cut");
    save(file, `attest-hub-export-${new Date(house.now()).toLocaleDateString("sv")}.jsonl`);
    return [counted("exported", end), listed("left_out_title", end.left_out)];
  }

  function importPicked({ target }: Event): void {
    const field = target as HTMLInputElement;
    const file = field.files?.[0];
    field.value = "";
    if (!file) return;
    void run(async () => {
      const answer = await house.call<ImportReport>("POST import", file, TRANSFER_MS);
      const { added, known, left_out, not_exported } = answer;
      const link = { icon: mdi.mdiHistory, href: hrefOf("activity", { imported: "true" }) };
      return [
        counted("added", added),
        known.entries + known.beliefs > 0 ? counted("known", known) : nothing,
        added.receipts + known.receipts > 0
          ? listRow({ ...link, name: screen.say("panel.data.show_imported") })
          : nothing,
        ...[listed("left_out_title", left_out), listed("not_exported", not_exported)],
      ];
    });
  }

  const offer = (key: string, icon: string, end: TemplateResult) =>
    listRow({
      icon,
      name: screen.say(`panel.data.${key}`),
      detail: screen.say(`panel.data.${key}_help`),
      end,
    });

  return (): TemplateResult => {
    const button = (key: string, click: (event: Event) => unknown) =>
      html`<button class="button small" ?disabled=${isBusy} @click=${click}>${say(key)}</button>`;
    return html`<div class="offers">
        ${offer("spreadsheet", mdi.mdiTable, html`<a class="button small" download href=${csvHref()}>${say("csv")}</a>`)}
        ${offer(
          "export",
          mdi.mdiExport,
          button("export", () => run(exportAll)),
        )}
        ${offer("import", mdi.mdiImport, html`${button("import", openFilePicker)}<input type="file" hidden @change=${importPicked} />`)}
      </div>
      <div role="status">${report}</div>`;
  };
}
