/** What can be told of a print before it is sent: whether the printer takes it, and how many pages it is. */
import type { TrustedHost } from "../../kernel/host.ts";
import type { Params } from "../../lib/json.ts";
import { paginate } from "../../lib/pages.ts";
import type { Value } from "../../model/device.ts";
import { Refusal } from "../../model/refusal.ts";

/** A text is sent as either. */
const TEXT_FORMATS = ["text/plain", "application/pdf"];

const refuse = (why: string) => new Refusal("bad_params", why);

/** Gives the parameters with a text's pages counted. A printer that lists no formats decides for itself. */
function checkPrint(params: Params, { document_formats: taken }: Value): Params {
  const { text, document, format } = params;
  if (typeof text !== "string" && !(document && format))
    throw refuse("print needs a text, or a document and its format");
  const formats = typeof text === "string" ? TEXT_FORMATS : [String(format)];
  if (Array.isArray(taken) && !formats.some((one) => taken.includes(one)))
    throw refuse(
      `this printer does not take ${formats.join(" or ")} (it takes ${taken.join(", ") || "none"})`,
    );
  if (typeof text !== "string") return params;
  if (text.trim() === "") throw refuse("the text is blank");
  return { ...params, pages: paginate(text).length };
}

/** A document whose pages could not be counted may have any number. */
const pagesOf = ({ pages, copies }: Params): number => Number(pages ?? Infinity) * Number(copies ?? 1);

export function measurePrints({ measureWith }: Pick<TrustedHost, "measureWith">): void {
  measureWith("print", (given, value) => {
    const params = checkPrint(given, value);
    return { params, size: pagesOf(params) };
  });
}
