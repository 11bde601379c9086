import { oneAtATime } from "../../../lib/waiting.ts";
import type { Screen } from "../../screen.ts";
import { fetched } from "../page.ts";

/**
 * Something that is saved whole, and changed a tick at a time. Each tick shows at once. It is then made on what the hub
 * has when its turn comes, so it undoes neither the tick before it nor a change from another screen.
 */
export function edited<T>(screen: Screen, route: string) {
  const data = fetched<T>(screen, route);
  const inTurn = oneAtATime();
  const unsaved = new Set<(value: T) => T>();

  return {
    ...{ reload: data.reload, change: data.change },
    show: (render: (value: T) => unknown) =>
      data.show((value) => render([...unsaved].reduce((changed, apply) => apply(changed), value))),

    /** Applying it twice must come to the same as applying it once. Returns whether it was saved. */
    edit(apply: (value: T) => T, save: (changed: T) => Promise<unknown>): Promise<boolean> {
      unsaved.add(apply);
      screen.requestUpdate();
      return inTurn(async () => {
        const isSaved = await screen.act(screen.house.call<T>(route).then(apply).then(save));
        await data.reload();
        unsaved.delete(apply);
        screen.requestUpdate();
        return isSaved;
      });
    },
  };
}
