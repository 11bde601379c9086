/** Commands need no Wyoming port, so one that is taken is a problem to report and to try again. */
import type { AddressInfo, Server } from "node:net";
import { messageOf } from "../../lib/errors.ts";
import { type Address, listen } from "../../links/listen.ts";
import type { Problems } from "../../model/problems.ts";

const RETRY_MS = 2000;
const PROBLEM = { code: "port", subject: "wyoming" } as const;

/** Resolves once the first try is over, with the URL if that worked. `opened` is called whenever a try works. */
export async function openPort(
  server: Server,
  address: Address,
  problems: Problems,
  opened: (port: number) => void,
) {
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function attempt(): Promise<string | undefined> {
    try {
      const url = await listen(server, "tcp", address, "wyoming");
      if (isStopped) return void server.close();
      problems.clear(PROBLEM);
      opened((server.address() as AddressInfo).port);
      return url;
    } catch (error) {
      problems.raise({ ...PROBLEM, detail: messageOf(Object(error).cause ?? error) });
      if (!isStopped) timer = setTimeout(attempt, RETRY_MS);
      return undefined;
    }
  }

  return {
    url: await attempt(),
    stop(): void {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}
