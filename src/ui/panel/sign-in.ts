/** Signing in outside ingress: through Home Assistant's own login, or with a token. */
import { html, nothing } from "lit";
import { query } from "../link.ts";
import type { Screen } from "../screen.ts";
import { card, fetched, onSubmit, type Page } from "./page.ts";

const STATE_KEY = "attest-hub-login";

const ownUrl = () => location.origin + location.pathname;

function goToLogin(homeAssistant: string): void {
  const state = crypto.getRandomValues(new Uint32Array(4)).join("-");
  sessionStorage.setItem(STATE_KEY, state);
  const url = new URL(`${homeAssistant}/auth/authorize`);
  // To the hub, Home Assistant may be on this very machine. To a browser elsewhere, it is where the hub is.
  if (/^(localhost|127\..*|\[::1\])$/.test(url.hostname)) url.hostname = location.hostname;
  url.search = query({ response_type: "code", client_id: ownUrl(), redirect_uri: ownUrl(), state });
  location.assign(url);
}

/** Finishes a login that this very tab began, if the page was opened by its return. */
export function finishLogin(screen: Screen): Promise<unknown> | undefined {
  const params = new URLSearchParams(location.search);
  const [code, expected] = [params.get("code"), sessionStorage.getItem(STATE_KEY)];
  if (!code) return undefined;
  sessionStorage.removeItem(STATE_KEY);
  history.replaceState(null, "", ownUrl());
  if (!expected || params.get("state") !== expected) return undefined;
  return screen
    .act(screen.house.call("POST sign-in", { code, client_id: ownUrl() }))
    .then(screen.house.reconnect);
}

export function signInPage(screen: Screen): Page {
  const { house, say } = screen;
  const ways = fetched<{ home_assistant: string | null }>(screen, "GET sign-in");

  async function submit(fields: FormData): Promise<void> {
    if (await screen.act(house.call("POST sign-in", { token: fields.get("token") }))) house.reconnect();
  }

  return {
    render() {
      const url = ways.value?.home_assistant;
      return html`<div class="narrow">${card(
        say("panel.sign_in.title"),
        html`${url ? html`<div class="controls"><button class="button primary" @click=${() => goToLogin(url)}>${say("panel.sign_in.home_assistant")}</button></div>` : nothing}
          <p class="help soft">${say("panel.sign_in.token_help")}</p>
          <form class="controls fields" @submit=${onSubmit(submit)}>
            <input name="token" type="password" required autocomplete="current-password" aria-label=${say("panel.sign_in.token")} placeholder=${say("panel.sign_in.token")} />
            <button class="button small">${say("panel.sign_in.submit")}</button>
          </form>`,
      )}</div>`;
    },
  };
}
