/** Two taps closer together than this are one. */
export const DOUBLE_TAP_MS = 500;

const latest = new WeakMap<Element, { what: string; isBusy: boolean; isFresh: boolean }>();

/**
 * A listener for a button or a form that ignores it while `run` is under way. The hub often answers between the halves
 * of a double tap, so it also ignores the same thing (`what`) for a moment.
 */
export const once =
  <E extends Event>(run: (event: E) => unknown, what = "") =>
  async (event: E): Promise<void> => {
    const element = event.currentTarget as Element;
    const before = latest.get(element);
    if (before && (before.isBusy || (before.isFresh && before.what === what))) return;
    const own = { what, isBusy: true, isFresh: true };
    latest.set(element, own);
    // A button that is `disabled` would lose the focus.
    const button = event instanceof SubmitEvent ? event.submitter : element;
    button?.setAttribute("aria-disabled", "true");
    const moment = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    try {
      await run(event);
    } finally {
      own.isBusy = false;
      await moment;
      own.isFresh = false;
      if (latest.get(element) === own) button?.removeAttribute("aria-disabled");
    }
  };
