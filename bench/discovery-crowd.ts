/** Renderers at the addresses given. On SIGUSR2 they begin to announce themselves, in turn and repeatedly. */
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { startRenderer } from "../test/support/renderer.ts";

const [arrivalMs, repeatMs, ...addresses] = process.argv.slice(2);

const devices = [];
for (const [index, host] of addresses.entries()) {
  const udn = `crowd-${index}`;
  const { url } = await startRenderer({ host, udn, name: `Speaker ${index}` });
  const socket = createSocket("udp4").bind(0, host);
  await once(socket, "listening");
  const lines = ["NOTIFY * HTTP/1.1", "HOST: 239.255.255.250:1900", "NTS: ssdp:alive", "NT: upnp:rootdevice"];
  lines.push(`USN: uuid:${udn}::upnp:rootdevice`, `LOCATION: ${url}`, "CACHE-CONTROL: max-age=1800", "", "");
  devices.push(() => socket.send(lines.join("\r\n"), 1900, "239.255.255.250"));
}

/** Gives the time of each announcement. */
async function announceAll(ms) {
  const [start, times] = [Date.now(), []];
  for (const [index, announce] of devices.entries()) {
    const wait = start + (ms * index) / devices.length - Date.now();
    if (wait > 0) await sleep(wait);
    times.push(Date.now());
    announce();
  }
  return times;
}

const begun = once(process, "SIGUSR2");
console.log("ready");
await begun;
console.log(`announced ${JSON.stringify(await announceAll(Number(arrivalMs)))}`);
for (let round = 0; round < 600; round++) await announceAll(Number(repeatMs));
