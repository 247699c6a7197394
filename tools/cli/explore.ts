import { plan } from "../api/open.ts";
import { exportSite } from "../explorer/site/export.ts";
import { serve } from "../explorer/site/serve.ts";
import { makeSite, type Site } from "../explorer/site/site.ts";
import { write } from "../host/streams.ts";
import type { CompileFlags } from "./flags.ts";
import { loadSettings } from "./input.ts";
import { proverOnThread } from "./prove-worker.ts";

export interface ExploreFlags extends CompileFlags {
  readonly port?: number;
  readonly export?: string;
}

export async function explore(file: string | undefined, flags: ExploreFlags): Promise<number> {
  const settings = await loadSettings(flags);
  // A wrong option or plug-in is reported here, and not first in the page.
  plan(settings);
  const { changes: _changes, timings: _timings, ...options } = settings;
  const make = (): Promise<Site> =>
    makeSite({
      file,
      options,
      mutant: flags.mutant ?? null,
      plugins: flags.plugin ?? [],
      isExport: flags.export !== undefined,
    });
  if (flags.export === undefined) {
    write(1, `${await serve(make, proverOnThread(), flags.port)}\n`);
    return 0;
  }
  exportSite(await make(), flags.export);
  write(1, `Wrote the explorer to ${flags.export}. Any web server can serve it, from any path.\n`);
  return 0;
}
