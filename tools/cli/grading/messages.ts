/** What passes between the command, its grading threads and the submissions' processes. */
import type { Node } from "../../../languages/kit/node.ts";
import type { PluginContext } from "../../../passes/driver/plugins/plugin.ts";
import type { TestResult } from "../../../properties/course/results.ts";

/** To a submission's process. `plugin` and `invariant` are positions in what `describe` gave. */
export type Question =
  | { readonly kind: "describe" }
  | { readonly kind: "run"; readonly plugin: number; readonly program: Node; readonly context: PluginContext }
  | {
      readonly kind: "check";
      readonly plugin: number;
      readonly invariant: number;
      readonly program: Node;
      readonly context: PluginContext;
    };

/** From it. `silence` says why there was no answer. */
export type Answer = { readonly value?: unknown } | { readonly error: string } | { readonly silence: string };

/** From a grading thread: a question as JSON, for which it waits, or the end of its work on a submission. */
export type FromGrader = { readonly question: string } | { readonly tests: readonly TestResult[] };
