/** Stands in for an Ollama host, to misbehave as a real one cannot be made to. */
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const CHAT = { name: "chat:latest", size: 2e9, capabilities: ["completion"] };
export const EMBEDDING = { name: "embed:latest", size: 5e7, capabilities: ["embedding"] };

/** `answer` gives the model's text for a request; or it answers by itself, and gives nothing. */
export async function standInForOllama(answer = () => '{"steps":[]}', installed = [CHAT]) {
  const requests = [];
  const routes = {
    "/api/tags": () => ({ models: installed }),
    "/api/show": ({ model }) => installed.find(({ name }) => name === model),
    "/api/generate": () => ({ done: true }),
    "/api/embed": ({ input }) => ({ embeddings: input.map(host.embed) }),
    async "/api/chat"(body, response) {
      const content = await answer(body, response);
      return content === undefined ? undefined : { message: { content }, ...host.counts };
    },
  };
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await json(request) : {};
    requests.push({ path: request.url, ...body });
    const result = await routes[request.url]?.(body, response);
    if (result) response.end(JSON.stringify(result));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const chats = () => requests.filter(({ path }) => path === "/api/chat");
  const host = {
    url: `http://127.0.0.1:${server.address().port}`,
    routes,
    requests,
    counts: { prompt_eval_count: 300, eval_count: 20 },
    embed: () => [1, 0],
    planned: () => chats().filter(({ format }) => format),
    read: () => chats().filter(({ format }) => !format),
    stop: () => server.close().closeAllConnections(),
  };
  onTestFinished(host.stop);
  return host;
}

/** A plan for the devices whose lines in the prompt match. */
export function planFor({ messages }, pattern, action, value) {
  const lines = messages[1].content.split("\n").filter((line) => /^\d+\./.test(line) && pattern.test(line));
  return JSON.stringify({
    steps: [{ devices: lines.map((line) => Number.parseInt(line, 10)), action, value }],
  });
}
