/** The routes and MCP tools as a running hub lists them, and the command line as its help does. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { startHub } from "../../src/app/hub.ts";
import { program } from "../../src/cli/program.ts";
import { optionsSchema } from "../../src/config/options.ts";
import { OWNER_TOKEN } from "../../test/support/processes.ts";
import { code, codes, table } from "./markdown.ts";

async function askHub() {
  const data = mkdtempSync(join(tmpdir(), "attest-hub-docs-"));
  const options = optionsSchema.parse({ http: { port: 0 }, broker: { port: 0 } });
  const hub = await startHub({ options, data, log: pino({ level: "silent" }), ownerToken: OWNER_TOKEN });
  const headers = {
    authorization: `Bearer ${OWNER_TOKEN}`,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  };
  const ask = async (path, init) => (await fetch(hub.httpUrl + path, { headers, ...init })).json();
  try {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
    const { result } = await ask("/mcp", { method: "POST", body });
    return { api: await ask("/api/openapi.json"), tools: result.tools };
  } finally {
    await hub.stop();
    rmSync(data, { recursive: true });
  }
}

const namesIn = ({ properties = {}, anyOf = [], oneOf = [] } = {}) => [
  ...new Set([...Object.keys(properties), ...[...anyOf, ...oneOf].flatMap(namesIn)]),
];

function routeRow(path, [method, { summary, parameters, requestBody }]) {
  const query = parameters.filter((one) => one.in === "query").map(({ name }) => `?${name}`);
  const body = namesIn(requestBody?.content["application/json"]?.schema);
  const takes = body.includes("expires_in") ? [codes(query), "a request"] : [codes([...query, ...body])];
  return [code(`${method.toUpperCase()} ${path}`), takes.filter(Boolean).join(", "), summary];
}

const routeRows = ({ paths }) =>
  Object.keys(paths)
    .sort()
    .flatMap((path) => Object.entries(paths[path]).map((entry) => routeRow(path, entry)));

/** The rest of a description is advice to the model. */
const firstSentence = (text) => text.split(/(?<=\.) /)[0];

function toolRow({ name, description, inputSchema }) {
  const takes = namesIn(inputSchema).filter((key) => key !== "include_untrusted");
  return [code(name), codes(takes), firstSentence(description)];
}

const capital = (text) => text[0].toUpperCase() + text.slice(1);
const leavesOf = (command) => (command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command]);
const pathOf = ({ parent }, name) => (parent === program ? name : `${parent.name()} ${name}`);

/** The page says once what these do. */
const SHARED_FLAGS = ["--options", "--data", "--url", "--token", "--json"];

function commandRows(command) {
  const usage = command.usage().replace("[options]", "");
  const isClient = command.options.some(({ long }) => long === "--url");
  const shared = command.options.filter(({ long }) => !isClient && SHARED_FLAGS.includes(long));
  const line = [pathOf(command, command.name()), usage.trim(), ...shared.map(({ long }) => `[${long}]`)];
  return [
    [code(line.filter(Boolean).join(" ")), capital(command.description())],
    ...command.options
      .filter(({ long }) => !SHARED_FLAGS.includes(long))
      .map(({ flags, description }) => [`&emsp;${code(flags)}`, description]),
  ];
}

export async function interfaceTables() {
  const { api, tools } = await askHub();
  return {
    routes: table(["Route", "Takes", "Does"], routeRows(api)),
    tools: table(["Tool", "Takes", "Does"], tools.map(toolRow)),
    commands: table(["Command", "Does"], leavesOf(program).flatMap(commandRows)),
  };
}
