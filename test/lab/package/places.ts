/** Where `prepare.ts` leaves things for the tests. */
import { join } from "node:path";

const { ATTEST_HUB_LAB, ATTEST_HUB_PACKAGES, PATH } = process.env;
if (!ATTEST_HUB_LAB || !ATTEST_HUB_PACKAGES) throw new Error("Run this through `npm run test:package`.");

export const CHECKOUT = join(import.meta.dirname, "../../..");
export const PACKAGES = ATTEST_HUB_PACKAGES;
export const IMAGE = join(PACKAGES, "image");
export const INSTALLS = { tarball: join(PACKAGES, "from-tarball/hub"), git: join(PACKAGES, "from-git/hub") };

/** Stands in for the Node of the base images. */
export const NODE = join(ATTEST_HUB_LAB, "node");
/** Without the checkout's own tools, which npm puts there and a user does not have. */
export const NODE_PATH = [
  join(NODE, "bin"),
  ...PATH.split(":").filter((one) => !one.includes("node_modules")),
].join(":");
