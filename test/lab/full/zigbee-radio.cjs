/**
 * Preloaded into the real Zigbee2MQTT, in place of its adapter: a radio with devices that keep attributes.
 * `faults.json` in its data folder says which network addresses are `dead`, and which are `stuck`.
 */
const { EventEmitter } = require("node:events");
const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");

const fromProgram = createRequire(process.argv[1]);
const { Zcl } = fromProgram("zigbee-herdsman");
const { Adapter } = fromProgram("zigbee-herdsman/dist/adapter/adapter.js");

const AIR_MS = 10;
const read = (file) => readFileSync(join(process.env.ZIGBEE2MQTT_DATA, file), "utf8");
const records = read("database.db").split("\n").map(JSON.parse);
const has = (fault, address) => JSON.parse(read("faults.json"))[fault]?.includes(address);

const EFFECTS = {
  on: () => ({ onOff: 1 }),
  off: () => ({ onOff: 0 }),
  moveToLevelWithOnOff: ({ level }) => ({ onOff: level > 0 ? 1 : 0, currentLevel: level }),
  moveToColorTemp: ({ colortemp }) => ({ colorMode: 2, colorTemperature: colortemp }),
  moveToColor: ({ colorx, colory }) => ({ colorMode: 1, currentX: colorx, currentY: colory }),
};
const attributes = new Map();

function attributesOf(address, endpoint) {
  const key = `${address}/${endpoint}`;
  const atFirst = {
    onOff: 0,
    currentLevel: 254,
    colorMode: 2,
    colorTemperature: 250,
    currentX: 1,
    currentY: 1,
  };
  if (!attributes.has(key)) attributes.set(key, atFirst);
  return attributes.get(key);
}

function obey(address, endpoint, { command, payload }) {
  if (has("dead", address) || has("stuck", address)) return;
  Object.assign(attributesOf(address, endpoint), EFFECTS[command.name]?.(payload));
}

function answerTo({ command, cluster, payload }, held) {
  if (command.name !== "read") return ["defaultRsp", { cmdId: command.ID, statusCode: 0 }];
  const answer = ({ attrId }) => {
    const { name, type } = Object.values(cluster.attributes).find(({ ID }) => ID === attrId) ?? {};
    return name in held
      ? { attrId, status: 0, dataType: type, attrData: held[name] }
      : { attrId, status: Zcl.Status.UNSUPPORTED_ATTRIBUTE };
  };
  return ["readRsp", payload.map(answer)];
}

Adapter.create = async ({ channelList }) => {
  const radio = new EventEmitter();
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
      await sleep(AIR_MS);
      if (has("dead", address)) throw new Error("no acknowledgement");
      obey(address, endpoint, frame);
      const [name, payload] = answerTo(frame, attributesOf(address, endpoint));
      const { GLOBAL } = Zcl.FrameType;
      const { SERVER_TO_CLIENT } = Zcl.Direction;
      const clusterID = frame.cluster.ID;
      const number = frame.header.transactionSequenceNumber;
      const reply = Zcl.Frame.create(
        GLOBAL,
        SERVER_TO_CLIENT,
        true,
        undefined,
        number,
        name,
        clusterID,
        payload,
        {},
      );
      const heard = {
        clusterID,
        address,
        endpoint,
        header: reply.header,
        data: reply.toBuffer(),
        groupID: 0,
      };
      radio.emit("zclPayload", { ...heard, linkquality: 100 + (number % 50), destinationEndpoint: 1 });
      return heard;
    },

    async sendZclFrameToGroup(id, frame) {
      await sleep(AIR_MS);
      for (const { deviceIeeeAddr, endpointID } of records.find(({ groupID }) => groupID === id).members) {
        obey(records.find(({ ieeeAddr }) => ieeeAddr === deviceIeeeAddr).nwkAddr, endpointID, frame);
      }
    },
  });
};
