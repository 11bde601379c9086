/** Stands in for the Supervisor's ingress, which needs Docker. The page and the hub on either side of it are real. */
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { WebSocket, WebSocketServer } from "ws";
import { HA_URL } from "./lab.ts";

export const SUPERVISOR_PEER = "127.0.0.2";
export const INGRESS_PATH = "/api/hassio_ingress/lab/";

/** Gives a `url` that serves Home Assistant with the hub under it, and the one `session` that it accepts. */
export async function standInForIngress(hubUrl, slug, userId) {
  const ingress = { session: "first", url: "" };
  const front = createServer((request, response) => {
    const isIngress = request.url.startsWith(INGRESS_PATH);
    if (isIngress && !request.headers.cookie?.includes(`ingress_session=${ingress.session}`))
      return response.writeHead(401).end();
    const url = isIngress ? `${hubUrl}/${request.url.slice(INGRESS_PATH.length)}` : HA_URL + request.url;
    const headers = { ...request.headers, ...(isIngress && { "x-remote-user-id": userId }) };
    const onward = forward(
      url,
      { method: request.method, headers, localAddress: SUPERVISOR_PEER },
      (answer) => {
        response.writeHead(answer.statusCode, answer.headers).flushHeaders();
        answer.pipe(response);
      },
    );
    response.once("close", () => onward.destroy());
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(front.listen(0, "127.0.0.1").unref(), "listening");
  ingress.url = `http://127.0.0.1:${front.address().port}`;

  new WebSocketServer({ server: front }).on("connection", (browser) => {
    const home = new WebSocket(`${HA_URL}/api/websocket`);
    // The browser may speak before Home Assistant has picked up.
    const opened = new Promise((resolve) => home.once("open", resolve));
    const answers = {
      "supervisor/ingress/session": ingress,
      "supervisor/ingress/info": { ingress_url: INGRESS_PATH },
    };
    home.on("message", (text) => browser.send(String(text))).on("error", () => browser.terminate());
    browser
      .on("close", () => home.terminate())
      .on("message", (text) => {
        const { id, type, slug: asked } = JSON.parse(text);
        if (answers[type] && asked === slug)
          browser.send(JSON.stringify({ id, type: "result", success: true, result: answers[type] }));
        else void opened.then(() => home.send(String(text)));
      });
  });
  return ingress;
}
