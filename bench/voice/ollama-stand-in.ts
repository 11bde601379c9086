/** As much of Ollama as it takes to be sent a prompt. It never has a plan. */
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const model = "stand-in:latest";
const details = { family: "llama", parameter_size: "3B", quantization_level: "Q4_K_M" };

const ANSWERS = {
  "/api/version": { version: "0.24.0" },
  "/api/tags": { models: [{ name: model, model, size: 2e9, details }] },
  "/api/show": { capabilities: ["completion"], details, model_info: {} },
  "/api/chat": { model, message: { role: "assistant", content: "{}" }, done: true, done_reason: "stop" },
};

export async function startStandIn() {
  const chats = [];
  const server = createServer(async (request, response) => {
    if (request.url === "/api/chat") chats.push(await json(request));
    const answer = ANSWERS[request.url];
    response.writeHead(answer ? 200 : 404, { "content-type": "application/json" });
    response.end(`${JSON.stringify(answer ?? { error: "not found" })}\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    ollama: `http://127.0.0.1:${server.address().port}`,
    model,
    /** The requests so far. */
    chats,
    stop: () => server.close().closeAllConnections(),
  };
}
