import type { Clock } from "../../../lib/clock.ts";
import type { Receipt } from "../../../model/receipt.ts";
import { type Rows, rowKeyOf } from "../../monitoring/index.ts";

const PAGE = 500;

/** The ids of the watched calls that are picked. Commands get their turn between two pages. */
export async function searchRows(
  { list }: Rows,
  clock: Clock,
  isPicked: (receipt: Receipt) => boolean,
): Promise<string[]> {
  const ids: string[] = [];
  for (let page = list({ limit: PAGE }); page.length > 0; ) {
    ids.push(...page.filter((one) => !one.redacted && isPicked(one)).map(({ id }) => id));
    await new Promise<void>(clock.soon);
    page = list({ before: rowKeyOf(page.at(-1)?.id ?? ""), limit: PAGE });
  }
  return ids;
}
