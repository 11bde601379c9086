/** Stands before an Ollama, and keeps what each chat cost and what the model said, whoever asks. */
import { once } from "node:events";
import { createServer, request } from "node:http";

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

export async function startMeter(ollama) {
  const chats = [];
  const server = createServer((asked, response) => {
    const { method, headers, url } = asked;
    const onward = request(ollama + url, { method, headers }, (answer) => {
      const chunks = [];
      if (url === "/api/chat") {
        answer.on("data", (chunk) => chunks.push(chunk));
        answer.on("end", () => chats.push(chatOf(Buffer.concat(chunks).toString())));
      }
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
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
