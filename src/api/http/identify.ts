/** Who a request is from: a bearer token, the Supervisor's ingress, or a session's cookie. */
import { parseCookie } from "cookie";
import type { Request } from "express";
import type { AdminHandle } from "../../kernel/handle.ts";
import type { Requester } from "../../model/roles.ts";
import { createThrottle } from "./throttle.ts";

export const COOKIE = "attest_hub";
/** A browser sends cookies along to wherever a page points it, but this header only from the hub's own pages. */
export const OWN_PAGE_HEADER = "x-attest-hub";

export type Identifier = ReturnType<typeof createIdentifier>;

const addressOf = ({ socket }: Request) => (socket.remoteAddress ?? "").replace(/^::ffff:/, "");

/** `ingressPeer` is the Supervisor's address, if there is a Supervisor. From any other, its headers mean nothing. */
export function createIdentifier(hub: AdminHandle, ingressPeer: string | undefined) {
  const throttle = createThrottle();

  function proofOf(request: Request): { token: string } | { user: string } | undefined {
    const bearer = /^Bearer +(.+)$/i.exec(request.get("authorization") ?? "")?.[1];
    if (bearer) return { token: bearer };
    if (request.method !== "GET" && !request.get(OWN_PAGE_HEADER)) return undefined;
    const user = request.get("x-remote-user-id");
    if (user && addressOf(request) === ingressPeer) return { user };
    const token = parseCookie(request.get("cookie") ?? "")[COOKIE];
    return token ? { token } : undefined;
  }

  /** Throws if this address has offered too many wrong secrets. */
  const guess = <T>(request: Request, secret: string, check: () => T | undefined | Promise<T | undefined>) =>
    throttle(addressOf(request), secret, check);

  return {
    guess,
    /** `meet` is called for a user whom the hub has not heard of yet. */
    async identify(request: Request, meet: () => Promise<void> | undefined): Promise<Requester | undefined> {
      const proof = proofOf(request);
      if (!proof) return undefined;
      if ("token" in proof) return guess(request, proof.token, () => hub.policy.authenticate(proof.token));
      if (!hub.policy.personOf(proof.user)) await meet();
      return hub.policy.personOf(proof.user);
    },
    /** Whether a request that was once `who`'s still is: a token can be revoked, and a role changed. */
    isStill(request: Request, who: Requester): boolean {
      const proof = proofOf(request);
      return (
        !!proof &&
        who === ("token" in proof ? hub.policy.authenticate(proof.token) : hub.policy.personOf(proof.user))
      );
    },
  };
}
