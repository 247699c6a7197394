/** Serves a site on loopback, from memory, so that no request can name a file on the disk. */
import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import { extname } from "node:path";
import { WrongCall } from "../../../passes/driver/errors.ts";
import type { Site } from "./site.ts";

const loopback = "127.0.0.1";

/** A browser stores programs for each port apart, so the next start should get the same one. */
const usualPorts = Array.from({ length: 100 }, (_, index) => 6226 + index);

const types: Readonly<Record<string, string | undefined>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

function send(response: ServerResponse, status: number, body: Uint8Array | string, path: string = ""): void {
  const type = types[extname(path)] ?? "text/plain; charset=utf-8";
  response.writeHead(status, {
    "content-type": type,
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
  response.end(body);
}

/** Takes the first of the ports that is free. */
async function listen(server: Server, [port, ...others]: readonly number[]): Promise<void> {
  try {
    await once(server.listen(port, loopback), "listening");
  } catch (error) {
    if (others.length > 0) return listen(server, others);
    throw new WrongCall(`cannot serve on port ${port}: ${error instanceof Error ? error.message : error}`);
  }
}

/** Gives the site's address. The site is made anew each time that the page is loaded, to follow edits on the disk. */
export async function serve(make: () => Promise<Site>, port: number | undefined): Promise<string> {
  let site = await make();
  const server = createServer(async ({ url = "/", headers }, response) => {
    // A page elsewhere can point a name of its own at loopback.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "")) return send(response, 403, "Forbidden\n");
    try {
      const path = decodeURIComponent(url.split("?")[0]).slice(1) || "index.html";
      if (path === "index.html") site = await make();
      const body = site.get(path);
      return body === undefined ? send(response, 404, "Not found\n") : send(response, 200, body, path);
    } catch (error) {
      return send(
        response,
        error instanceof URIError ? 400 : 500,
        `${error instanceof Error ? error.message : error}\n`,
      );
    }
  });
  await listen(server, port === undefined ? usualPorts : [port]);
  const address = server.address();
  return `http://${loopback}:${typeof address === "object" ? address?.port : port}/`;
}
