/** One run of the real kernel, from a recorded start to the next. It is given the recorded inputs and nothing else. */

import { measurePrints } from "../features/printing/index.ts";
import { createKernel } from "../kernel/kernel.ts";
import { signIn } from "../kernel/policy/sign-in.ts";
import type { Household } from "../model/household.ts";
import type { Phrases } from "../model/phrases.ts";
import type { Store } from "../model/ports.ts";
import type { Profiles } from "../model/profile.ts";
import { orRefusal } from "../model/refusal.ts";
import { FIRST_OWNER, type Requester } from "../model/roles.ts";
import { createRecorder } from "../recording/recorder.ts";
import { createVirtualClock } from "./clock.ts";
import { createReplayHooks, ROUNDING_MS } from "./hooks.ts";
import { createReplayHouse } from "./house.ts";
import { changesBetween, type ReplayPolicy, underPolicy } from "./policy.ts";
import { type RecordedReceipt, skip } from "./recorded.ts";
import type { Moment } from "./script.ts";
import type { Payload, ReplayStep } from "./steps.ts";

type Of<T> = Extract<Moment, { type: T }>;

export interface ReplayRunNeeds {
  readonly store: Store;
  readonly profiles: Profiles;
  readonly phrases: Phrases;
  readonly policy?: ReplayPolicy;
  /** The same program, with the same profiles and policy. */
  readonly isExact: boolean;
  next(device: string): Moment | undefined;
  /** Says that this receipt is about to be asked for, and gives the id for it. */
  idFor(receipt: RecordedReceipt): string;
  recordedOf(id: string): RecordedReceipt | undefined;
}

export type ReplayRun = ReturnType<typeof createReplayRun>;

