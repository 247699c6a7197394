/** Serves a site on loopback, from memory, so that no request can name a file on the disk. */
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname } from "node:path";
import { text } from "node:stream/consumers";
import { WrongCall } from "../../../passes/driver/errors.ts";
import { limits } from "../project.ts";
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

/** Takes the JSON of a `ProofQuestion`, and gives that of its answer. It may give up once nobody waits for that. */
export type Prover = (question: string, abandoned: AbortSignal) => Promise<string>;

/** Two snapshots, with their quotes escaped. */
const largestQuestion = 4 * limits.snapshotBytes;

async function answerProof(request: IncomingMessage, response: ServerResponse, prover: Prover): Promise<void> {
  const { origin, host, "content-type": type, "content-length": length } = request.headers;
  // A page elsewhere can post a form here, but it cannot post JSON, nor hide where it is from.
  if (type !== "application/json" || (origin !== undefined && origin !== `http://${host}`))
    return send(response, 403, "Forbidden\n");
  if (!(Number(length) <= largestQuestion))
    return send(response, 413, "this program is too large to prove from the page\n");
  const waiting = new AbortController();
  response.once("close", () => waiting.abort());
  send(response, 200, await prover(await text(request), waiting.signal), "proof.json");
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
export async function serve(make: () => Promise<Site>, prover: Prover, port: number | undefined): Promise<string> {
  let site = await make();
  const server = createServer(async (request, response) => {
    const { url = "/", method, headers } = request;
    // A page elsewhere can point a name of its own at loopback.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "")) return send(response, 403, "Forbidden\n");
    try {
      const path = decodeURIComponent(url.split("?")[0]).slice(1) || "index.html";
      if (path === "prove" && method === "POST") return await answerProof(request, response, prover);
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
