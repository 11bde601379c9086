import { z } from "zod";
import type { HttpRoute } from "../../operations/operation.ts";
import { problem } from "../../operations/schemas.ts";

export function describeApi(routes: readonly HttpRoute[], version: string): object {
  const shared: Record<string, unknown> = {};

  /** zod keeps named and recursive parts under `$defs`; OpenAPI wants them among its components. */
  function schemaOf(schema: z.ZodType) {
    const text = JSON.stringify(z.toJSONSchema(schema, { io: "input" }));
    const moved: z.core.JSONSchema.BaseSchema = JSON.parse(
      text.replaceAll("#/$defs/", "#/components/schemas/"),
    );
    const { $schema: _, $defs, ...rest } = moved;
    Object.assign(shared, $defs);
    return rest;
  }

  const json = (schema: z.ZodType) => ({ content: { "application/json": { schema: schemaOf(schema) } } });

  function operationOf({ path, summary, open, query, body, upload, answer }: HttpRoute) {
    const { properties = {}, required = [] } = query ? schemaOf(query) : {};
    const inPath = path.includes(":id")
      ? [{ name: "id", in: "path", required: true, schema: { type: "string" } }]
      : [];
    const inQuery = Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    }));
    return {
      summary,
      ...(open && { security: [] }),
      parameters: [...inPath, ...inQuery],
      ...(body && { requestBody: { required: true, ...json(body) } }),
      ...(upload && { requestBody: { required: true, content: { "*/*": {} } } }),
      responses: {
        [answer ? "200" : "2XX"]: { description: "Done", ...(answer && json(answer)) },
        default: {
          description: "Refused",
          ...json(/\/(actuate|print)$/.test(path) && answer ? z.union([answer, problem]) : problem),
        },
      },
    };
  }

  const paths: Record<string, object> = {};
  for (const one of routes) {
    const path = one.path.replace(":id", "{id}");
    paths[path] = { ...paths[path], [one.method]: operationOf(one) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Attest Hub", version },
    security: [{ token: [] }],
    paths,
    components: { schemas: shared, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
