/** Requests to one printer, and what its statuses mean. */
import type { LanClient } from "../../links/lan.ts";
import { type Attributes, decodeIpp, encodeIpp, type IppReply } from "./codec.ts";

/** The user name never changes, because some printers list only the jobs of the user who asks. */
const USER = "attest-hub";
const BAD_REQUEST = 0x0400;
export const NOT_POSSIBLE = 0x0404;
export const NOT_FOUND = 0x0406;
const VERSION_NOT_SUPPORTED = 0x0503;

const NEEDS_PASSWORD = "it asks for a password";
const FORBIDS = "it does not allow the hub to do that";
const TOO_LARGE = "the document is too large for it";
const NOT_TAKING = "it is not taking jobs";
const NO_PRINTER = "there is no printer at that address";

/** Statuses which say that a request was not carried out (RFC 8011, appendix B). So does every other 0x04xx. */
const REFUSALS = new Map([
  [0x0401, FORBIDS],
  [0x0402, NEEDS_PASSWORD],
  [0x0403, FORBIDS],
  [NOT_FOUND, NO_PRINTER],
  [0x0408, TOO_LARGE],
  [0x040a, "it does not take that format"],
  [0x040b, "it does not take that format or that many copies"],
  [0x0411, "it cannot read the document"],
  [0x0418, "the document needs a password"],
  [0x0501, "it does not offer that"],
  [0x0502, NOT_TAKING],
  [VERSION_NOT_SUPPORTED, "it speaks another version of IPP"],
  [0x0506, NOT_TAKING],
  [0x0507, "it is busy"],
  [0x050a, NOT_TAKING],
  [0x050b, "its queue is full"],
]);

const HTTP_REFUSALS = new Map([
  [401, NEEDS_PASSWORD],
  [403, FORBIDS],
  [404, NO_PRINTER],
  [405, NO_PRINTER],
  [413, TOO_LARGE],
  [426, "it takes only encrypted connections"],
]);

/** The printer's web server turned the request away. */
export class TurnedAway extends Error {}

const hex = (status: number) => `0x${status.toString(16).padStart(4, "0")}`;

export const isSuccess = ({ status }: IppReply): boolean => status <= 0xff;

export const refusalOf = ({ status }: IppReply): string | undefined =>
  REFUSALS.get(status) ?? (status >> 8 === 4 ? `it refused the request (IPP ${hex(status)})` : undefined);

export const troubleOf = (reply: IppReply): string =>
  refusalOf(reply) ?? `it reported an error (IPP ${hex(reply.status)})`;

export interface IppRequest {
  readonly operation: string;
  readonly attributes: Attributes;
  readonly job?: Attributes;
  readonly data?: Buffer;
  readonly ms?: number;
}

export type Client = ReturnType<typeof clientOf>;

export interface IppEndpoint {
  readonly url: URL;
  version: "2.0" | "1.1";
}

/** The port is always spelt out, since IPP's default is not HTTP's. */
function uriOf({ protocol, hostname, port, pathname, search }: URL): string {
  const [scheme, usualPort] = protocol === "https:" ? ["ipps", 443] : ["ipp", 80];
  return `${scheme}://${hostname}:${port || usualPort}${pathname}${search}`;
}

export function clientOf(endpoint: IppEndpoint, ask: LanClient) {
  const { url } = endpoint;

  /** Sends it once, in the version that reads have shown to work. */
  async function post({ operation, attributes, job, data, ms }: IppRequest, version = endpoint.version) {
    const body = await encodeIpp({
      version,
      operation,
      // Printers insist on this order.
      "operation-attributes-tag": {
        "attributes-charset": "utf-8",
        "attributes-natural-language": "en",
        "printer-uri": uriOf(url),
        ...("job-id" in attributes && { "job-id": attributes["job-id"] }),
        "requesting-user-name": USER,
        ...attributes,
      },
      "job-attributes-tag": job,
      data,
    });
    const headers = { "content-type": "application/ipp" };
    const reply = await ask({ url, method: "POST", headers, body, ms });
    const refusal = HTTP_REFUSALS.get(reply.status);
    if (refusal) throw new TurnedAway(refusal);
    if (reply.status !== 200) throw new Error(`it answered HTTP ${reply.status}`);
    return decodeIpp(reply.body);
  }

  /** For what is safe to ask twice. */
  async function read(request: IppRequest): Promise<IppReply> {
    const reply = await post(request);
    // Some old printers call a version that they do not know a bad request.
    if (endpoint.version === "1.1" || ![VERSION_NOT_SUPPORTED, BAD_REQUEST].includes(reply.status))
      return reply;
    const older = await post(request, "1.1");
    if (isSuccess(older)) endpoint.version = "1.1";
    return older;
  }

  return { post, read };
}
