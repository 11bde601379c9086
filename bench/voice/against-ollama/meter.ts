/** Stands before an Ollama, and keeps what each chat cost and what the model said, whoever asks. */
import { once } from "node:events";
import { createServer, request } from "node:http";
import { text as textOf } from "node:stream/consumers";
import { parseJson } from "../../../src/lib/json.ts";

function chatOf(text) {
  const parts = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { prompt_eval_count: prompt_tokens = null, eval_count: answer_tokens = null, error } = parts.at(-1);
  return {
    ...{ prompt_tokens, answer_tokens, error },
    content: parts.map(({ message }) => message?.content ?? "").join(""),
    tool_calls: parts.flatMap(({ message }) => message?.tool_calls ?? []),
  };
}

/**
 * SmolLM3 writes its calls bare or between tags of its own choosing, and Ollama's parser takes only one tag.
 * So the calls that an answer begins with are taken here, in favour of the agent that has tools.
 */
function toolCallsIn(content) {
  const lines = content
    .replace(/<\/?\w+>|```(json)?/g, "\n")
    .trim()
    .split(/\n+(?![\s}])/);
  const calls = lines.map((line) => parseJson(line));
  const end = calls.findIndex((call) => typeof call?.name !== "string" || !call.arguments);
  return calls.slice(0, end < 0 ? undefined : end).map((call) => ({ function: call }));
}

export async function startMeter(ollama) {
  const chats = [];
  const server = createServer((asked, response) => {
    const { method, headers, url } = asked;
    const onward = request(ollama + url, { method, headers }, async (answer) => {
      if (url !== "/api/chat") return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      const text = await textOf(answer).catch(() => undefined);
      if (text === undefined) return response.destroy();
      const chat = chatOf(text);
      const tool_calls = toolCallsIn(chat.content);
      const called = { message: { role: "assistant", content: "", tool_calls }, done: true };
      chats.push(chat);
      response.writeHead(answer.statusCode, { "content-type": answer.headers["content-type"] });
      response.end(tool_calls.length > 0 ? `${JSON.stringify(called)}\n` : text);
    });
    asked.pipe(onward).on("error", () => response.destroy());
    // A caller that gives up must not leave the model at work.
    response.on("close", () => response.writableFinished || onward.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** The chats since this was last called. */
    take: () => chats.splice(0),
    stop: () => server.close().closeAllConnections(),
  };
}
