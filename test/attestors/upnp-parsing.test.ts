import fc from "fast-check";
import { expect, test } from "vitest";
import { capabilitiesOf, parseDescription, parseScpd } from "../../src/attestors/upnp/description.ts";
import { inspectUpnp } from "../../src/attestors/upnp/driver.ts";
import { leaseOf } from "../../src/attestors/upnp/events.ts";
import { mediaOf } from "../../src/attestors/upnp/media.ts";
import { playbackOf, secondsOf, soundOf } from "../../src/attestors/upnp/sample.ts";
import { soapAnswerOf, valuesOf } from "../../src/attestors/upnp/soap.ts";
import { escapeXml, parseXml, textOf } from "../../src/attestors/upnp/xml.ts";

const FROM = new URL("http://127.0.0.1:1400/xml/device.xml");
const service = (type, control = "control", events = "/events") =>
  `<service><serviceType>urn:schemas-upnp-org:service:${type}</serviceType><SCPDURL>/scpd</SCPDURL>` +
  `<controlURL>${control}</controlURL><eventSubURL>${events}</eventSubURL></service>`;
const device = (name, services = "", inner = "") =>
  `<device><friendlyName>${name}</friendlyName><UDN>uuid:ID-${name.length}</UDN>` +
  `<serviceList>${services}</serviceList><deviceList>${inner}</deviceList></device>`;
const root = (inner) => `<?xml version="1.0"?><root xmlns="urn:schemas-upnp-org:device-1-0">${inner}</root>`;
const SPEAKER = root(
  device(
    "Box",
    service("GroupRenderingControl:1"),
    device("Kitchen", service("AVTransport:3") + service("RenderingControl:2")),
  ),
);
const SCPD =
  "<scpd><actionList><action><name>SetVolume</name></action></actionList><serviceStateTable><stateVariable>" +
  "<name>Volume</name><allowedValueRange><minimum>0</minimum><maximum>30</maximum></allowedValueRange>" +
  "</stateVariable></serviceStateTable></scpd>";
const envelope = (inner) => `<s:Envelope><s:Body>${inner}</s:Body></s:Envelope>`;
const REPLY = envelope(
  "<u:XResponse><RelTime>0:01:02</RelTime><CurrentVolume>20</CurrentVolume><CurrentMute>1</CurrentMute>" +
    `<TrackMetaData>${escapeXml("<DIDL-Lite><item><dc:title>Song</dc:title></item></DIDL-Lite>")}</TrackMetaData></u:XResponse>`,
);
const FAULT = envelope(
  "<s:Fault><detail><UPnPError><errorCode>701</errorCode></UPnPError></detail></s:Fault>",
);

const inspect = (body) =>
  inspectUpnp(FROM, async ({ url }) => ({
    status: url === FROM ? 200 : 404,
    body: Buffer.from(body),
    headers: {},
  }));

test.each([
  ["as it is", SPEAKER],
  ["with a byte order mark and padding", `\ufeff\r\n${SPEAKER}\0\0`],
  ["in UTF-16", Buffer.from(`\ufeff${SPEAKER}`, "utf16le")],
  ["with prefixes", SPEAKER.replace(/<(\/?)(?=\w)/g, "<$1d:")],
  ["with a comment", SPEAKER.replace("<device>", "<!-- <it's> --><device>")],
])("an embedded renderer is found %s", async (_, body) => {
  expect(await inspect(body)).toMatchObject([
    { claim: "id-7", name: "Kitchen", kind: "media_player", traits: { root_claim: "id-3" } },
  ]);
});

test.each([
  ["0012", "0012"],
  ["Salt & Pepper &amp;lt; &#233;", "Salt & Pepper &lt; é"],
  ["<![CDATA[<b>&amp;]]>", "<b>&amp;"],
  [" Big\n\troom\u202e&#27; ", "Big room"],
  ["x".repeat(500), "x".repeat(100)],
  ["", "127.0.0.1"],
])("name %#", (given, name) => {
  expect(parseDescription(root(device(given)), FROM)[0].name).toBe(name);
});

test("URLs are relative to URLBase, or else to the description", () => {
  const controlOf = (base) =>
    parseDescription(root(base + device("A", service("AVTransport:1"))), FROM)[0].transport?.control.href;
  expect(controlOf("")).toBe("http://127.0.0.1:1400/xml/control");
  expect(controlOf("<URLBase>http://127.0.0.1:81</URLBase>")).toBe("http://127.0.0.1:81/control");
  expect(controlOf("<URLBase>http://127.0.0.2/</URLBase>")).toBeUndefined();
});

test.each([
  service("WANIPConnection:1"),
  service("AVTransport:1", "http://127.0.0.2/control"),
  service("AVTransport:1", "/control", "//127.0.0.2/events"),
  service("AVTransport:1", "ftp://127.0.0.1/control"),
])("without a renderer at that host there is only a service to list %#", async (services) => {
  expect(await inspect(root(device("Router", services)))).toEqual([
    { claim: "id-6", name: "Router", model: "", kind: "service", capabilities: [], traits: {} },
  ]);
});

