import type { Request, Response } from "express";
import { z } from "zod";
import type { Requester } from "../model/roles.ts";

export interface Call<Query, Body> {
  readonly who: Requester;
  /** Whether the request is still `who`'s. A token can be revoked while a long answer is on its way. */
  isStill(): boolean;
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
export interface Route<Services = unknown, Query = unknown, Body = unknown, Answer = unknown> {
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
  handle(call: Call<Query, Body> & Services): NoInfer<Answer> | Promise<NoInfer<Answer>>;
}

/** A list in a query, separated by commas. */
export const commaList = <T extends z.ZodType<unknown, string>>(item: T, max: number) =>
  z
    .string()
    .transform((text) => text.split(",").filter(Boolean))
    .pipe(z.array(item).max(max));

/** Gives the function that defines routes over these services. The compiler checks each against its own schemas. */
export const routeWith =
  <Services>() =>
  <Query, Body, Answer>(given: Route<Services, Query, Body, Answer>): Route<Services> =>
    given;

/** Each route gets these services, and no others. */
export const routesWith = <Services>(services: Services, routes: readonly Route<Services>[]): Route[] =>
  routes.map((one) => ({ ...one, handle: (call) => one.handle({ ...call, ...services }) }));
