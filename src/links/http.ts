/** Asks Home Assistant and the Supervisor. `fetch` would load a second HTTP client, which takes 8 MB. */
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { dialUrl, requestOn } from "./tcp.ts";

export interface Asking {
  readonly method?: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly signal: AbortSignal;
}

/** It follows no redirect. Once `signal` has ended it, it throws the signal's reason. */
export async function askHttp(address: string, { method = "GET", headers, body = "", signal }: Asking) {
  signal.throwIfAborted();
  const url = new URL(address);
  const all = { host: url.host, ...headers };
  const request = requestOn(dialUrl(url), url, method, all, Buffer.byteLength(body));
  const abort = () => request.destroy(signal.reason);
  signal.addEventListener("abort", abort);
  try {
    // An error after the answer has begun is thrown by the reading of its body.
    const [response] = (await once(request.on("error", () => {}).end(body), "response")) as [IncomingMessage];
    const { statusCode: status = 0, statusMessage: statusText = "" } = response;
    return { status, statusText, ok: status >= 200 && status < 300, text: await text(response) };
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    signal.removeEventListener("abort", abort);
    request.destroy();
  }
}
