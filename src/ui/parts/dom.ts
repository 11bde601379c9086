import { repeat } from "lit/directives/repeat.js";

/** Each row keeps its own elements, and so its focus, when the list changes. */
export const repeatById = <T extends { id: string }>(items: readonly T[], row: (item: T) => unknown) =>
  repeat(items, ({ id }) => id, row);

/** Lets a button stand in for the hidden file field that follows it. */
export const openFilePicker = ({ currentTarget }: Event): void =>
  ((currentTarget as Element).nextElementSibling as HTMLElement).click();
