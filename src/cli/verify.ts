import { messageOf } from "../errors.ts";
import { auditReceipts } from "../kernel/ledger/audit.ts";
import { verifyChain } from "../kernel/ledger/chain.ts";
import { readDataFolder } from "../store/data-folder.ts";

export function verify({ data }: { data: string }): void {
  const { head, redacted, flaw } = examine(data);
  if (flaw) throw new Error(`The ledger is broken at entry ${flaw.seq}: ${flaw.problem}.`);
  console.log(
    `The chain holds: ${head.seq} entries${redacted ? `, ${redacted} of them without their words` : ""}.`,
  );
  console.log(`Its head is ${head.hash}. Entries cut from the end show only against a head that you kept.`);
}

function examine(data: string) {
  try {
    const { ledger, key } = readDataFolder(data);
    try {
      return ledger.snapshot(() => {
        const chain = verifyChain(key, ledger.allEntries());
        return { ...chain, flaw: chain.flaw ?? auditReceipts(ledger.allReceipts(), ledger.entry) };
      });
    } finally {
      ledger.close();
    }
  } catch (error) {
    throw new Error(`The ledger in ${data} cannot be read: ${messageOf(error)}.`);
  }
}
