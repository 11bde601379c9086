import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { messageOf } from "../lib/errors.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Where a server on this machine is reached, even if it listens on every interface. */
export function localUrl(scheme: string, { host, port }: Address): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `${scheme}://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

/** Returns its URL. `option` is the section of the options that sets the address. */
export async function listen(server: Server, scheme: string, { host, port }: Address, option: string) {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Error(
      `Cannot listen on ${host}:${port} (${messageOf(error)}). Check ${option}.host and ${option}.port.`,
      { cause: error },
    );
  }
  return localUrl(scheme, { host, port: (server.address() as AddressInfo).port });
}
