/** Of a request, the hub keeps only what it can account for. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { startPracticeHub } from "../support/hub.ts";
import { createRig, MIRRORED, owner } from "../support/rig.ts";

const SECRET = "738334";
const PLAYER = { ...MIRRORED, attributes: { supported_features: 512 } };

function house(more = {}) {
  const rig = createRig();
  rig.add("script.disarm", "off", { ...MIRRORED, ...more });
  rig.add("lock.door", "locked", more);
  rig.add("cover.garage", "closed", { deviceClass: "garage" });
  rig.add("light.lamp", "off", { attributes: { supported_color_modes: ["brightness"] } });
  rig.add("select.mode", "a", { attributes: { options: ["a", "b"] } });
  rig.add("input_text.pass", "unknown", { attributes: { mode: "password" } });
  rig.add("media_player.radio", "idle", { ...PLAYER, ...more });
  return rig;
}

const keptBy = (rig) =>
  JSON.stringify([rig.store.chain, rig.store.receipts({}), rig.heard, rig.hub.approvals(owner)]);
const play = (url) => ({ media_content_id: url, media_content_type: "music" });

const ASKS = [
  (code) => ["script.disarm", "turn_on", { variables: { pincode: code } }],
  (code) => ["script.disarm", "turn_on", { variables: { alarmCode: Number(code) } }],
  (code) => ["script.disarm", "turn_on", { variables: { a: { b: [{ c: code }] }, [code]: true } }],
  (code) => ["script.disarm", "turn_on", { variables: code }],
  (code) => ["lock.door", code, {}],
  (code) => [code, "unlock", {}],
  (code) => [`lock.${code}`, "unlock", {}],
  (code) => [{ devices: ["lock.door", code] }, "unlock", {}],
  (code) => [{ devices: ["lock.door"] }, code, {}],
  (code) => [{ areas: [code] }, "unlock", {}],
  (code) => ["lock.door", "unlock", { [code]: true }],
  (code) => ["lock.door", "unlock", { value: code }],
  (code) => [{ devices: ["lock.door", "light.lamp"] }, "unlock", { text: code }],
  (code) => ["light.lamp", "turn_on", { brightness: Number(code) }],
  (code) => ["select.mode", "select_option", { option: code }],
  (code) => [{ devices: ["input_text.pass"] }, "set_value", { value: code }],
  (code) => ["media_player.radio", "play_media", play(`http://nas.test/a.mp3?authSig=${code}`)],
  (code) => ["media_player.radio", "play_media", play(`http://sam:${code}@nas.test/a.mp3`)],
  (code) => ["media_player.radio", "play_media", play(`http://sam:a/${code}@nas.test/a.mp3`)],
  (code) => ["media_player.radio", "play_media", play(`/api/tts_proxy/x${code}Z.mp3`)],
];

test.each(ASKS.map((ask) => [JSON.stringify(ask(SECRET)), ask]))(
  "nothing that is kept or told depends on the code in %s",
  (_, ask) => {
    const [one, other] = [SECRET, "925771"].map((code) => {
      const rig = house();
      rig.ask(...ask(code));
      const waiting = JSON.stringify(rig.hub.approvals(owner));
      if (waiting !== "[]") rig.decide();
      rig.wait(60_000);
      return {
        text: waiting + keptBy(rig),
        digests: rig.store.receipts({}).map((stored) => stored.fingerprint),
      };
    });
    expect(one.text).not.toContain(SECRET);
    expect(one.digests).toEqual(other.digests);
  },
);

test.each([
  ["lock.door", "opensesame", {}],
  ["script.disarm", "opensesame", {}],
  ["cover.garage", "opensesame", {}],
  ["opensesame", "unlock", {}],
  ["lock.door", "unlock", { opensesame: true }],
])("nor is a password of letters kept: %s %s %j", (...asked) => {
  const rig = house();
  expect(rig.run(...asked).state).toBe("refused");
  expect(keptBy(rig)).not.toContain("opensesame");
});

test("no text among a script's variables is kept, whatever it is called and however deep it lies", () => {
  const name = fc.stringMatching(/^[a-zA-Z_]{1,12}$/).filter((key) => key !== "__proto__");
  const paths = fc.array(fc.option(name), { maxLength: 4 });
  fc.assert(
    fc.property(name, paths, fc.stringMatching(/^[a-zA-Z0-9]{13,20}$/), (first, path, secret) => {
      const nested = path.reduce((inner, key) => (key === null ? [inner] : { [key]: inner }), secret);
      const rig = house();
      rig.ask("script.disarm", "turn_on", { variables: { [first]: nested } });
      rig.decide();
      expect(rig.sent[0].params).toEqual({ variables: { [first]: nested } });
      expect(keptBy(rig)).not.toContain(secret);
    }),
    { seed: 13, numRuns: 40 },
  );
});

test("whoever approves a script sees its variables' names, flags and small numbers", () => {
  const rig = house();
  rig.ask("script.disarm", "turn_on", { variables: { pincode: 4711, zone: 2, quiet: true } });
  expect(rig.hub.approvals(owner)[0].what).toContain('{"pincode":"***","zone":2,"quiet":true}');
});

test.each([
  ["http://nas.test:8123/music/01%20Blue.mp3", "http://nas.test:8123/music/01%20Blue.mp3"],
  ["https://sam:pw@nas.test/a.mp3?sig=1#t", "https://***@nas.test/a.mp3?***"],
  ["http://nas.test/s/q7Kx2PzW/a.m4a", "http://nas.test/s/***/a.m4a"],
  ["spotify:album:4aawyAB9", "spotify:album:4aawyAB9"],
])("the player gets %s, and the receipt has %s", (url, kept) => {
  const rig = house();
  expect(rig.run("media_player.radio", "play_media", play(url)).params).toEqual(play(kept));
  expect(rig.sent[0].params).toEqual(play(url));
});

