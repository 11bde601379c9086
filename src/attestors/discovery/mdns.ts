/** mDNS without bonjour-service's browser, whose list is unbounded and which misses a change of address. */
import type { RemoteInfo, Socket } from "node:dgram";
import { EventEmitter } from "node:events";
import { Bonjour } from "bonjour-service";
import { ALL_TYPES, type DnsQuestion, type Response, readResponse } from "./records.ts";
import { type Listener, type NetworkInterface, openSocket, type SightingSink } from "./sockets.ts";

const GROUP = { address: "224.0.0.251", port: 5353 };
const SEARCHES = ["_ipps._tcp.local", "_ipp._tcp.local", ALL_TYPES];
/** Follow-up questions between two searches. */
const MOST_QUESTIONS = 400;
const QUESTIONS_PER_PACKET = 10;

/** What bonjour-service does not export of itself. */
interface BonjourInternals {
  readonly server: {
    readonly mdns: EventEmitter & { query(questions: readonly DnsQuestion[]): void };
  };
}

/** The library gets a stand-in for the socket, so that it decodes only the packets that are admitted. */
export function mdnsReader(sink: SightingSink, own: string, send: Socket["send"]) {
  const socket = Object.assign(new EventEmitter(), { send });
  const options: object = { socket, bind: false };
  const { mdns } = (new Bonjour(options) as unknown as BonjourInternals).server;
  const asked = new Set<string>();

  function ask(questions: readonly DnsQuestion[]): void {
    const fresh = questions.filter(({ name, type }) => {
      const key = `${type} ${name}`;
      return asked.size < MOST_QUESTIONS && !asked.has(key) && asked.add(key);
    });
    while (fresh.length > 0) mdns.query(fresh.splice(0, QUESTIONS_PER_PACKET));
  }

  mdns.on("response", (response: Response, { address }: RemoteInfo) => {
    const { sightings, questions, isGoodbye } = readResponse(response, address);
    if (isGoodbye) sink.doubt(address, "mdns");
    for (const sighting of sightings)
      if (sighting.protocol !== "mdns" || address !== own) sink.hear(sighting);
    ask(questions);
  });

  return {
    read(message: Buffer, from: Pick<RemoteInfo, "address">): void {
      if (!sink.admits(from.address, message.length)) return;
      try {
        socket.emit("message", message, from);
      } catch {
        // Not DNS.
      }
    },
    search(): void {
      asked.clear();
      ask(SEARCHES.map((name) => ({ name, type: "PTR" })));
    },
  };
}

export async function listenToMdns(link: NetworkInterface, sink: SightingSink): Promise<Listener> {
  const socket = await openSocket(link, GROUP);
  socket.setMulticastTTL(255);
  const { read, search } = mdnsReader(sink, link.address, socket.send.bind(socket));
  socket.on("message", read);
  return { search, close: () => socket.close() };
}