test.each([
  ["nothing", ""],
  ["a web page", "<html><body>Hello</body></html>"],
  ["half of one", SPEAKER.slice(0, -20)],
  ["one that declares entities", `<!DOCTYPE root [<!ENTITY a "aaaa">]><root>${device("&a;")}</root>`],
  ["deep nesting", root(device("A", "<a>".repeat(99) + "</a>".repeat(99)))],
  ["endless elements", root(device("A", "<a/>".repeat(30_000)))],
  ["an endless tag", root(device("A", `<a${" ".repeat(30_000)}/>`))],
])("%s is no description", async (_, body) => {
  await expect(inspect(body)).rejects.toThrow("not a UPnP description");
});

test("one address holds only so many renderers", async () => {
  expect(
    await inspect(root(device("A", "", device("B", service("AVTransport:1")).repeat(200)))),
  ).toHaveLength(16);
});

test.each([
  ["http-get:*:*:*", ["plays_audio", "plays_video", "shows_images"]],
  ["x-own:*:*:*, http-get:*:audio/L16;rate=44100:*,rtsp-rtp-udp:*:video/mp4:*", ["plays_audio"]],
])("the sink %s", (sink, capabilities) => {
  expect(capabilitiesOf(sink)).toEqual(capabilities);
});

test("times", () => {
  const times = ["1:02:03", "00:00:01.50", "0:00:01.1/4", "NOT_IMPLEMENTED", "", "-0:00:01"];
  expect(times.map(secondsOf)).toEqual([3723, 1.5, 1.25, undefined, undefined, undefined]);
});

const SEEDED = { seed: 1400, numRuns: 300 };
const anyText = fc.string({ unit: "binary" });
const PIECES = [
  "<",
  ">",
  "&",
  '"',
  "<!--",
  "<![CDATA[",
  "<?",
  "<a/>",
  "<__proto__/>",
  "&#x110000;",
  "&#0;",
  "-1",
  "1e999",
  "//127.0.0.2/",
  "99999999",
];
const piece = fc.oneof(fc.constantFrom(...PIECES), anyText);

/** Bytes of any kind, or a good document with parts overwritten, or with some of its texts replaced. */
const spoilt = (good) => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(20), piece), { maxLength: 3 });
  const overwrite = (text, [at, length, put]) =>
    text.slice(0, at % good.length) + put + text.slice((at % good.length) + length);
  const retext = (text, [at, , put]) => {
    const texts = text.match(/>[^<]+</g) ?? [""];
    return text.replace(texts[at % texts.length], () => `>${put}<`);
  };
  return fc
    .oneof(fc.uint8Array(), ...[overwrite, retext].map((edit) => edits.map((all) => all.reduce(edit, good))))
    .map((body) => Buffer.from(body));
};

test("no description gives a bad name, or a URL on another host", () => {
  fc.assert(
    fc.property(spoilt(SPEAKER), (body) => {
      for (const { name, transport, rendering } of parseDescription(body, FROM)) {
        expect(name).toMatch(/^\P{Cc}{1,100}$/u);
        for (const url of [transport, rendering].flatMap((one) => [one?.control, one?.scpd, one?.events]))
          expect((url ?? FROM).hostname).toBe("127.0.0.1");
      }
    }),
    SEEDED,
  );
});

test("no service description gives an unusable volume range", () => {
  fc.assert(
    fc.property(spoilt(SCPD), (body) => {
      const { min, max, step } = parseScpd(body)?.volume ?? { min: 0, max: 1, step: 1 };
      expect(min >= 0 && step >= 1 && min + step <= max).toBe(true);
    }),
    SEEDED,
  );
});

test("no reply gives a value out of range", () => {
  fc.assert(
    fc.property(fc.oneof(spoilt(REPLY), spoilt(FAULT)), (body) => {
      const values = valuesOf(soapAnswerOf("X", { status: 200, body }));
      const { position = 0, title } = playbackOf(values, values, values, 0);
      const { volume_level = 0 } = soundOf(values, values, { min: 0, max: 30, step: 1 });
      expect(Number.isFinite(position) && position >= 0 && volume_level >= 0 && volume_level <= 1).toBe(true);
      expect(title).toMatch(/^\P{Cc}{0,100}$/u);
    }),
    SEEDED,
  );
});

test("no header gives a hasty renewal, and no sink an unknown capability", () => {
  fc.assert(
    fc.property(piece, fc.oneof(piece, fc.nat()), (text, seconds) => {
      const lease = leaseOf({ sid: text, timeout: `Second-${seconds}` });
      expect(lease.seconds >= 4 && lease.seconds <= 300).toBe(true);
      expect(lease.sid ?? "").toMatch(/^[ -~]*$/);
      expect(capabilitiesOf(`http-get:*:${text}`).join()).toMatch(/^((plays|shows)_\w+,?)*$/);
    }),
    SEEDED,
  );
});

test("no URL or type breaks out of the metadata", () => {
  fc.assert(
    fc.property(piece, piece, (path, type) => {
      const media = mediaOf({
        media_content_id: `http://127.0.0.1/${path}`,
        media_content_type: `audio/${type}`,
      });
      expect(textOf(parseXml(media.metadata), "DIDL-Lite", "item", "res")).toBe(media.url);
    }),
    SEEDED,
  );
});
