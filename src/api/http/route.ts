import type { Request, Response } from "express";
import { z } from "zod";
import type { Conversation } from "../../agent/conversation.ts";
import type { Models } from "../../agent/model/host.ts";
import type { Seeing } from "../../agent/seeing/seeing.ts";
import type { Beliefs } from "../../beliefs/beliefs.ts";
import type { Handle, Requester } from "../../kernel/handle.ts";
import type { Documents } from "../../links/documents.ts";
import type { Tools } from "../../tools/tools.ts";
import type { Home } from "../home-assistant/api.ts";
import type { Identifier } from "./identify.ts";

/** Lists devices and unlists them. It cannot command any. */
export interface Finder {
  add(address: string): Promise<string[]>;
  forget(id: string): void;
}

/** One place where the hub installs things: Home Assistant, or the broker. */
export interface Installation {
  /** Resolves once it has tried to do as the owner has asked. It goes on trying after that. */
  settle(): Promise<unknown>;
  /** What is not yet as the owner has asked. */
  left(): string[];
}

export interface Call<Query, Body> {
  readonly hub: Handle;
  /** Absent if the hub runs without Home Assistant. */
  readonly home?: Home;
  readonly installations: readonly Installation[];
  readonly conversation: Conversation;
  /** Absent if there is no Ollama host. */
  readonly models?: Models;
  readonly beliefs: Beliefs;
  readonly finder: Finder;
  readonly documents: Documents;
  readonly seeing: Seeing;
  readonly tools: Tools;
  /** A folder with room for an upload. */
  readonly scratch: string;
  readonly identifier: Identifier;
  readonly who: Requester;
  /** The `:id` in the path. */
  readonly id: string;
  readonly query: Query;
  /** Reads and checks the body. */
  body(): Body;
  /** Counts memory for a long answer against the requester, and throws if it holds too much. */
  reserve(bytes: number): void;
  readonly request: Request;
  readonly response: Response;
}

/** One route: what express serves and what the OpenAPI document says are both made from this. */
export interface Route<Query = unknown, Body = unknown, Answer = unknown> {
  readonly method: "get" | "post" | "put" | "delete";
  readonly path: string;
  readonly summary: string;
  /** It needs no token. */
  readonly open?: boolean;
  readonly query?: z.ZodType<Query>;
  readonly body?: z.ZodType<Body>;
  /** Its body is a file of up to this many bytes. */
  readonly upload?: number;
  /** It reads that file from the request itself. */
  readonly streamed?: true;
  /** Without one it answers 204, unless it has begun an answer of its own. */
  readonly answer?: z.ZodType<Answer>;
  handle(call: Call<Query, Body>): NoInfer<Answer> | Promise<NoInfer<Answer>>;
}

/** A list in a query, separated by commas. */
export const commaList = <T extends z.ZodType<unknown, string>>(item: T, max: number) =>
  z
    .string()
    .transform((text) => text.split(",").filter(Boolean))
    .pipe(z.array(item).max(max));

/** Has the compiler check a route against its own schemas. */
export const route = <Query, Body, Answer>(given: Route<Query, Body, Answer>): Route => given;
