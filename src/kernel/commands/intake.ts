/** The way in: every request gets a receipt here, and goes on through the gate or no further. */

import { isDeepStrictEqual } from "node:util";
import type { Random } from "../../lib/clock.ts";
import { changed, extended } from "../../lib/json.ts";
import type { Mark } from "../../model/marks.ts";
import type { Translator } from "../../model/phrases.ts";
import type { Asked } from "../../model/plan.ts";
import type { Order } from "../../model/ports.ts";
import type { Profiles } from "../../model/profile.ts";
import { inheritUntrusted } from "../../model/provenance.ts";
import type { Outcome, StoredReceipt } from "../../model/receipt.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Request } from "../../model/request.ts";
import { labelsOf, notesOf } from "../../model/request.ts";
import { isAdult, type Requester } from "../../model/roles.ts";
import type { SteadyClock } from "../ledger/steady.ts";
import type { Budget } from "../policy/budget.ts";
import type { Claim } from "../policy/gate.ts";
import type { Announcer } from "../receipts/announcer.ts";
import type { Opening, Ticket } from "../receipts/writer.ts";
import { type Approvals, isOpen } from "./approvals.ts";
import type { CommandServices } from "./attempt.ts";
import type { Claims } from "./claims.ts";
import type { QueuedCommand } from "./command.ts";
import { replaces } from "./command.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { DEFAULT_EXPIRY_MS } from "./expiry.ts";
import { createKeptRequests } from "./kept-request.ts";

const ID_KEPT_MS = 7 * 24 * 3600_000;

/** Takes on a goal, or throws. A step that it asks for through `now` is paid for, and may be its own approval. */
export type Defer = (
  request: Request,
  claims: readonly Claim[],
) => (opened: readonly QueuedCommand[], now: (step: Request) => void) => void;

interface Needs extends CommandServices {
  readonly clock: SteadyClock;
  readonly random: Random;
  readonly profiles: Profiles;
  readonly announcer: Announcer;
  readonly translator: Translator;
  readonly approvals: Approvals;
  /** Of requests whose receipts a repair of the ledger could not save. */
  readonly lostIds: ReadonlySet<string>;
  readonly budget: Budget;
  readonly goals: { defer?: Defer };
  readonly dispatcher: Dispatcher;
  claimsOf(request: Request): Claims;
  taintOf(who: Requester): readonly string[];
}

const claimsIn = (claims: Claims): Claim[] =>
  "one" in claims
    ? [claims.one]
    : claims.parts.flatMap(({ claim }) => (claim instanceof Refusal ? [] : claim));

const asksIn = (claims: Claims | Refusal) => "parts" in claims && claims.parts.map(({ ask }) => ask);

const namedBy = ({ to }: Request) => (typeof to === "string" ? [to] : (to.devices ?? []));

const causesIn = ({ heard, cause }: Request) => [heard, cause].filter((seq) => seq !== undefined);

const marked = (opening: Opening, marks: readonly Mark[], more?: object): Opening =>
  changed(opening, { notes: Object.assign({}, opening.notes, more, { in: marks }) });

