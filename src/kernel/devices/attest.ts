/** The only way to mint `attested` (P1). The import rules keep it inside the kernel. */
import { extended } from "../../lib/json.ts";
import type { Attested } from "../../model/provenance.ts";

export function attest<T extends object>(seen: T): Attested<T> {
  return extended(seen, { provenance: "attested" }) as Attested<T>;
}
