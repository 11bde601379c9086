/** Under ingress the panel is a frame in Home Assistant's own page, and takes its theme and language from there. */

/** Null unless the page around it has the same origin. */
const host = globalThis.frameElement?.ownerDocument.documentElement;

export const isFramed = host !== undefined;

export const preferredLanguage = (): string => host?.lang || navigator.language;

function copyTheme(from: HTMLElement): void {
  const theirs = getComputedStyle(from);
  const { style } = document.documentElement;
  const [root] = document.styleSheets[0]?.cssRules ?? [];
  for (const name of (root as CSSStyleRule | undefined)?.style ?? []) {
    if (name.startsWith("--")) style.setProperty(name, theirs.getPropertyValue(name));
  }
  style.colorScheme = from.querySelector<HTMLMetaElement>("meta[name=color-scheme]")?.content ?? "";
}

export function followHost(changed: () => void): void {
  if (!host) return;
  copyTheme(host);
  new MutationObserver(() => {
    copyTheme(host);
    changed();
  }).observe(host, { attributeFilter: ["style", "lang"] });
}
