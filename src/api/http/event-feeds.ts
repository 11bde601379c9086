/**
 * All of a requester's streams read from one feed, each at its own pace. So an event is written down once, however many
 * streams there are, and one that is not read holds only its place.
 */
import type { Response } from "express";
import type { Handle } from "../../kernel/handle.ts";
import { largestGroup } from "../../lib/groups.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import type { HubEvent } from "../../model/status.ts";

const MOST_STREAMS = 50;
const MOST_STREAMS_IN_ALL = 200;
/** A stream that falls this far behind is closed, and can reconnect. */
const MAX_BACKLOG = 8 * 1024 * 1024;
/** Beyond this for all streams together, the slowest is closed. */
const MAX_BACKLOG_IN_ALL = 4 * MAX_BACKLOG;
const MAX_WRITE = 256 * 1024;
const HEARTBEAT_MS = 20_000;

/** What a stream's filter goes by. */
export interface Topic {
  readonly type: HubEvent["type"];
  readonly device?: string;
}

export interface Reader {
  readonly response: Response;
  wants(topic: Topic): boolean;
  /** A token can be revoked, and a role changed. */
  isAllowed(): boolean;
}

interface Feed {
  /** From the first that some stream has not been sent. */
  readonly events: (Topic & { readonly text: string })[];
  /** Each stream's place among them. */
  readonly places: Map<Reader, number>;
  backlog: number;
  isDue: boolean;
  stop(): void;
}

export function createEventFeeds(hub: Handle) {
  /** A requester whose rights have changed is another object, and gets another feed. */
  const feeds = new Map<Requester, Feed>();

  function trim(feed: Feed): void {
    const sent = Math.min(feed.events.length, ...feed.places.values());
    for (const { text } of feed.events.splice(0, sent)) feed.backlog -= text.length;
    for (const [reader, place] of feed.places) feed.places.set(reader, place - sent);
  }

  function close(feed: Feed, reader: Reader): void {
    reader.response.destroy();
    if (!feed.places.delete(reader)) return;
    trim(feed);
    if (feed.places.size === 0) feed.stop();
  }

  function write(feed: Feed, reader: Reader, text: string): void {
    if (reader.isAllowed()) reader.response.write(text);
    else close(feed, reader);
  }

  function catchUp(feed: Feed, reader: Reader): void {
    let [place, text] = [feed.places.get(reader) ?? 0, ""];
    for (let event = feed.events[place]; event && text.length < MAX_WRITE; event = feed.events[++place]) {
      if (reader.wants(event)) text += event.text;
    }
    feed.places.set(reader, place);
    if (text) write(feed, reader, text);
  }

  function sendSoon(feed: Feed): void {
    if (feed.isDue) return;
    feed.isDue = true;
    setImmediate(() => {
      feed.isDue = false;
      for (const reader of feed.places.keys()) if (!reader.response.writableNeedDrain) catchUp(feed, reader);
      trim(feed);
    });
  }

  function closeSlowest(feed: Feed): void {
    const slowest = [...feed.places].filter(([, place]) => place === 0);
    for (const [reader] of slowest) close(feed, reader);
  }

  function hear(feed: Feed, { type, data }: HubEvent): void {
    const topic = { type, device: type === "state" ? data.device : undefined };
    if (![...feed.places.keys()].some((reader) => reader.wants(topic))) return;
    const text = `event: ${type}\ndata: ${JSON.stringify(data)}\n\n`;
    feed.events.push({ ...topic, text });
    feed.backlog += text.length;
    sendSoon(feed);
    const all = [...feeds.values()];
    if (feed.backlog > MAX_BACKLOG) closeSlowest(feed);
    else if (all.reduce((sum, { backlog }) => sum + backlog, 0) > MAX_BACKLOG_IN_ALL)
      closeSlowest(all.reduce((a, b) => (b.backlog > a.backlog ? b : a)));
  }

  function feedOf(who: Requester): Feed {
    const known = feeds.get(who);
    if (known) return known;
    const stopListening = hub.listen(who, (event) => hear(feed, event));
    const heartbeat = setInterval(() => {
      for (const reader of feed.places.keys())
        if (reader.response.writableLength === 0) write(feed, reader, ":\n\n");
    }, HEARTBEAT_MS);
    function stop(): void {
      stopListening();
      clearInterval(heartbeat);
      feeds.delete(who);
    }
    const feed: Feed = { events: [], places: new Map(), backlog: 0, isDue: false, stop };
    feeds.set(who, feed);
    return feed;
  }

  /** When all streams are taken, whoever has the most gives up the oldest, so that nobody is locked out. */
  function makeRoom({ id }: Requester): void {
    const streams = [...feeds].flatMap(([who, feed]) =>
      [...feed.places.keys()].map((reader) => ({ who, feed, reader })),
    );
    const own = streams.filter(({ who }) => who.id === id).length;
    if (own >= MOST_STREAMS) throw new Refusal("over_budget", `you have ${MOST_STREAMS} streams open`);
    if (streams.length < MOST_STREAMS_IN_ALL) return;
    const most = largestGroup(streams, ({ who }) => who.id);
    if (!most[0] || most.length <= own + 1)
      throw new Refusal("over_budget", `the hub has ${MOST_STREAMS_IN_ALL} streams open`);
    close(most[0].feed, most[0].reader);
  }

  /** Answers with the stream, which lasts until either side closes it. */
  return function open(who: Requester, reader: Reader): void {
    makeRoom(who);
    const feed = feedOf(who);
    feed.places.set(reader, feed.events.length);
    reader.response
      .on("drain", () => sendSoon(feed))
      .once("close", () => close(feed, reader))
      .writeHead(200, { "content-type": "text/event-stream", "x-accel-buffering": "no" });
    write(feed, reader, ": connected\n\n");
  };
}
