/**
 * The image's health check, which the Supervisor's watchdog goes by. It is a program of its own, to load next to nothing.
 * It asks for the panel and not for /api/health, since a restart does not cure a full disk.
 */
import { readFileSync } from "node:fs";
import { get } from "node:http";

get(readFileSync(process.env.ATTEST_HUB_URL_FILE ?? "", "utf8"), ({ statusCode }) =>
  process.exit(statusCode === 200 ? 0 : 1),
);