export function createIntake(needs: Needs) {
  const { clock, random, directory, journal, receiptWriter, announcer, translator, gate } = needs;
  const { approvals, budget, dispatcher, checks, events, recorder, withoutSecrets } = needs;

  const kept = createKeptRequests(directory, needs.profiles, withoutSecrets);

  const refused = ({ reason, message }: Refusal, to: Request["to"], asked: Asked): Outcome => ({
    state: "refused",
    reason,
    detail: kept.keep({ ...asked, to }).detail(message),
  });

  function earlierUse(id: string | undefined): StoredReceipt | undefined {
    const stored = id === undefined ? undefined : announcer.latest(id);
    if (!stored && id !== undefined && needs.lostIds.has(id))
      throw new Refusal("id_in_use", `the id "${id}" was used, and its receipt was lost with a damaged page`);
    const age =
      clock.steady() - clock.timeOf({ at: stored?.receipt.history[0]?.at ?? "", steady: stored?.steady });
    return age < ID_KEPT_MS || stored?.receipt.imported || !stored?.receipt.final ? stored : undefined;
  }

  function causesOf({ causes = [], requester }: Request): StoredReceipt[] {
    return causes.map((id) => {
      const cause = announcer.latest(id);
      if (cause?.receipt.imported)
        throw new Refusal("bad_request", `caused_by names "${id}", which is another ledger's word`);
      if (cause && (isAdult(requester) || cause.receipt.requester_id === requester.id)) return cause;
      throw new Refusal("bad_request", `caused_by names "${id}", which is no receipt that you can read`);
    });
  }

  function openingOf(
    request: Request,
    id: string,
    given: Request["to"],
    asked: Asked,
    claim?: Claim,
  ): Opening {
    const { requester, untrusted } = request;
    const shown = kept.keep({ to: given, command: asked.command, params: asked.params });
    const { to, command, params } = shown;
    const resolved = claim && { command: claim.plan.command, params: withoutSecrets(claim.plan.params) };
    const isPlain = !resolved || (resolved.command === command && isDeepStrictEqual(resolved.params, params));
    const heading = {
      id,
      ...(typeof to === "string" ? { device: to } : { device: null, target: to }),
      name:
        typeof to === "string" ? (directory.route(to)?.name ?? to) : translator.say("receipt.members.name"),
      command,
      params,
      ...(!isPlain && { resolved }),
      ...labelsOf(request),
      requested_by: requester.name,
      requester_id: requester.id,
      ...(untrusted?.length && { untrusted_sources: untrusted }),
    };
    const notes = notesOf(request);
    return { heading, fingerprint: kept.fingerprintOf(request, shown), causes: causesIn(request), notes };
  }

  function refuse(request: Request, id: string, refusal: Refusal): void {
    const opening = openingOf(request, id, request.to, request);
    const outcome = refused(refusal, request.to, request);
    if (journal.problem() || !budget.mayRecordRefusal(request.requester)) {
      announcer.tellUnrecorded(receiptWriter.draft(opening, outcome));
      return;
    }
    // What it was refused for may be the very thing that the ledger does not keep.
    const isCut =
      refusal.reason === "bad_params" && !isDeepStrictEqual(opening.heading.params, request.params);
    const partial = request.malformed || request.timing || isCut ? true : undefined;
    const marks = partial ? [] : recorder.survey(namedBy(request), request);
    const routes = namedBy(request).flatMap((one) => directory.route(one) ?? []);
    const leased = routes.some(checks.guards) || undefined;
    receiptWriter.finish(receiptWriter.open(marked(opening, marks, { partial, leased })), outcome);
  }

  /** All that can refuse a request as a whole. Returns whether it needs a person. */
  function screen(request: Request, all: Claims, isPaid: boolean): boolean {
    const claims = claimsIn(all);
    const rulings = claims.map(gate.ask);
    if (rulings.some(({ say }) => say === "forbid"))
      throw new Refusal("forbidden", "this requester is no longer known");
    checks.screen(request, claims);
    const held = rulings.some(({ say }) => say === "hold");
    if (held && !request.timing) approvals.check(request, claims);

    const paid = claims.filter((claim) => held || !dispatcher.wouldShare(claim));
    // A member that is refused costs too, since it gets a receipt.
    const turnedDown = "parts" in all ? all.parts.filter(({ claim }) => claim instanceof Refusal) : [];
    const devices = [...paid.map(({ route }) => route.identity), ...turnedDown.map(() => "none")];
    const reserve = turnedDown.length === 0 && claims.every(({ plan }) => plan.reserve);
    if (!isPaid && !budget.pay(request.requester, devices, reserve)) {
      throw new Refusal(
        "over_budget",
        `${request.requester.name} has used up its budget of commands for now`,
      );
    }
    if (!request.timing) events.emit("accepted", request, claims.length);
    return held;
  }

  function queuedCommandOf(claim: Claim, opening: Opening): QueuedCommand {
    const ruling = gate.ask(claim);
    const grants = ruling.say === "allow" && ruling.grant ? [ruling.grant] : [];
    const { job, caution } = claim.plan;
    const plan = job ? { ...claim.plan, job: { ...job, name: `attest-${random(8)}` } } : claim.plan;
    const ticket = claim.request.timing
      ? receiptWriter.open(opening)
      : recorder.follow(claim.route, plan, opening.heading, (marks) =>
          receiptWriter.open(
            marked({ ...opening, causes: [...opening.causes, ...grants] }, marks, { caution }),
          ),
        );
    return { ticket, sendBy: clock.now() + (claim.request.expiresIn ?? Infinity) * 1000, ...claim, plan };
  }

  function open(request: Request, id: string, claims: Claims, causes: readonly number[]) {
    if ("one" in claims) {
      const queued = queuedCommandOf(claims.one, {
        ...openingOf(request, id, request.to, request, claims.one),
        causes,
      });
      return { ticket: queued.ticket, queuedCommands: [queued] };
    }
    const members = new Set(claims.parts.map(({ ask }) => ask.route));
    const around = request.timing ? [] : recorder.survey(namedBy(request), request, members);
    const opening = openingOf(request, id, request.to, request);
    // A replay could not refuse a member for a parameter that the ledger does not keep.
    const isCut = claims.parts.some(({ claim }) => claim instanceof Refusal && claim.reason === "bad_params");
    const partial = (isCut && !isDeepStrictEqual(opening.heading.params, request.params)) || undefined;
    const whole = receiptWriter.open(marked({ ...opening, causes }, around, { partial }));
    const queuedCommands: QueuedCommand[] = [];
    whole.members = claims.parts.map(({ ask, claim }) => {
      const planned = claim instanceof Refusal ? undefined : claim;
      const { heading, ...rest } = openingOf(request, random(12), ask.route, ask, planned);
      const opening = { ...rest, heading: extended(heading, { part_of: id }), causes: [whole.stored.opened] };
      if (!(claim instanceof Refusal)) queuedCommands.push(queuedCommandOf(claim, opening));
      const ticket = planned
        ? (queuedCommands.at(-1) as QueuedCommand).ticket
        : receiptWriter.open(marked(opening, recorder.survey([ask.route], ask)));
      if (claim instanceof Refusal) receiptWriter.finish(ticket, refused(claim, ask.route, ask));
      return Object.assign(ticket, { whole });
    });
    receiptWriter.total(whole);
    return { ticket: whole, queuedCommands };
  }

  function admit(ticket: Ticket, all: readonly QueuedCommand[], native: Order | undefined): void {
    const queuedCommands = all.filter(isOpen);
    for (const queued of queuedCommands) {
      if (queued.sendBy === Infinity) queued.sendBy = clock.now() + DEFAULT_EXPIRY_MS;
    }
    dispatcher.admit(queuedCommands, queuedCommands.length === all.length ? native : undefined);
    if (ticket.members && !ticket.stored.receipt.final) receiptWriter.advance(ticket, "admitted");

    // A held or refused command supersedes nothing; an admitted one supersedes older held ones too.
    approvals.release((held) => {
      const newer = queuedCommands.find(
        ({ route, plan, ticket: { stored } }) =>
          route.identity === held.route.identity &&
          stored.opened > held.ticket.stored.opened &&
          stored.receipt.state !== "refused" &&
          replaces(plan, held.plan),
      );
      return newer && { state: "superseded", reason: "newer_command", causes: [newer.ticket.stored.opened] };
    });
  }

  function take(given: Request, id: string, isPaid: boolean): void {
    if (given.malformed) throw given.malformed;
    journal.assertWritable();
    const causes = causesOf(given);
    const untrusted = inheritUntrusted(
      given.untrusted,
      needs.taintOf(given.requester),
      ...causes.map(({ receipt }) => receipt.untrusted_sources),
    );
    const asked = changed(given, given.timing ? { untrusted, goal: random(12) } : { untrusted });
    const first = needs.claimsOf(asked);
    const { terms, cause = 0 } = checks.termsOf(asked, claimsIn(first)) ?? {};
    const request = terms ? { ...asked, ...terms } : asked;
    const claims = terms ? needs.claimsOf(request) : first;
    const begin = request.timing && needs.goals.defer?.(request, claimsIn(claims));
    if (request.timing && !begin)
      throw new Refusal("bad_request", "this hub runs without the feature for goals");
    const held = screen(request, claims, isPaid);

    const parents = [...causesIn(request), cause, ...causes.map(({ head }) => head)].filter(Boolean);
    const { ticket, queuedCommands } = open(request, id, claims, parents);
    const native = "parts" in claims ? claims.native : undefined;
    // A scene or a group that was edited while it was held would do more than was shown.
    const isUnedited = () =>
      isDeepStrictEqual(asksIn(claims), asksIn(orRefusal(() => needs.claimsOf(request))));
    const approved = () => admit(ticket, queuedCommands, native && isUnedited() ? native : undefined);
    if (begin) begin(queuedCommands, (step) => intake({ ...step, requester: request.requester }, true));
    else if (held) approvals.seek({ request, ticket, queuedCommands, admit: approved });
    else admit(ticket, queuedCommands, native);
  }

  /** Returns the id of its receipt, and whether that is an earlier request's. */
  function intake(request: Request, isPaid = false): { id: string; repeated: boolean } {
    const earlier = orRefusal(() => earlierUse(request.id));
    // It may have been sent before, so it must not be sent now (P4).
    if (earlier instanceof Refusal) {
      const id = random(12);
      refuse(request, id, earlier);
      return { id, repeated: false };
    }
    if (earlier && !request.malformed && kept.isRepeat(request, earlier)) {
      return { id: earlier.receipt.id, repeated: true };
    }
    if (!earlier) kept.remember(request);
    const id = (earlier ? undefined : request.id) ?? random(12);
    const refusal = earlier
      ? (request.malformed ?? new Refusal("id_in_use", `the id "${request.id}" belongs to another request`))
      : orRefusal(() => take(request, id, isPaid));
    if (refusal) refuse(request, id, refusal);
    return { id, repeated: false };
  }
  return intake;
}
