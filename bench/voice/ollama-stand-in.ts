/** As much of Ollama as it takes to be sent a prompt. By default it never has a plan. */
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const model = "stand-in:latest";
const details = { family: "llama", parameter_size: "3B", quantization_level: "Q4_K_M" };

const ANSWERS = {
  "/api/version": { version: "0.24.0" },
  "/api/tags": { models: [{ name: model, model, size: 2e9, details }] },
  "/api/show": { capabilities: ["completion"], details, model_info: {} },
};

export async function startStandIn(messageFor = (_chat) => ({ content: "{}" })) {
  const chats = [];
  function answerTo(chat) {
    chats.push(chat);
    return { model, message: { role: "assistant", ...messageFor(chat) }, done: true, done_reason: "stop" };
  }
  const server = createServer(async (request, response) => {
    const answer = request.url === "/api/chat" ? answerTo(await json(request)) : ANSWERS[request.url];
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
