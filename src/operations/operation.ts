/** An operation is defined once. Its HTTP route, its OpenAPI entry and its MCP tool are made from that definition. */

import type { Request, Response } from "express";
import { z } from "zod";
import type { Handle } from "../kernel/handle.ts";
import type { Requester } from "../model/roles.ts";
import { check } from "./requests.ts";
import type { UntrustedFilter } from "./untrusted-filter.ts";

/** What an operation gets by either protocol. */
interface OperationCall<Query, Body> {
  readonly who: Requester;
  /** The `:id` in the path. */
  readonly id: string;
  readonly query: Query;
  /** Reads and checks the body. */
  body(): Body;
}

/** An operation that has no tool also gets the HTTP exchange. */
export interface HttpCall<Query = unknown, Body = unknown> extends OperationCall<Query, Body> {
  /** Whether the request is still `who`'s. A token can be revoked while a long answer is on its way. */
  isStill(): boolean;
  /** Counts memory for a long answer against the requester, and throws if it holds too much. */
  reserve(bytes: number): void;
  readonly request: Request;
  readonly response: Response;
}

interface Endpoint<Query, Body, Answer> {
  readonly method: "get" | "post" | "put" | "delete";
  readonly path: string;
  readonly summary: string;
  /** It needs no token. */
  readonly open?: boolean;
  readonly query?: z.ZodType<Query>;
  readonly body?: z.ZodType<Body>;
  /** An empty body counts as `{}`. */
  readonly optionalBody?: true;
  /** Its body is a file of up to this many bytes. */
  readonly upload?: number;
  /** It reads that file from the request itself. */
  readonly streamed?: true;
  /** Without one it answers 204, unless it has begun an answer of its own. */
  readonly answer?: z.ZodType<Answer>;
}

export interface HttpRoute<Services = unknown, Query = unknown, Body = unknown, Answer = unknown>
  extends Endpoint<Query, Body, Answer> {
  handle(call: HttpCall<Query, Body> & Services): NoInfer<Answer> | Promise<NoInfer<Answer>>;
}

/** What is needed to show an answer to an agent. */
export interface ViewContext {
  readonly hub: Handle;
  readonly who: Requester;
  readonly filter: UntrustedFilter;
}

type Arguments = { readonly id?: string; readonly [name: string]: unknown };

interface Listing {
  readonly name: string;
  readonly description: string;
  readonly onlyReads?: boolean;
}

/** Without `method`, `path` and `summary`, it is offered only over MCP. */
interface WithTool<Services, Query, Body, Answer, Result, Input>
  extends Partial<Endpoint<Query, Body, Answer>> {
  handle(call: OperationCall<Query, Body> & Services): Result | Promise<Result>;
  readonly tool: Listing & {
    /** The arguments, which serve as the `id`, the query and the body. Left out, they are the body. */
    readonly input?: z.ZodType<Input>;
    /** What the agent gets of the result. It must keep back any text that an outsider may have written (P6). */
    view(context: ViewContext, result: Result, input: Input): object;
  };
}

export interface McpTool extends Listing {
  readonly input: z.ZodType;
  run(context: ViewContext, given: unknown): Promise<object>;
}

/** An operation that has been given its services. */
export interface Operation {
  readonly route?: HttpRoute;
  readonly tool?: McpTool;
}

export type OperationDefinition<Services> = (services: Services) => Operation;

/** Gives the function that defines operations over these services. The compiler checks each against its schemas. */
export function operationWith<Services>() {
  type AnyTool = WithTool<Services, unknown, unknown, unknown, unknown, Arguments>;

  function toolOf({ tool: { view, ...tool }, body, handle }: AnyTool, services: Services): McpTool {
    const schema: z.ZodType<Arguments> =
      tool.input ?? (body as z.ZodType<Arguments> | undefined) ?? z.strictObject({});
    async function run(context: ViewContext, given: unknown) {
      const input: Arguments = check(schema, given);
      const call = { who: context.who, id: input.id ?? "", query: input, body: () => input };
      return view(context, await handle({ ...call, ...services }), input);
    }
    return { ...tool, input: schema, run };
  }

  function operation<Query, Body, Answer, Result extends Answer, Input extends Query & Body & Arguments>(
    given: WithTool<Services, Query, Body, Answer, Result, Input>,
  ): OperationDefinition<Services>;
  function operation<Query, Body, Answer>(
    given: HttpRoute<Services, Query, Body, Answer>,
  ): OperationDefinition<Services>;
  function operation(given: AnyTool | HttpRoute<Services>): OperationDefinition<Services> {
    const { method, path, summary } = given;
    return (services) => ({
      route:
        method && path && summary
          ? { ...given, method, path, summary, handle: (call) => given.handle({ ...call, ...services }) }
          : undefined,
      tool: "tool" in given ? toolOf(given, services) : undefined,
    });
  }
  return operation;
}

/** Each operation gets these services, and no others. */
export const provide = <Services>(
  services: Services,
  definitions: readonly OperationDefinition<Services>[],
) => definitions.map((define) => define(services));