test("a signed address that a player shows back is in no reading that others get", () => {
  const url = `http://nas.test/a.mp3?authSig=${SECRET}`;
  const rig = house({ onSend: (_, report) => report({ state: "playing", media_content_id: url }) });
  rig.run("media_player.radio", "play_media", play(url));
  const { value } = rig.hub.device(owner, "media_player.radio").reading;
  expect(value.media_content_id).toBe("http://nas.test/a.mp3?***");
  expect(keptBy(rig)).not.toContain(SECRET);
});

test("a watched call keeps no signed address", () => {
  const rig = house();
  rig.call("media_player.radio", "play_media", play(`http://nas.test/a.mp3?authSig=${SECRET}`));
  rig.wait(60_000);
  expect(rig.heard.at(-1).params).toEqual(play("http://nas.test/a.mp3?***"));
  expect(JSON.stringify(rig.hub.receipts(owner, { limit: 10 })) + keptBy(rig)).not.toContain(SECRET);
});

test("an error that quotes the code is kept without it", () => {
  const rig = house({ handover: { result: "rejected", detail: `Code '${SECRET}' is not valid` } });
  expect(rig.run("lock.door", "lock", { code: SECRET }).detail).toBe("Code *** is not valid");
  expect(keptBy(rig)).not.toContain(SECRET);
});

test("an id still tells a repeat from a request that differs only in what is masked", () => {
  const rig = house();
  const ask = (signature) => {
    const params = play(`http://nas.test/a.mp3?sig=${signature}`);
    return rig.hub.request({
      requester: owner,
      id: "a",
      to: "media_player.radio",
      command: "play_media",
      params,
    });
  };
  expect([1, 1, 2].map((signature) => ask(signature).repeated)).toEqual([false, true, false]);
  rig.wait(60_000);
  expect(rig.sent).toHaveLength(1);
});

test("a bare code over MQTT is refused where it was sent, and is in no receipt", async () => {
  const hub = await startPracticeHub();
  const listener = await hub.listen();
  const told = [];
  for (const [device, payload] of [
    ["mqtt:door", SECRET],
    [SECRET, "unlock"],
    ["mqtt:lamp", JSON.stringify({ command: "turn_on", [SECRET]: 1 })],
  ]) {
    await listener.publish(`attest/devices/${device}/actuate`, payload);
    told.push(await listener.first(`attest/devices/${device}/receipt`));
  }
  expect(told.map(({ reason }) => reason)).toEqual(["unknown_command", "unknown_device", "bad_request"]);
  expect(JSON.stringify([told, await hub.http.get("/api/receipts")])).not.toContain(SECRET);
});
