/** Modal dialogs. Each has an entry in the browser's history, so that Back closes it and stays on the page. */
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Screen } from "../screen.ts";
import { DOUBLE_TAP_MS } from "./actions.ts";
import { ICONS, icon } from "./icons.ts";

export interface Dialog {
  title(): string;
  /** Drawn anew with the screen. */
  body(close: () => void): unknown;
  /** However it was closed. */
  closed?(): void;
}

export interface Question {
  readonly title: string;
  /** What will come of it. */
  readonly text?: string;
  /** The word on the button that agrees, such as "Unlock". */
  readonly action: string;
  readonly danger?: boolean;
}

interface Shown extends Dialog {
  readonly screen: Screen;
  readonly isQuestion: boolean;
  /** Until then, a tap on it is the second half of the double tap that opened it. */
  isSteady: boolean;
  close(): void;
}

/** Of every screen on the page, since they share one history. The topmost is last. */
let stack: readonly Shown[] = [];
let isGoingBack = false;
const waiting: (() => void)[] = [];
/** One that Escape has closed is drawn until its `close` event comes, and must not open again. */
const opened = new WeakSet<Element>();

const entries = (): number => history.state?.attestDialogs ?? 0;

function matchHistory(): void {
  if (isGoingBack) return;
  for (let depth = entries(); depth < stack.length; depth++)
    history.pushState({ attestDialogs: depth + 1 }, "");
  isGoingBack = entries() > stack.length;
  if (isGoingBack) history.go(stack.length - entries());
  else for (const run of waiting.splice(0)) run();
}

/** Going back takes a moment, and would undo a change of address that was made meanwhile. */
function afterHistory(run: () => void): void {
  waiting.push(run);
  queueMicrotask(matchHistory);
}

/** Runs once the page's own entry is the current one again. */
export function afterDialogs(run: () => void): void {
  afterHistory(() => (stack.length > 0 ? waiting.push(() => afterDialogs(run)) : run()));
}

function onPopState(): void {
  if (!isGoingBack) for (const shown of stack.slice(entries())) shown.close();
  isGoingBack = false;
  matchHistory();
}

/** The second half of a double tap would land on whatever the dialog covered. */
function ignoreSecondTap(): void {
  function ignore(event: MouseEvent): void {
    if (event.detail < 2) return;
    event.stopPropagation();
    event.preventDefault();
  }
  addEventListener("click", ignore, { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP_MS) });
}

function onClick(shown: Shown, event: MouseEvent): void {
  if (event.target === event.currentTarget && shown.isSteady) shown.close();
  // The page that a link leads to takes the dialog's place in the history.
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  for (const one of stack) one.close();
  afterHistory(() => location.assign(link.href));
}

export function createDialogs(screen: Screen) {
  const own = () => stack.filter((shown) => shown.screen === screen);

  function show(dialog: Dialog, isQuestion = false): Shown {
    const shown: Shown = {
      ...dialog,
      screen,
      isQuestion,
      isSteady: false,
      close() {
        if (!stack.includes(shown)) return;
        // Closing it, and not only removing it, gives the focus back.
        screen.renderRoot.querySelectorAll("dialog")[own().indexOf(shown)]?.close();
        stack = stack.filter((other) => other !== shown);
        ignoreSecondTap();
        dialog.closed?.();
        queueMicrotask(matchHistory);
        screen.requestUpdate();
      },
    };
    stack = [...stack, shown];
    addEventListener("popstate", onPopState);
    queueMicrotask(matchHistory);
    screen.requestUpdate();
    setTimeout(() => {
      shown.isSteady = true;
      screen.requestUpdate();
    }, DOUBLE_TAP_MS);
    return shown;
  }

  function confirm({ title, text, action, danger }: Question): Promise<boolean> {
    return new Promise((resolve) => {
      let isAgreed = false;
      function answer(agrees: boolean): void {
        if (!shown.isSteady) return;
        isAgreed = agrees;
        shown.close();
      }
      const button = (style: string, label: string, agrees: boolean) =>
        html`<button class="button ${style}" aria-disabled=${!shown.isSteady} @click=${() => answer(agrees)}>${label}</button>`;
      const body = () => html`${text ? html`<p class="text wrap">${text}</p>` : nothing}
        <div class="controls">${button("", screen.say("ui.cancel"), false)}${button(danger ? "danger" : "primary", action, true)}</div>`;
      const shown = show(
        { title: () => title, body, closed: () => afterHistory(() => resolve(isAgreed)) },
        true,
      );
    });
  }

  function draw(shown: Shown, index: number): TemplateResult {
    const { isQuestion, close } = shown;
    return html`<dialog class=${isQuestion ? "question" : ""} role=${isQuestion ? "alertdialog" : nothing} aria-labelledby="dialog-${index}"
      @close=${close} @click=${(event: MouseEvent) => onClick(shown, event)}>
      <header role="none">
        ${isQuestion ? nothing : html`<button class="round" aria-label=${screen.say("ui.close")} @click=${close}>${icon(ICONS.close)}</button>`}
        <h2 id="dialog-${index}">${shown.title()}</h2>
      </header>
      <div class="body" tabindex=${isQuestion ? nothing : 0}>${shown.body(close)}${shown === stack.at(-1) && !isQuestion ? screen.problemBar() : nothing}</div>
    </dialog>`;
  }

  return {
    /** Returns what closes it. */
    show: (dialog: Dialog): (() => void) => show(dialog).close,
    confirm,
    get isOpen(): boolean {
      return own().length > 0;
    },
    closeAll(): void {
      for (const shown of own()) shown.close();
    },
    render: () => repeat(own(), (shown) => shown, draw),
    /** Only `showModal` traps the focus, and no attribute does that. */
    sync(): void {
      if (!screen.isConnected) return;
      for (const dialog of screen.renderRoot.querySelectorAll("dialog")) {
        if (!opened.has(dialog)) dialog.showModal();
        opened.add(dialog);
      }
    },
  };
}
