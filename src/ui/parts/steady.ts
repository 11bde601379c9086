/**
 * A finger that is already on its way must not hit what has only just come under it. So a control in a list or a
 * dialog takes no pointer for a moment after it has appeared, moved or changed its meaning. A key goes to the control
 * that has the focus, wherever that is, and need not wait.
 */
import type { ReactiveController, ReactiveElement } from "lit";

const STEADY_MS = 700;

const CONTROLS =
  "li :is(.button, .switch, .dimmer), :is(.device, .finding) :is(.button, .switch), dialog:not(.question) .button";

/** Scrolling changes none of this. */
function placeOf(control: HTMLElement): string {
  let [x, y] = [0, 0];
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  return [x, y, control.textContent, control.getAttribute("aria-checked")].join();
}

export function keepSteady(host: ReactiveElement): void {
  const known = new WeakMap<Element, { place: string; timer: ReturnType<typeof setTimeout> }>();

  function look(): void {
    const controls = [...host.renderRoot.querySelectorAll<HTMLElement>(CONTROLS)];
    // All are measured before any is marked, so that the page is laid out once.
    for (const [control, place] of controls.map((one) => [one, placeOf(one)] as const)) {
      const before = known.get(control);
      if (before?.place === place) continue;
      clearTimeout(before?.timer);
      control.toggleAttribute("data-moved", true);
      known.set(control, {
        place,
        timer: setTimeout(() => control.removeAttribute("data-moved"), STEADY_MS),
      });
    }
  }

  const resizes = new ResizeObserver(look);
  const controller: ReactiveController = {
    hostConnected: () => resizes.observe(host),
    hostDisconnected: () => resizes.disconnect(),
    // A dialog is opened after the host's update.
    hostUpdated: () => queueMicrotask(look),
  };
  host.addController(controller);
}
