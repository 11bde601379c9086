import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

/** The SDK's own client. `agent("attest", {...})` gives the tool's answer, refusals included. */
export async function connectAgent(url, token) {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit }));
  const call = async (name, given = {}) =>
    JSON.parse((await client.callTool({ name, arguments: given })).content[0].text);
  return Object.assign(call, { client, token });
}

export async function addAgent({ http, httpUrl }, name, more = {}) {
  const { token, requester_id: id } = (await http("POST /api/tokens", { name, role: "agent", ...more })).body;
  return Object.assign(await connectAgent(httpUrl, token), { id });
}
