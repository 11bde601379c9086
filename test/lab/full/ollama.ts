/** Starts a real Ollama. It is installed with its models, and this is run, by `test/lab/full/run`. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { launch, scratchFolder } from "../../support/processes.ts";
import { assertInLab } from "../lab.ts";

const HOST = "127.0.0.1:11434";

export async function startOllama() {
  assertInLab();
  const [url, chat, embed] = [`http://${HOST}`, "lab-chat", "lab-embed"];
  const folder = scratchFolder();
  const ollama = launch(join(process.env.ATTEST_HUB_LAB, "ollama/bin/ollama"), ["serve"], {
    HOME: folder,
    OLLAMA_HOST: HOST,
    OLLAMA_MODELS: join(process.env.ATTEST_HUB_LAB, "models"),
    OLLAMA_NO_CLOUD: "1",
    OLLAMA_KEEP_ALIVE: "-1",
  });

  async function post(path, body) {
    const response = await fetch(url + path, { method: "POST", body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${response.status} ${text}\n${ollama.output}`);
  }

  async function stop() {
    await ollama.stop();
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    await ollama.says(/Listening on/);
    await post("/api/generate", { model: chat, prompt: "Hello", options: { num_predict: 1 } });
    await post("/api/embed", { model: embed, input: "Hello" });
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, chat, embed, log: () => ollama.output, stop };
}
