/** Signing in outside ingress: through Home Assistant's own login, or with a token. */
import { html, nothing } from "lit";
import { query } from "../link.ts";
import type { Screen } from "../screen.ts";
import { createHomeAssistantLinks } from "./home-assistant.ts";
import { onSubmit, type Page } from "./page.ts";
import { field } from "./rows.ts";

const STATE_KEY = "attest-hub-login";
/** The page that was asked for, to come back to. */
const PAGE_KEY = "attest-hub-page";

const ownUrl = () => location.origin + location.pathname;

function goToLogin(authorize: string): void {
  const state = crypto.getRandomValues(new Uint32Array(4)).join("-");
  sessionStorage.setItem(STATE_KEY, state);
  sessionStorage.setItem(PAGE_KEY, location.hash);
  const params = query({ response_type: "code", client_id: ownUrl(), redirect_uri: ownUrl(), state });
  location.assign(`${authorize}?${params}`);
}

/** Finishes a login that this very tab began, if the page was opened by its return. */
export function finishLogin(screen: Screen): Promise<unknown> | undefined {
  const params = new URLSearchParams(location.search);
  const [code, expected] = [params.get("code"), sessionStorage.getItem(STATE_KEY)];
  if (!code) return undefined;
  sessionStorage.removeItem(STATE_KEY);
  history.replaceState(null, "", ownUrl() + (sessionStorage.getItem(PAGE_KEY) ?? ""));
  if (!expected || params.get("state") !== expected) return undefined;
  return screen
    .act(screen.house.call("POST sign-in", { code, client_id: ownUrl() }))
    .then(screen.house.reconnect);
}

export function signInPage(screen: Screen): Page {
  const { house, say } = screen;
  const inHomeAssistant = createHomeAssistantLinks(screen);

  async function submit(fields: FormData): Promise<void> {
    if (await screen.act(house.call("POST sign-in", { token: String(fields.get("token")).trim() })))
      house.reconnect();
  }

  return {
    render() {
      const url = inHomeAssistant("auth/authorize");
      const token = html`<input name="token" type="password" required autocomplete="current-password" />`;
      return html`<section class="card welcome">
        <img src="icon.svg" alt="" width="56" height="56" />
        <h2>Attest Hub</h2>
        ${url ? html`<div class="controls"><button class="button primary" @click=${() => goToLogin(url)}>${say("panel.sign_in.home_assistant")}</button></div>` : nothing}
        <form @submit=${onSubmit(submit)}>
          ${field(say("panel.sign_in.token"), token, say("panel.sign_in.token_help"))}
          <div class="controls"><button class="button ${url ? "" : "primary"}">${say("panel.sign_in.submit")}</button></div>
        </form>
      </section>`;
    },
  };
}
