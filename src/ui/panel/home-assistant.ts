import type { Screen } from "../screen.ts";
import { isFramed } from "./frame.ts";
import { fetched } from "./page.ts";

/** Returns what gives the address of a page of Home Assistant's, or nothing if there is none to go to. */
export function createHomeAssistantLinks(screen: Screen): (path: string) => string | undefined {
  if (isFramed) return (path) => `/${path}`;
  const ways = fetched<{ home_assistant: string | null }>(screen, "GET sign-in");
  return (path) => {
    if (!ways.value?.home_assistant) return undefined;
    const url = new URL(`${ways.value.home_assistant}/${path}`);
    // To the hub, Home Assistant may be on this very machine. To a browser elsewhere, it is where the hub is.
    if (/^(localhost|127\..*|\[::1\])$/.test(url.hostname)) url.hostname = location.hostname;
    return url.href;
  };
}
