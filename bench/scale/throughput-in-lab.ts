/** The part of the throughput that needs Mosquitto. Its last line is its result. */
import { rmSync } from "node:fs";
import { assertInLab, MQTT_URL, startMosquitto } from "../../test/lab/lab.ts";
import { scratchFolder } from "../../test/support/processes.ts";
import { callToMany, throughputOver } from "./throughput.ts";

assertInLab();
const folder = scratchFolder();
const broker = await startMosquitto(folder);
const mosquitto = await throughputOver("Mosquitto", MQTT_URL);
const many = await callToMany(MQTT_URL);
await broker.stop();
rmSync(folder, { recursive: true });
console.log(JSON.stringify({ mosquitto, many }));
