/** Preloaded into the real Zigbee2MQTT, in place of its adapter: a radio that passes frames to the lab's devices. */
const { EventEmitter, once } = require("node:events");
const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { connect } = require("node:net");
const { join } = require("node:path");
const { createInterface } = require("node:readline");

const fromProgram = createRequire(process.argv[1]);
const { Zcl } = fromProgram("zigbee-herdsman");
const { Adapter } = fromProgram("zigbee-herdsman/dist/adapter/adapter.js");

const records = readFileSync(join(process.env.ZIGBEE2MQTT_DATA, "database.db"), "utf8")
  .split("\n")
  .map(JSON.parse);

Adapter.create = async ({ channelList }) => {
  const radio = new EventEmitter();
  const air = connect({ port: Number(process.env.ZIGBEE_AIR_PORT), host: "127.0.0.1", noDelay: true });
  const replies = new EventEmitter();
  let frames = 0;

  createInterface({ input: air }).on("line", (line) => {
    const { id, delivered, answers, address, endpoint, cluster, data: hex } = JSON.parse(line);
    if (delivered === false) replies.emit(`${id}`);
    if (!hex) return;
    const data = Buffer.from(hex, "hex");
    const heard = {
      clusterID: cluster,
      address,
      endpoint,
      header: Zcl.Header.fromBuffer(data),
      data,
      groupID: 0,
      linkquality: 100 + (frames++ % 50),
      destinationEndpoint: 1,
    };
    radio.emit("zclPayload", heard);
    replies.emit(`${answers}`, heard);
  });

  const send = (address, endpoint, frame, id) =>
    air.write(
      `${JSON.stringify({ id, address, endpoint, cluster: frame.cluster.ID, data: frame.toBuffer().toString("hex") })}\n`,
    );

  return Object.assign(radio, {
    start: async () => "resumed",
    stop: async () => {},
    permitJoin: async () => {},
    supportsBackup: async () => false,
    getCoordinatorIEEE: async () => records[0].ieeeAddr,
    getCoordinatorVersion: async () => ({ type: "simulated", meta: {} }),
    getNetworkParameters: async () => ({
      panID: 1,
      extendedPanID: "0x1",
      channel: channelList[0],
      nwkUpdateID: 0,
    }),
    sendZdo: async () => [0, undefined],

    async sendZclFrameToEndpoint(_ieee, address, endpoint, frame) {
      const id = frames++;
      send(address, endpoint, frame, id);
      const [heard] = await once(replies, `${id}`);
      if (!heard) throw new Error("no acknowledgement");
      return heard;
    },

    async sendZclFrameToGroup(id, frame) {
      for (const { deviceIeeeAddr, endpointID } of records.find(({ groupID }) => groupID === id).members) {
        send(records.find(({ ieeeAddr }) => ieeeAddr === deviceIeeeAddr).nwkAddr, endpointID, frame);
      }
    },
  });
};
