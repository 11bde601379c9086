/** What is to be played: its URL, and the DIDL-Lite that renderers want with it. */
import { unescape as percentDecoded } from "node:querystring";
import { own, type Params } from "../../lib/json.ts";
import { displayText, escapeXml } from "./xml.ts";

export const MAX_MEDIA_URL_CHARS = 4096;

const FORMATS: Readonly<Record<string, string>> = {
  aac: "audio/aac",
  flac: "audio/flac",
  m3u: "audio/x-mpegurl",
  m4a: "audio/mp4",
  mp3: "audio/mpeg",
  oga: "audio/ogg",
  ogg: "audio/ogg",
  opus: "audio/ogg",
  wav: "audio/wav",
  avi: "video/x-msvideo",
  mkv: "video/x-matroska",
  mov: "video/quicktime",
  mp4: "video/mp4",
  ts: "video/mpeg",
  webm: "video/webm",
  gif: "image/gif",
  jpeg: "image/jpeg",
  jpg: "image/jpeg",
  png: "image/png",
  webp: "image/webp",
};

/** The likeliest format of Home Assistant's media types that are not audio. */
const TYPES: Readonly<Record<string, string>> = {
  episode: "video/mp4",
  movie: "video/mp4",
  tvshow: "video/mp4",
  video: "video/mp4",
  image: "image/jpeg",
};

const CLASSES: Readonly<Record<string, string>> = {
  video: "object.item.videoItem",
  image: "object.item.imageItem.photo",
};

/** The media that play_media names, or why it cannot be played. The hub never fetches it. */
export function mediaOf({ media_content_id: id, media_content_type, enqueue, announce }: Params) {
  if (announce) return "it cannot announce over what is playing: leave out announce";
  if (enqueue && enqueue !== "replace" && enqueue !== "play")
    return "it has no queue: leave out enqueue, or use replace";
  const url = typeof id === "string" && URL.canParse(id) ? new URL(id) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return "it plays only http and https URLs";
  if (url.href.length > MAX_MEDIA_URL_CHARS) return `the URL is over ${MAX_MEDIA_URL_CHARS} characters`;

  const type = typeof media_content_type === "string" ? media_content_type.toLowerCase() : "";
  const file = url.pathname.split("/").at(-1) ?? "";
  const format =
    /^[a-z]+\/[\w.+-]{1,80}(?=;|$)/.exec(type)?.[0] ??
    own(FORMATS, file.split(".").at(-1)?.toLowerCase() ?? "") ??
    own(TYPES, type) ??
    "audio/mpeg";
  const family = format.split("/")[0] ?? "";
  const metadata =
    '<DIDL-Lite xmlns="urn:schemas-upnp-org:metadata-1-0/DIDL-Lite/"' +
    ' xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:upnp="urn:schemas-upnp-org:metadata-1-0/upnp/">' +
    '<item id="0" parentID="-1" restricted="1">' +
    `<dc:title>${escapeXml(displayText(percentDecoded(file)) || url.hostname)}</dc:title>` +
    `<upnp:class>${own(CLASSES, family) ?? "object.item.audioItem.musicTrack"}</upnp:class>` +
    `<res protocolInfo="http-get:*:${format}:*">${escapeXml(url.href)}</res></item></DIDL-Lite>`;
  return { url: url.href, metadata, isImage: family === "image" };
}

/** Renderers put a scheme of their own on a URL, and escape it once more or once less. */
const normalized = (url: string): string =>
  percentDecoded(url.replace(/^(?:[a-z][\w+.-]*:\/\/)+/i, "").replaceAll("&amp;", "&"));

export const isSameUrl = (one: string, other: string): boolean => normalized(one) === normalized(other);
