/** Exports the explorer with the built command, to a sub-path of a plain file server; or has the command serve it. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";

const command = process.env.NANOPAS_COMMAND ?? resolve(import.meta.dirname, "../../../dist/nanopas.js");

const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function startSites() {
  const folder = mkdtempSync(join(tmpdir(), "nanopas-explorer-"));
  const server = createServer(({ url = "" }, response) => {
    const file = join(
      folder,
      decodeURIComponent(new URL(url, "http://localhost").pathname).replace(/\/$/, "/index.html"),
    );
    if (!file.startsWith(folder) || !existsSync(file)) return void response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" })
      .end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const nanopas = (...args: string[]) =>
    execFileSync(process.execPath, [command, ...args], { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 });
  const servers: ChildProcess[] = [];
  return {
    folder,
    nanopas,
    /** Gives the site's address. */
    exportSite(name: string, ...args: string[]) {
      nanopas("explore", ...args, "--export", join("courses", name));
      return `${origin}/courses/${name}/`;
    },
    /** Starts `nanopas explore`, and gives its address. */
    async serve(...args: string[]) {
      const child = spawn(process.execPath, [command, "explore", ...args, "--port", "0"], { cwd: folder });
      servers.push(child);
      return String(await once(child.stdout, "data")).trim();
    },
    close() {
      server.close();
      for (const child of servers) child.kill();
      rmSync(folder, { recursive: true });
    },
  };
}
