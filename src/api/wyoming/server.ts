/** The hub as Home Assistant's conversation agent. It offers `handle` only: given an intent, Home Assistant would act by itself. */

import { randomUUID } from "node:crypto";
import { createServer, type Socket } from "node:net";
import type { Logger } from "pino";
import { z } from "zod";
import type { AssistHandle, Conversation } from "../../features/assist/index.ts";
import { messageOf } from "../../lib/errors.ts";
import { createIdleSockets } from "../../links/idle-sockets.ts";
import { check, label } from "../../operations/requests.ts";
import { asRefusal } from "../disk.ts";
import { readFrames, type WyomingFrame, writeFrame } from "./frames.ts";
import { createPeers } from "./peers.ts";

const MOST_IDLE = 64;
const MOST_SENTENCES = 64;
/** Home Assistant opens a connection for each sentence, and sends it at once. */
const IDLE_MS = 30_000;
const MOST_STRANGERS_LOGGED = 20;

const id = label.nullish().transform((given) => given ?? undefined);
export const transcriptSchema = z.object({
  text: z.string(),
  language: id,
  context: z.object({ conversation_id: id, device_id: id, satellite_id: id }).nullish(),
});

interface Needs {
  readonly hub: Pick<AssistHandle, "voice" | "translator">;
  readonly conversation: Conversation;
  /** The hosts that may connect. */
  readonly allowed: readonly string[];
  /** For a transcript that names none. */
  readonly language: string;
  readonly version: string;
  readonly log: Logger;
}

function infoOf(version: string): WyomingFrame {
  const about = {
    name: "Attest Hub",
    description: "Says only what it saw",
    attribution: { name: "Attest Hub", url: "" },
    installed: true,
    version,
  };
  // With no language listed, Home Assistant offers it for all.
  const handle = [{ ...about, supports_home_control: true, models: [{ ...about, languages: [] }] }];
  return { type: "info", data: { handle } };
}

export function createWyoming({ hub, conversation, allowed, language, version, log }: Needs) {
  const isAllowed = createPeers(allowed);
  const sockets = new Set<Socket>();
  const idle = createIdleSockets(MOST_IDLE);
  let sentences = 0;
  const strangers = new Set<string | undefined>();

  /** Always `handled`: after `not-handled`, a satellite may play an error's sound in place of the words. */
  async function handle(data: WyomingFrame["data"]): Promise<WyomingFrame> {
    const { text, context, ...given } = check(transcriptSchema, data);
    const satellite = { device: context?.device_id, entity: context?.satellite_id };
    const turn = { ...hub.voice.at(satellite), satellite, text, language: given.language ?? language };
    const named = context?.conversation_id;
    const reply = await conversation
      .turn({ ...turn, conversation: named ?? randomUUID(), isNewConversation: !named })
      .catch((error) => {
        log.error(error, "A sentence could not be handled");
        const key = asRefusal(error)?.reason === "storage" ? "not_saved" : "mistake";
        return { speech: hub.translator.say(`voice.${key}`), asks: false };
      });
    return { type: "handled", data: { text: reply.speech, continue_conversation: reply.asks } };
  }

  /** The connection is kept for as long as its sentence takes. */
  async function answer(socket: Socket, data: WyomingFrame["data"]): Promise<void> {
    if (sentences >= MOST_SENTENCES) throw new Error(`${MOST_SENTENCES} sentences are under way already`);
    sentences++;
    idle.delete(socket);
    try {
      socket.write(writeFrame(await handle(data)));
    } finally {
      sentences--;
      idle.add(socket);
    }
  }

  async function serve(socket: Socket): Promise<void> {
    for await (const { type, data } of readFrames(socket.iterator({ destroyOnReturn: false }))) {
      socket.setTimeout(0);
      if (type === "describe") socket.write(writeFrame(infoOf(version)));
      if (type === "ping") socket.write(writeFrame({ type: "pong", data: {} }));
      if (type === "transcript") await answer(socket, data);
      if (socket.writableNeedDrain) throw new Error("it does not read its answers");
      socket.setTimeout(IDLE_MS);
    }
    socket.end();
  }

  function turnAway(socket: Socket, address: string | undefined): void {
    if (!strangers.has(address) && strangers.size < MOST_STRANGERS_LOGGED) {
      strangers.add(address);
      log.warn(
        `Turned away a Wyoming connection from ${address}. If that is Home Assistant, list it under wyoming.allow.`,
      );
    }
    socket.destroy();
  }

  const server = createServer({ allowHalfOpen: true, noDelay: true }, async (socket) => {
    const address = socket.remoteAddress;
    socket.on("error", () => {});
    socket.on("close", () => {
      sockets.delete(socket);
      idle.delete(socket);
    });
    // Having found the hub by zeroconf, a Home Assistant on this machine dials its outer address.
    const isLocal = address === socket.localAddress && (await isAllowed("127.0.0.1"));
    if (!isLocal && !(await isAllowed(address))) return turnAway(socket, address);
    if (socket.destroyed) return;
    idle.add(socket);
    sockets.add(socket.setTimeout(IDLE_MS, () => socket.destroy()));
    await serve(socket).catch((error) => {
      log.debug(`A Wyoming connection was closed: ${messageOf(error)}`);
      socket.write(writeFrame({ type: "error", data: { text: messageOf(error) } }));
      socket.destroy();
    });
  });

  return {
    server,
    stop(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
