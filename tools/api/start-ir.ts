import type { Compilation } from "../../passes/driver/compilation.ts";
import { defaultOptions } from "../../passes/driver/options.ts";
import { readText, type TextRequest } from "../../passes/driver/text/read.ts";
import type { Host, Settings } from "./start.ts";
import { planForStored } from "./start-snapshot.ts";

/** A text that names no target is for the one that the settings or the host give. */
export const startIr = (host: Host, text: Omit<TextRequest, "planFor">, settings: Settings): Compilation =>
  readText({
    ...text,
    planFor: ({ options, target = settings.target ?? host.target ?? defaultOptions.target }) =>
      planForStored(host, settings, { ...defaultOptions, ...options, target }, text.path),
  });
