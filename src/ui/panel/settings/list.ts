/** The first page of Settings: the switch for auto-retry, and a row for each of the other pages. */
import * as mdi from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { hasWordLists } from "../../../model/languages.ts";
import type { Screen } from "../../screen.ts";
import { card, type Page } from "../page.ts";
import { hrefOf } from "../routes.ts";
import { listRow } from "../rows.ts";
import { createAutoRetry } from "./auto-retry.ts";
import { isAltered } from "./ledger.ts";

interface Entry {
  readonly page: string;
  readonly icon: string;
  /** Where it leads, if not to a page of Settings. */
  readonly path?: string;
  /** The key of its title, if that is not `panel.PAGE.title`. */
  readonly title?: string;
  readonly forAdults?: true;
  /** The key of what is amiss there. It takes the place of the description. */
  amiss?(screen: Screen): string | false | undefined;
}

const GROUPS: readonly { readonly title?: string; readonly entries: readonly Entry[] }[] = [
  {
    entries: [
      { page: "alerts", icon: mdi.mdiBellOutline, title: "panel.important.title" },
      { page: "approval", icon: mdi.mdiShieldAccountOutline, title: "panel.policy.title" },
      { page: "watching", icon: mdi.mdiEyeOutline, amiss: ({ house }) => house.status?.paused && "paused" },
    ],
  },
  {
    entries: [
      { page: "people", icon: mdi.mdiAccountMultipleOutline },
      { page: "tokens", icon: mdi.mdiKeyOutline },
    ],
  },
  {
    entries: [
      {
        page: "connections",
        icon: mdi.mdiLan,
        forAdults: true,
        amiss: ({ house }) => house.status?.connections.some(({ connected }) => !connected) && "away",
      },
      { page: "data", icon: mdi.mdiDatabaseOutline },
      { page: "setup", icon: mdi.mdiFlagOutline, path: "home/setup" },
      { page: "removal", icon: mdi.mdiDeleteOutline },
    ],
  },
  {
    title: "panel.settings.advanced",
    entries: [
      { page: "agents", icon: mdi.mdiRobotOutline },
      { page: "tasks", icon: mdi.mdiClipboardCheckOutline, forAdults: true },
      {
        page: "drivers",
        icon: mdi.mdiPuzzleOutline,
        forAdults: true,
        amiss: ({ house }) => !!house.status?.drivers_waiting && "driver",
      },
      {
        page: "ledger",
        icon: mdi.mdiBookLockOutline,
        amiss: (screen) => (isAltered(screen) ? "damaged" : !!screen.house.status?.restored_at && "restored"),
      },
      { page: "changes", icon: mdi.mdiHistory },
    ],
  },
];

export function settingsPage(screen: Screen): Page {
  const { say, isOwner } = screen;
  const autoRetry = isOwner ? createAutoRetry(screen) : undefined;

  function row({ page, icon, path, title, amiss }: Entry): TemplateResult {
    const problem = amiss?.(screen);
    return listRow({
      name: say(title ?? `panel.${page}.title`),
      detail: say(problem ? `panel.settings.amiss.${problem}` : `panel.settings.about.${page}`),
      icon,
      tone: problem ? "doubt" : "busy",
      href: hrefOf(path ?? `settings/${page}`),
    });
  }

  function group({ title, entries }: (typeof GROUPS)[number]): unknown {
    const shown = entries.filter(({ forAdults }) => isOwner || forAdults);
    return shown.length > 0 ? card(title ? say(title) : "", shown.map(row)) : nothing;
  }

  return {
    render: () => html`<div class="narrow stack settings">
      ${autoRetry ? card("", autoRetry.summary()) : html`<p class="intro soft">${say("panel.settings.owners_only")}</p>`}
      ${GROUPS.map(group)}
      ${hasWordLists(screen.t.locale) ? nothing : html`<p class="intro soft">${say("panel.translated.note")}</p>`}
    </div>`,
  };
}
