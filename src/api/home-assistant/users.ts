/** Home Assistant's users are the household's people, and its login vouches for them. */
import { z } from "zod";
import type { AdminHandle } from "../../kernel/handle.ts";
import { oneAtATime } from "../../lib/waiting.ts";
import { type Access, HaError, openSession, type Session } from "../../links/home-assistant.ts";
import { Refusal } from "../../model/refusal.ts";

const USER_EVENTS = ["user_added", "user_updated", "user_removed"];
const ANSWER_MS = 10_000;

const named = { id: z.string().regex(/^\w+$/), name: z.string().nullable() };
const usersSchema = z.array(
  z.object({
    ...named,
    is_active: z.boolean(),
    is_owner: z.boolean(),
    system_generated: z.boolean(),
    group_ids: z.array(z.string()),
  }),
);
const currentSchema = z.object({ ...named, is_admin: z.boolean() });
const tokensSchema = z.object({ access_token: z.string(), refresh_token: z.string() });

export type Proof = { home_assistant_token: string } | { code: string; client_id: string };

export function createUsers(hub: AdminHandle, access: Access, current: () => Session | undefined) {
  /** With an administrator's token the list is the whole truth, and leaves out the system's own users. */
  let canList = false;
  const inTurn = oneAtATime();

  async function list(session: Session): Promise<void> {
    const users = usersSchema
      .parse(await session.ask({ type: "config/auth/list" }))
      .filter((user) => user.is_active && !user.system_generated)
      .map(({ id, name, is_owner, group_ids }) => ({
        id,
        name: name ?? id,
        admin: is_owner || group_ids.includes("system-admin"),
      }));
    canList = true;
    hub.policy.meetUsers(users, { whole: true });
  }

  async function refresh(): Promise<void> {
    const session = current();
    if (session) await list(session).catch(() => {});
  }

  async function userOf(token: string): Promise<string> {
    const session = await openSession({ url: access.url, token });
    const { id, name, is_admin } = currentSchema.parse(
      await session.ask({ type: "auth/current_user" }).finally(session.close),
    );
    if (!canList) hub.policy.meetUsers([{ id, name: name ?? id, admin: is_admin }], { whole: false });
    else if (!hub.policy.personOf(id)) await refresh();
    return id;
  }

  const post = (path: string, form: Record<string, string>) =>
    fetch(`${access.url}/auth/${path}`, {
      method: "POST",
      body: new URLSearchParams(form),
      signal: AbortSignal.timeout(ANSWER_MS),
    });

  /** The user's own tokens are used for this one question, and are not kept. */
  async function check(proof: Proof): Promise<string> {
    if ("home_assistant_token" in proof) return userOf(proof.home_assistant_token);
    const response = await post("token", { grant_type: "authorization_code", ...proof });
    if (!response.ok) throw new HaError("unauthorized", "the code was not accepted");
    const tokens = tokensSchema.parse(await response.json());
    return userOf(tokens.access_token).finally(() => post("revoke", { token: tokens.refresh_token }));
  }

  async function vouch(proof: Proof): Promise<string | undefined> {
    try {
      return await check(proof);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (!(error instanceof HaError))
        throw new Refusal("away", "Home Assistant is away, so it cannot say who you are");
      // Home Assistant holds a failed login against the hub's address, until one from there succeeds.
      await openSession(access).then(
        (session) => session.close(),
        () => {},
      );
      return undefined;
    }
  }

  return {
    refresh,
    async follow(session: Session): Promise<void> {
      for (const event_type of USER_EVENTS)
        await session.subscribe({ type: "subscribe_events", event_type }, refresh);
      await list(session);
    },
    /** The user's id, if Home Assistant accepts the proof. One at a time, so that failures never add up to a ban. */
    vouch: (proof: Proof) => inTurn(() => vouch(proof)),
  };
}
