/** Offers the hub to Home Assistant's own MCP client, which takes a token only from an add-on's discovery. */
import type { AdminHandle } from "../../kernel/handle.ts";
import type { PersistedState } from "../../kernel/receipts/state.ts";
import type { Discovery } from "../../links/supervisor.ts";
import type { InstallPart } from "./installation.ts";

/** People expect that Home Assistant's agents get only what they have exposed. */
const AGENT = { name: "Assist", role: "agent", exposedOnly: true } as const;

export interface McpOffer {
  /** The token's id. Only the Supervisor and Home Assistant keep the token itself. */
  readonly tokenId?: string;
  /** Both are set once the Supervisor has the offer. */
  readonly uuid?: string;
  readonly url?: string;
}

interface Needs {
  readonly hub: Pick<AdminHandle, "policy" | "owner">;
  readonly discovery: Discovery;
  readonly saved: PersistedState<McpOffer>;
  readonly url: string;
}

export function mcpOffer({ hub: { policy, owner }, discovery, saved, url }: Needs): InstallPart {
  /** Made, but not yet taken by the Supervisor. */
  let token: string | undefined;
  const isValid = (tokenId?: string) => policy.tokens(owner).some(({ id }) => id === tokenId);
  const revoke = (tokenId?: string) => tokenId && isValid(tokenId) && policy.revokeToken(owner, tokenId);

  /** The old token goes last, so that the agent keeps its devices and grants. */
  function renewToken({ tokenId, uuid }: McpOffer): string {
    const made = policy.createToken(owner, AGENT);
    saved.write({ tokenId: made.id, uuid });
    revoke(tokenId);
    return made.token;
  }

  /** Home Assistant then removes its integration. */
  async function withdraw({ uuid }: McpOffer, kept: McpOffer): Promise<void> {
    if (uuid) await discovery.withdraw(uuid);
    saved.write(kept);
  }

  return {
    name: "the offer to Home Assistant's MCP client",
    async install() {
      const offer = saved.read() ?? {};
      // An owner has revoked it, and a new token would undo that.
      if (offer.tokenId && !isValid(offer.tokenId)) return withdraw(offer, { tokenId: offer.tokenId });
      if (offer.url === url) return;
      token ??= renewToken(offer);
      const uuid = await discovery.offer("mcp", { url, token });
      saved.write({ ...saved.read(), uuid, url });
      token = undefined;
    },
    async remove() {
      const offer = saved.read() ?? {};
      token = undefined;
      revoke(offer.tokenId);
      await withdraw(offer, {});
    },
  };
}
