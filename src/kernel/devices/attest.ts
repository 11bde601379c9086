/** The only way to mint `attested` (P1). The import rules keep it inside the kernel. */
import type { Attested } from "../../model/provenance.ts";

export function attest<T extends object>(seen: T): Attested<T> {
  return { ...seen, provenance: "attested" } as Attested<T>;
}
