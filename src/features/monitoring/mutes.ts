import type { SteadyClock } from "../../kernel/ledger/steady.ts";
import type { Mute } from "../../model/household.ts";

export const isInForce = ({ until, ends }: Mute, clock: SteadyClock): boolean =>
  !until || (ends ?? clock.fromDate(Date.parse(until))) > clock.steady();
