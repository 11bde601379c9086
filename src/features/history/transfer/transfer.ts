/** An owner's export and import. History and beliefs travel, and authority does not. */

import type { Translator } from "../../../model/phrases.ts";
import { Refusal } from "../../../model/refusal.ts";
import type { Requester } from "../../../model/roles.ts";
import { type ExportNeeds, exportLines } from "./export.ts";
import type { BeliefTransfer } from "./format.ts";
import { type ImportNeeds, type ImportReport, takeIn } from "./import.ts";
import { type FileSlices, survey } from "./survey.ts";

function assertMayTransfer({ role, voice }: Requester): void {
  if (role !== "owner" || voice) throw new Refusal("forbidden", "only an owner exports or imports");
}

export function createTransfer(needs: ExportNeeds & ImportNeeds & { readonly translator: Translator }) {
  const { journal, translator } = needs;
  let isImporting = false;

  return {
    export(who: Requester, beliefTransfer: BeliefTransfer): AsyncIterable<readonly object[]> {
      assertMayTransfer(who);
      journal.flush();
      return exportLines(needs, who, beliefTransfer);
    },

    /** `read` is called twice, and must give the same lines both times. */
    async import(
      who: Requester,
      read: () => FileSlices,
      beliefTransfer: BeliefTransfer,
    ): Promise<ImportReport> {
      assertMayTransfer(who);
      journal.assertWritable();
      if (isImporting) throw new Refusal("conflict", "another import is under way");
      isImporting = true;
      try {
        return await takeIn(
          needs,
          who,
          await survey(read(), beliefTransfer, translator),
          read(),
          beliefTransfer,
        );
      } finally {
        isImporting = false;
      }
    },
  };
}
