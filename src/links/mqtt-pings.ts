import type { MqttClient } from "mqtt";

type Answered = (isAnswered: boolean) => void;

/** Returns a function that pings the broker. A broker answers in order, so each answer is to the oldest ping. */
export function createPings(client: MqttClient): (answered: Answered) => void {
  /** The callbacks of each ping in flight. The client's own keep-alive pings have none. */
  const sent: Answered[][] = [];
  let waiting: Answered[] = [];

  function tell(all: readonly Answered[], isAnswered: boolean): void {
    for (const answered of all) answered(isAnswered);
  }

  function send(): void {
    if (client.connected) client.sendPing();
    else tell(waiting.splice(0), false);
  }

  client.on("packetsend", ({ cmd }) => {
    if (cmd !== "pingreq") return;
    sent.push(waiting);
    waiting = [];
  });
  client.on("packetreceive", ({ cmd }) => cmd === "pingresp" && tell(sent.shift() ?? [], true));
  client.on("close", () => tell(sent.splice(0).flat(), false));

  // The commands of one commit share a ping.
  return (answered) => void (waiting.push(answered) === 1 && process.nextTick(send));
}
