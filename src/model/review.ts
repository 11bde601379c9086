/** What an owner should look at among the devices. */
import type { Route } from "./device.ts";

export interface Listed {
  readonly device: string;
  readonly name: string;
  readonly kind: string;
  readonly area: string | null;
}

export interface Review {
  readonly unknown: readonly Listed[];
  /** Routine switches that may really work a door. `beside` is the guarded device on the same hardware. */
  readonly suspects: readonly (Listed & { readonly beside: string | null })[];
  /** Guarded devices, and who can command them without the hub. */
  readonly around: readonly (Listed & { readonly ways: NonNullable<Route["around"]> })[];
}

export const listed = ({ id, name, kind, area }: Route): Listed => ({
  device: id,
  name,
  kind,
  area: area?.name ?? null,
});
