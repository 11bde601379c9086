/** Shows a token, or a link that holds one, the one time that it can be seen. */
import { html } from "lit";
import type { Screen } from "../../screen.ts";

/** One for each form, so that pressing again after an answer was lost gives the token that was made, and no other. */
export const requestId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Over plain http a page has no `navigator.clipboard`, but it may still copy what is selected. */
async function copy(box: HTMLTextAreaElement): Promise<boolean> {
  box.select();
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return false;
  }
}

export function showSecret(screen: Screen, title: string, help: string, secret: string): void {
  const { say } = screen;
  let told = "";

  async function pressed({ currentTarget }: Event): Promise<void> {
    const button = currentTarget as HTMLElement;
    const box = button.closest(".settings")?.querySelector("textarea") as HTMLTextAreaElement;
    const isCopied = await copy(box);
    if (isCopied) button.focus();
    told = say(isCopied ? "panel.tokens.copied" : "panel.tokens.copy_by_hand");
    screen.requestUpdate();
  }

  // The focus begins on Copy. On Close, a second Enter would lose the secret.
  screen.dialogs.show({
    title: () => title,
    body: () => html`<div class="settings">
      <p class="help">${help} ${say("panel.tokens.once")}</p>
      <div class="field"><textarea class="secret" readonly rows="4" spellcheck="false" aria-label=${title} .value=${secret}></textarea></div>
      <div class="foot"><span class="soft" role="status">${told}</span><button class="button small primary" autofocus @click=${pressed}>${say("panel.tokens.copy")}</button></div>
    </div>`,
  });
}
