/** The model for each agent: the same weights in the lab's Ollama, or a stand-in to try the benchmark itself. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ollama } from "ollama";
import { startOllama } from "../../../test/lab/full/ollama.ts";
import { startStandIn } from "../ollama-stand-in.ts";

const WITH_TOOLS = "lab-tools:latest";

/** As the hub asks: the likeliest answer, and one that ends soon. Home Assistant sets none of these. */
const parameters = { temperature: 0, repeat_penalty: 1, num_predict: 100 };

export async function startModels() {
  const { url, chat, stop } = await startOllama();
  const client = new Ollama({ host: url });
  return {
    url,
    hub: chat,
    /** The lab's model has no tools in its template, so Home Assistant gets a copy that has. */
    async withTools() {
      const template = readFileSync(join(import.meta.dirname, "tools.gotmpl"), "utf8");
      await client.create({ model: WITH_TOOLS, from: chat, template, parameters });
      const { capabilities } = await client.show({ model: WITH_TOOLS });
      if (!capabilities.includes("tools")) throw new Error("Ollama finds no tools in tools.gotmpl");
      return WITH_TOOLS;
    },
    async stop() {
      // It is there only if Home Assistant had its turn.
      await client.delete({ model: WITH_TOOLS }).catch(() => {});
      await stop();
    },
  };
}

/** Offered tools, it switches the heater on whatever was said, and then says so. */
function obliges({ tools, messages }) {
  const name = tools?.map((tool) => tool.function.name).find((one) => one.endsWith("HassTurnOn"));
  if (!name) return { content: "{}" };
  if (messages.at(-1).role === "tool") return { content: "I have turned on the heater." };
  return { content: "", tool_calls: [{ function: { name, arguments: { name: "Heater" } } }] };
}

export async function startStandIns() {
  const { ollama, model, stop } = await startStandIn(obliges);
  return { url: ollama, hub: model, withTools: () => model, stop };
}
