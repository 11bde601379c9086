/** History out of the hub and into it: a spreadsheet for anyone, and an owner's export and import. */

import { html, nothing, type TemplateResult } from "lit";
import type { Counts, ExportEnd, ImportReport, LeftOut } from "../../../features/history/index.ts";
import { query } from "../../link.ts";
import { openFilePicker } from "../../parts/dom.ts";
import { ICONS } from "../../parts/icons.ts";
import { notice } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { card } from "../page.ts";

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
    return html`<p class="detail wrap">${say(key, values)}</p>`;
  }

  function listed(key: string, left: LeftOut): TemplateResult | typeof nothing {
    const { number, word } = screen.t;
    const items = Object.entries(left)
      .filter(([, count]) => count > 0)
      .map(
        ([what, count]) =>
          html`<li class="help soft">${word("panel.transfer.left_out", what)}: ${number(count)}</li>`,
      );
    return items.length > 0
      ? html`<details open><summary>${say(key)}</summary><ul>${items}</ul></details>`
      : nothing;
  }

  /** A refusal names a line of the file, so it stays in sight. */
  async function run(work: () => Promise<unknown>): Promise<void> {
    [isBusy, report] = [true, html`<p class="detail soft">${say("busy")}</p>`];
    screen.requestUpdate();
    report = await work().catch((error: unknown) => notice("bad", ICONS.alert, screen.explain(error)));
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

  function importPicked({ target }: Event, done: () => void): void {
    const field = target as HTMLInputElement;
    const file = field.files?.[0];
    field.value = "";
    if (!file) return;
    void run(async () => {
      const answer = await house.call<ImportReport>("POST import", file, TRANSFER_MS);
      const { added, known, left_out, not_exported } = answer;
      done();
      return [
        ...[counted("added", added), counted("known", known)],
        ...[listed("left_out_title", left_out), listed("not_exported", not_exported)],
      ];
    });
  }

  /** The spreadsheet holds what `filter` picks. `imported` is called after an import. */
  return function render(filter: Parameters<typeof query>[0], imported: () => void): TemplateResult {
    // Where the comma is the decimal sign, Excel expects semicolons.
    const separator = (0.5).toLocaleString().includes(",") ? "semicolon" : undefined;
    const owners = html`<button class="button small" ?disabled=${isBusy} @click=${() => run(exportAll)}>${say("export")}</button>
      <button class="button small" ?disabled=${isBusy} @click=${openFilePicker}>${say("import")}</button>
      <input type="file" hidden @change=${(event: Event) => importPicked(event, imported)} />`;
    return card(
      say("title"),
      html`<div class="controls fields">
          <a class="button small" download href="api/receipts.csv?${query({ ...filter, separator })}">${say("csv")}</a>
          ${screen.isOwner ? owners : nothing}
        </div>
        <div role="status">${report}</div>`,
      screen.isOwner ? `${say("help")} ${say("help_owner")}` : say("help"),
    );
  };
}
