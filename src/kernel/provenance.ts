/** Read by an attestor; said or inferred; generated. */
export type Provenance = "attested" | "believed" | "synthesized";

declare const minted: unique symbol;

/** The brand is not exported, and the import rule keeps `attest` inside the kernel (P1). */
export type Attested<T> = T & { readonly provenance: "attested"; readonly [minted]: true };

export function attest<T extends object>(seen: T): Attested<T> {
  return { ...seen, provenance: "attested" } as Attested<T>;
}

/** Whatever is derived from untrusted sources carries all of them. Nothing takes one away (P6). */
export function inheritUntrusted(...sources: readonly (readonly string[] | undefined)[]): string[] {
  return [...new Set(sources.flatMap((list) => list ?? []))];
}
