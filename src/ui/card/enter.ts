/** How the card reaches the hub as the user who is looking at it. */
import type { Reach } from "../../api/home-assistant/card.ts";
import { type ApiAccess, send } from "../link.ts";
import type { Hass } from "./hass.ts";

/** Put in front of this script by the hub that registers it. A dashboard cannot change where a user's token goes. */
declare const ATTEST_HUB: Reach;

async function throughIngress(hass: Hass, slug: string): Promise<ApiAccess> {
  // Older releases of Home Assistant have only the general command.
  const ask = <T>(name: string, endpoint: string, method: string) =>
    hass.callWS<T>({ type: `supervisor/ingress/${name}`, slug }).catch((error) => {
      if (error?.code !== "unknown_command") throw error;
      return hass.callWS<T>({ type: "supervisor/api", endpoint, method });
    });
  const [{ session }, { ingress_url }] = await Promise.all([
    ask<{ session: string }>("session", "/ingress/session", "post"),
    ask<{ ingress_url: string }>("info", `/addons/${slug}/info`, "get"),
  ]);
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore exists only on HTTPS, which most homes lack.
  document.cookie = `ingress_session=${session};path=/api/hassio_ingress/;SameSite=Strict${location.protocol === "https:" ? ";Secure" : ""}`;
  return { base: ingress_url.replace(/\/*$/, "/"), headers: { "x-attest-hub": "card" } };
}

async function withToken(hass: Hass, url: string): Promise<ApiAccess> {
  const open = { base: `${url}/`, headers: {} };
  // Whatever else may answer on that port must not be given the token.
  if (!("home_assistant" in (await (await send(open, "GET sign-in")).json())))
    throw new Error(`${url} is no hub`);
  if (hass.auth.expired) await hass.auth.refreshAccessToken();
  const { token } = await (
    await send(open, "POST sessions", { home_assistant_token: hass.auth.accessToken })
  ).json();
  return { ...open, headers: { authorization: `Bearer ${token}` } };
}

const urlOf = (reach: Exclude<Reach, { slug: string }>) =>
  "url" in reach ? reach.url : `http://${location.hostname}:${reach.port}`;

export const enter = (hass: Hass): Promise<ApiAccess> =>
  "slug" in ATTEST_HUB ? throughIngress(hass, ATTEST_HUB.slug) : withToken(hass, urlOf(ATTEST_HUB));

/** Where the hub's files are, also for a user whom it does not let in. */
export const baseOf = async (hass: Hass): Promise<string> =>
  "slug" in ATTEST_HUB ? (await throughIngress(hass, ATTEST_HUB.slug)).base : `${urlOf(ATTEST_HUB)}/`;
