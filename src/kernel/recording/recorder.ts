/** The port through which a command's inputs reach its ledger entries, so that it can be replayed. */
import type { Clock } from "../../lib/clock.ts";
import type { Gateway, Reading, Route } from "../../model/device.ts";
import type { Events } from "../../model/events.ts";
import type { Household } from "../../model/household.ts";
import type { Input, Learnt, Mark, Runtime } from "../../model/marks.ts";
import type { Asked, Plan } from "../../model/plan.ts";
import type { Handover, Sending } from "../../model/ports.ts";
import type { Profiles } from "../../model/profile.ts";
import type { Directory } from "../devices/directory.ts";
import type { Draft, Journal } from "../ledger/journal.ts";
import type { Ticket } from "../receipts/writer.ts";

/** A recorder can look, and can write the two kinds of entry that only a replay reads. */
export interface RecorderHost {
  readonly clock: Clock;
  readonly directory: Directory;
  readonly profiles: Profiles;
  readonly events: Pick<Events, "on">;
  readonly journal: Pick<Journal, "head" | "latest"> & {
    record(draft: Draft & { readonly kind: "runtime" | "route" }): number;
  };
  readonly pacer: { isFull(gateway: Gateway): boolean };
  household(): Household;
  runtime(): Runtime;
  /** Of a device's commands that a reading can still bear on. */
  plans(route: Route): Plan[];
  /** Whether a send to the device is still unanswered. */
  isAwaited(route: Route): boolean;
}

/** It hears of each input, and gives the marks that the kernel adds to the next entry. It decides nothing. */
export interface Recorder {
  /** For a request that will have no command of its own: how the routes stand that it names. */
  survey(ids: readonly string[], asked: Asked, except?: ReadonlySet<string>): Mark[];
  /** `enter` writes a command's first entry with these marks. The command is followed from then on. */
  follow(route: Route, plan: Plan, asked: Asked, enter: (marks: Mark[]) => Ticket): Ticket;
  /** `enter` writes a later entry of these receipts, with the inputs that led to it. */
  record(tickets: readonly Ticket[], draft: Draft, enter: (marks: Mark[]) => number): number;
  mark(route: Route, input: Input): void;
  /** Gives the function to call when this send has been handed over. */
  sending(route: Route): (handover: Handover) => void;
  read(route: Route, reading: Reading): void;
  called(route: Route, command: string): void;
  /** A read was left out because the gateway's budget was spent. */
  rationed(route: Route): void;
  described(route: Route, before: Route | undefined): void;
  removed(route: Route): void;
  forget(route: Route): void;
  connectionChanged(): void;
  withdrawn(isPicked: (ticket: Ticket) => boolean, by: string): void;
}

/** The moments that the world chooses for a device's commands. A hub records them, and a replay gives them again. */
export interface InputHooks {
  /** The timer that frees a gateway's slot is told apart, since a stall can swap it with the command's own. */
  after(route: Route, ms: number, run: () => void, purpose?: "slot"): () => void;
  /** An attempt is on disk. The command goes on with what `then` is told of the device's answer times. */
  written(route: Route, learnt: Learnt, then: (recorded: Learnt) => void): void;
  sending(route: Route, sending: Sending): Sending;
}

export const recordingHooks = (clock: Clock, recorder: Recorder): InputHooks => ({
  after: (route, ms, run, purpose) =>
    clock.after(ms, () => {
      recorder.mark(route, purpose ? ["t", purpose] : ["t"]);
      run();
    }),
  written(route, learnt, then) {
    recorder.mark(route, ["w", ...learnt]);
    then(learnt);
  },
  sending(route, sending) {
    const handedOver = recorder.sending(route);
    return {
      ...sending,
      done(handover) {
        handedOver(handover);
        sending.done(handover);
      },
    };
  },
});
