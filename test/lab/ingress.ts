/** Stands in for the Supervisor's ingress, which needs Docker. The page and the hub on either side of it are real. */
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { HA_URL } from "./lab.ts";

export const SUPERVISOR_PEER = "127.0.0.2";
export const INGRESS_PATH = "/api/hassio_ingress/lab/";

/** Call it before the page opens its socket. `ingress.session` is the one session that it accepts. */
export async function standInForIngress(page, hubUrl, slug, userId) {
  const ingress = { session: "first" };
  const proxy = createServer((request, response) => {
    if (!request.headers["x-lab-cookie"]?.includes(`ingress_session=${ingress.session}`))
      return response.writeHead(401).end();
    const headers = { ...request.headers, "x-remote-user-id": userId };
    const onward = forward(
      hubUrl + request.url,
      { method: request.method, headers, localAddress: SUPERVISOR_PEER },
      (answer) => {
        response.writeHead(answer.statusCode, answer.headers).flushHeaders();
        answer.pipe(response);
      },
    );
    response.once("close", () => onward.destroy());
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");

  await page.route(`${HA_URL}${INGRESS_PATH}**`, async (route) => {
    const request = route.request();
    const cookies = await page.context().cookies(request.url());
    const headers = {
      ...request.headers(),
      "x-lab-cookie": cookies.map(({ name, value }) => `${name}=${value}`).join("; "),
    };
    await route.continue({
      url: request.url().replace(HA_URL + INGRESS_PATH, `http://127.0.0.1:${proxy.address().port}/`),
      headers,
    });
  });
  await page.routeWebSocket("**/api/websocket", (socket) => {
    const home = socket.connectToServer();
    socket.onMessage((text) => {
      const { id, type, slug: asked } = JSON.parse(text);
      const result = {
        "supervisor/ingress/session": ingress,
        "supervisor/ingress/info": { ingress_url: INGRESS_PATH },
      }[type];
      if (result && asked === slug)
        socket.send(JSON.stringify({ id, type: "result", success: true, result }));
      else home.send(text);
    });
  });
  return ingress;
}
