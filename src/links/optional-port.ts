/** A port that commands do not need. If it is taken, that is a problem to report and to try again. */
import type { AddressInfo, Server } from "node:net";
import { messageOf } from "../lib/errors.ts";
import type { Problem, Problems } from "../model/problems.ts";
import { listen } from "./listen.ts";

const RETRY_MS = 2000;

interface Needs {
  readonly host: string;
  /** The first of these that is free is taken. */
  readonly ports: readonly number[];
  /** Its subject is the section of the options that sets the address. */
  readonly problem: Omit<Problem, "detail">;
  readonly problems: Problems;
  opened(port: number, url: string): void;
}

export type OptionalPort = Awaited<ReturnType<typeof openPort>>;

/** Resolves once the first try is over, with the URL if that worked. */
export async function openPort(server: Server, scheme: string, needs: Needs) {
  const { host, ports, problem, problems, opened } = needs;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  async function attempt(): Promise<string | undefined> {
    let failure: unknown;
    for (const port of ports) {
      const url = await listen(server, scheme, { host, port }, problem.subject).catch((error) => {
        failure ??= error.cause;
      });
      if (isStopped) return void server.close();
      if (!url) continue;
      problems.clear(problem);
      opened((server.address() as AddressInfo).port, url);
      return url;
    }
    problems.raise({ ...problem, detail: messageOf(failure) });
    timer = setTimeout(attempt, RETRY_MS);
    return undefined;
  }

  return {
    url: await attempt(),
    stop(): void {
      isStopped = true;
      clearTimeout(timer);
      server.close();
    },
  };
}
