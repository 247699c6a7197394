/** Plug-ins that stand for those in a submission's process. Nothing that comes from there is trusted. */
import { isMatching, P } from "ts-pattern";
import type { Node } from "../../../languages/kit/node.ts";
import type { Plugin, PluginContext } from "../../../passes/driver/plugins/plugin.ts";
import { NoAnswer } from "../../../properties/course/submission.ts";
import { pluginsOf } from "../../api/plugin-exports.ts";
import type { Question } from "./messages.ts";

/** `exchange` sends a question as JSON, and waits for the answer. */
export function remotePlugins(file: string, exchange: (question: string) => string): Plugin[] {
  function ask(question: Question): unknown {
    const answer: unknown = JSON.parse(exchange(JSON.stringify(question)));
    if (isMatching({ silence: P.string }, answer)) throw new NoAnswer(answer.silence);
    if (isMatching({ error: P.string }, answer)) throw new Error(answer.error);
    return isMatching({ value: P.nonNullable }, answer) ? answer.value : undefined;
  }
  const described = ask({ kind: "describe" });
  const headings = isMatching(P.array({ invariants: P.array(P.string) }), described) ? described : [];
  const plugins = headings.map((heading, plugin) => ({
    ...heading,
    run: (program: Node, context: PluginContext) => ask({ kind: "run", plugin, program, context }),
    invariants: heading.invariants.map((name, invariant) => ({
      name,
      check: (program: Node, context: PluginContext) => ask({ kind: "check", plugin, invariant, program, context }),
    })),
  }));
  return pluginsOf({ default: plugins }, file);
}
