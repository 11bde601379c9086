/** Keeps literal echoes of credentials from a tool, and from whoever reads its runs. */

/** What a tool sees in a credential's place. */
const MARK = "[credential]";

export type Secrets = ReturnType<typeof secretsOf>;

function formsOf(credential: string): string[] {
  const whole = credential.trim();
  // The token of "Bearer x", and the value of a cookie.
  const parts = [whole, whole.replace(/^\S+\s+/, ""), whole.replace(/^[\w-]+=(?=[^=]{4})/, "")];
  return parts.filter(Boolean).flatMap((part) => {
    const inJson = JSON.stringify(part).slice(1, -1);
    return [part, inJson, inJson.replaceAll("/", "\\/"), encodeURIComponent(part)];
  });
}

export function secretsOf(credentials: readonly string[]) {
  const forms = [...new Set(credentials.flatMap(formsOf))].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(forms.map((form) => form.replace(/[^\w\s]/g, "\\$&")).join("|"), "g");
  const scrub = (text: string): string => (forms.length > 0 ? text.replace(pattern, MARK) : text);
  return {
    scrub,
    scrubBytes: (bytes: Buffer): Buffer => Buffer.from(scrub(bytes.toString("latin1")), "latin1"),
    /** Whether this holds a credential, or would have if it had not been scrubbed. */
    isIn: (text: string): boolean => forms.length > 0 && scrub(text).includes(MARK),
  };
}