export function createReplayRun({ time: start, runtime, household }: Of<"start">, needs: ReplayRunNeeds) {
  const { store, profiles, phrases, policy } = needs;
  const epoch = start - (runtime.uptime ?? 0);
  // The replay can measure a restart's length only if the recorded hub could.
  const origin = { boot: String(runtime.measuredSince), uptime: epoch };
  const clock = { ...createVirtualClock(epoch), origin };
  clock.stall(start - epoch);
  function nextAt(device: string): number | undefined {
    const moment = needs.next(device);
    return moment && moment.time - epoch;
  }
  const replayed = createReplayHooks(clock, nextAt, needs.isExact);
  /** A device knows a job by its random name, so those are replayed. No other random value matters. */
  let jobs: string[] = [];
  let drawn = 0;
  const kernel = createKernel({
    ...{ clock, store, profiles, phrases, build: "replay", hooks: replayed.hooks, createRecorder },
    random: (bytes) => (bytes === 8 && jobs.shift()) || `${start}-${++drawn}`,
    // Rounded times must not tip a budget that only just sufficed.
    commandsPerMinute: runtime.commandsPerMinute + 1,
    onListenerError(error) {
      throw error;
    },
  });
  measurePrints(kernel.trusted);
  /** The receipts of the request that is being made. What the hub had learnt of their devices is in their entries. */
  let asking: readonly RecordedReceipt[] = [];
  const latestOn = new Map<string, RecordedReceipt>();
  kernel.trusted.cautionWith(
    ({ id }) => asking.find(({ request }) => request?.device === id)?.request?.caution,
  );
  kernel.host.on("commanded", (_, { identity }, __, request) => {
    const asked = needs.recordedOf(request?.id ?? "");
    const admitted = asked && [asked, ...asked.members].find(({ device }) => device === identity);
    for (const step of admitted?.withdraws ?? []) kernel.host.withdraw(({ id }) => id === step.id);
  });
  kernel.start();
  const { admin: handle, steering } = kernel;
  const house = createReplayHouse(kernel.attach);

  const applyPolicy = (recorded: Household) =>
    steering.authority.record(FIRST_OWNER, changesBetween(kernel.household(), underPolicy(recorded, policy)));
  applyPolicy(household);

  function requesterOf({ requester_id: id, requested_by: name, role, voice }: Payload): Requester {
    const known = steering.authority.requester(id);
    return signIn({ ...known, id, name, role: (policy && known?.role) || role, voice });
  }

  const stoodIn = ({ request }: RecordedReceipt, id: string | null) =>
    request?.in?.some((mark) => mark[1] === "=" && (mark[4] ?? request.device) === id);

  function ask(receipt: RecordedReceipt, payload: Payload): void {
    const { device, target, command, params, expires_in, untrusted_sources, mends } = payload;
    const all = [receipt, ...receipt.members];
    for (const one of all) {
      const id = one.request?.device ?? null;
      if (id !== null && !stoodIn(one, id)) house.remove(id);
      const witness = policy?.witnesses.find(({ identity }) => identity === one.device);
      if (witness && !stoodIn(one, witness.sensor)) skip(one, "witness");
    }
    // Which devices a place had is known only from the members that it gave.
    const devices = [
      ...(target?.devices ?? []),
      ...receipt.members.flatMap((one) => one.request?.device ?? []),
    ];
    const hasPlaces = target && Object.keys(target).some((key) => key !== "devices");
    if (hasPlaces && receipt.members.length === 0) skip(receipt, "unread");
    // Under another policy, a match with the recording would not prove that the route's description was current.
    if (policy && receipt.doubtful) for (const one of all) skip(one, "redacted");
    if (receipt.skipped) return;

    asking = all;
    for (const one of all) if (one.device) latestOn.set(one.device, one);
    jobs = all.flatMap(
      ({ steps }) => steps.find(({ kind }) => kind === "attempt")?.words.job?.split("-")[1] ?? [],
    );
    const isLater = payload.step_of && !receipt.steps.some(({ words }) => words.own_request);
    const request = {
      id: needs.idFor(receipt),
      // A goal's later step is not made by someone who is signed in, and a copy is not signed in either.
      requester: isLater ? { ...requesterOf(payload) } : requesterOf(payload),
      to: device ?? { devices },
      command,
      params,
    };
    handle.request({
      ...request,
      expiresIn: expires_in,
      untrusted: untrusted_sources,
      mends,
      patienceMs: payload.patience_ms,
    });
    jobs = [];
  }

  function forget({ request }: RecordedReceipt): void {
    const route = house.route(request?.device);
    if (!route) return;
    steering.clear(route);
    replayed.forget(route.identity);
  }

  /** Some entries are inputs themselves. */
  function act({ kind, actor, words }: ReplayStep, receipts: readonly RecordedReceipt[]): void {
    const [receipt] = receipts as [RecordedReceipt];
    const by = signIn({ id: actor, name: words.by, role: words.role });
    if (kind === "request" && !receipt.whole && !receipt.skipped) ask(receipt, words);
    else if (kind === "checkpoint") replayed.latestSend(receipt.device ?? "")?.checkpoint({}, () => {});
    else if (kind === "decision" && !words.own_request) {
      const { id } = receipt.whole ?? receipt;
      const approval = handle.approvals(FIRST_OWNER).find(({ receipt_id }) => receipt_id === id);
      if (approval) orRefusal(() => handle.decide(by, approval.id, { decision: words.decision }));
    } else if (kind === "testimony") {
      const { id } = (receipts.length > 1 && receipt.whole) || receipt;
      if (id) orRefusal(() => handle.settle(by, id, words.worked));
    }
    // Forgets a command that diverged or was skipped, so that what is left of it does not block the next one.
    for (const one of receipts) {
      const isOver = one.diverged ? kind === "outcome" : one.skipped && kind === "attempt";
      if (isOver) forget(one);
    }
  }

  function feedInput({ mark, receipt, cited, described, device = "", order }: Of<"input">): void {
    switch (mark[1]) {
      case "=":
        if (described) house.stood(described, mark[2], mark[3], !!mark[5], !receipt.id);
        break;
      case "r":
      case "d":
      case "c":
      case "s":
        house.read(mark[3] ?? receipt.request?.device ?? "", mark[1], mark[2] ?? cited ?? "unknown", mark[4]);
        break;
      case "t":
        replayed.fired(device, mark[2]);
        break;
      case "w":
        replayed.written(device, [mark[2], mark[3], mark[4], mark[5], mark[6]]);
        break;
      case "h":
        replayed.handedOver(device, mark[2], mark[3]);
        break;
      case "connected":
      case "away":
        house.connect(mark[2], mark[1] === "connected");
        break;
      case "removed":
        house.remove(mark[2]);
        break;
      case "called":
        house.called(mark[2], mark[3], String(order));
        break;
      case "withdrawn":
        orRefusal(() => handle.cancel({ ...FIRST_OWNER, name: mark[3] }, receipt.id ?? ""));
    }
  }

  return {
    play(moment: Of<"policy" | "step" | "input">): void {
      clock.advance(Math.max(0, moment.time - epoch - clock.now()));
      if (moment.type === "policy") applyPolicy(moment.household);
      else if (moment.type === "step") act(moment.step, moment.receipts);
      else feedInput(moment);
      clock.advance();
    },
    /** For a divergence that shows only after the recorded outcome. Nothing more would end the command, unless a newer one has. */
    abandon(receipt: RecordedReceipt): void {
      const { steps, device = "" } = receipt;
      const hasEnded = steps.some(({ kind, time }) => kind === "outcome" && time <= epoch + clock.now());
      if (hasEnded) clock.soon(() => latestOn.get(device) === receipt && forget(receipt));
    },
    isWriting: replayed.isWriting,
    stop: (time: number) => clock.advance(Math.max(0, time - epoch - clock.now()) + ROUNDING_MS),
  };
}
