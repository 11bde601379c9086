/** Read by an attestor; said or inferred; generated. */
export type Provenance = "attested" | "believed" | "synthesized";

declare const minted: unique symbol;

/** The brand is not exported, so only `attest` in the kernel makes one (P1). */
export type Attested<T> = T & { readonly provenance: "attested"; readonly [minted]: true };

/** Whatever is derived from untrusted sources carries all of them. Nothing takes one away (P6). */
export function inheritUntrusted(...sources: readonly (readonly string[] | undefined)[]): string[] {
  return [...new Set(sources.flatMap((list) => list ?? []))];
}
