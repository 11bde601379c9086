import type { SteadyClock } from "../../kernel/ledger/steady.ts";
import type { Hush } from "../../model/household.ts";

export const isInForce = ({ until, ends }: Hush, clock: SteadyClock): boolean =>
  !until || (ends ?? clock.fromDate(Date.parse(until))) > clock.steady();
