/** One call of a UPnP action. */
import { messageOf } from "../../lib/errors.ts";
import { type LanClient, LanError, type LanReply } from "../../links/lan.ts";
import { type Service, wholeNumberOf } from "./description.ts";
import { all, displayText, escapeXml, parseXml, textOf } from "./xml.ts";

export const QUERY_MS = 3000;

export type Arguments = Readonly<Record<string, string | number>>;

export type Answer =
  | { readonly result: "answered"; readonly values: unknown }
  | {
      /** Only `refused` and `unsent` are sure to have done nothing. */
      readonly result: "refused" | "unsent" | "silent" | "garbled";
      readonly detail: string;
    };

export function soapAnswerOf(action: string, { status, body }: Pick<LanReply, "status" | "body">): Answer {
  const [content] = all(parseXml(body), "Envelope", "Body");
  const [fault] = all(content, "Fault");
  if (fault !== undefined) {
    const [error] = all(fault, "detail", "UPnPError");
    const code = wholeNumberOf(textOf(error, "errorCode"));
    const words = displayText(textOf(error, "errorDescription") || textOf(fault, "faultstring"));
    const why = [code, words].filter(Boolean).join(" ") || "no reason given";
    return { result: "refused", detail: `it refused ${action} (${why})` };
  }
  const [values] = all(content, `${action}Response`);
  return status === 200 && values !== undefined
    ? { result: "answered", values }
    : { result: "garbled", detail: `its answer to ${action} made no sense (HTTP ${status})` };
}

/** It never rejects. Devices want the arguments in the standard's order. */
export async function callAction(
  ask: LanClient,
  service: Service,
  action: string,
  given: Arguments,
  ms = QUERY_MS,
): Promise<Answer> {
  const values = Object.entries(given).map(([name, value]) => `<${name}>${escapeXml(`${value}`)}</${name}>`);
  const body =
    '<?xml version="1.0" encoding="utf-8"?>' +
    '<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"' +
    ' s:encodingStyle="http://schemas.xmlsoap.org/soap/encoding/">' +
    `<s:Body><u:${action} xmlns:u="${service.type}">${values.join("")}</u:${action}></s:Body></s:Envelope>`;
  const headers = { "Content-Type": 'text/xml; charset="utf-8"', SOAPACTION: `"${service.type}#${action}"` };
  try {
    return soapAnswerOf(action, await ask({ url: service.control, method: "POST", headers, body, ms }));
  } catch (error) {
    const isUnsent = error instanceof LanError && error.unsent;
    return { result: isUnsent ? "unsent" : "silent", detail: messageOf(error) };
  }
}

export const valuesOf = (answer: Answer | undefined): unknown =>
  answer?.result === "answered" ? answer.values : undefined;
