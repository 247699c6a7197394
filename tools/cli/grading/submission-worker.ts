/** A submission's own process. It only runs the student's code: all judging is done elsewhere, out of that code's reach. */
import type { Plugin } from "../../../passes/driver/plugins/plugin.ts";
import { Dice } from "../../../properties/generator/dice.ts";
import { placeOfThrow, withPlace } from "../../api/plugin-errors.ts";
import { pluginsIn } from "../../api/plugins.ts";
import { confinePlugins } from "../confine.ts";
import type { Answer, Question } from "./messages.ts";

function valueFor(question: Question, plugins: readonly Plugin[]): unknown {
  if (question.kind === "describe")
    return plugins.map(({ name, after, replace, to, invariants = [] }) => ({
      ...{ name, after, replace, to },
      invariants: invariants.map((invariant) => invariant.name),
    }));
  const { program, context } = question;
  const plugin = plugins[question.plugin];
  if (question.kind === "check") return plugin.invariants?.[question.invariant].check(program, context);
  const output = plugin.run(program, context);
  if (output instanceof Promise) throw new Error("`run` must return the program, but it returned a promise");
  return output;
}

export function serveSubmission(file: string): void {
  confinePlugins();
  // The same file must always get the same score.
  const dice = new Dice(1);
  Math.random = () => dice.below(2 ** 32) / 2 ** 32;
  let loading: Promise<Plugin[]> | undefined;
  const reply = (answer: Answer): unknown => process.send?.(JSON.stringify(answer));
  process.on("message", async (question: string) => {
    try {
      loading ??= pluginsIn(file);
      reply({ value: valueFor(JSON.parse(question), await loading) });
    } catch (thrown) {
      const error = withPlace(thrown, placeOfThrow(thrown));
      reply({ error: error instanceof Error ? error.message : String(error) });
    }
  });
}
