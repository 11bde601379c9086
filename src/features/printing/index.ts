/** Checks a print and counts its pages. A hub without this feature refuses to print. */
export { measurePrints } from "./measure.ts";
