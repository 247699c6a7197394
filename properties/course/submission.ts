/** A student's plug-in, as the grader holds it. */
import type { PlanChange } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import type { Plugin } from "../../passes/driver/plugins/plugin.ts";
import { addPlugin } from "../../passes/driver/plugins/plugins.ts";
import type { Exercise } from "./exercise.ts";

/** What a plug-in that runs elsewhere throws if it took too long there, or its process ended. */
export class NoAnswer extends Error {}

/** After so many calls without an answer it is asked no more, since each costs a whole time limit. */
const mostUnanswered = 2;

export class Submission {
  private readonly plugin: Plugin;
  private unanswered = 0;

  /** Throws `WrongCall` unless there is one plug-in, at the exercise's place. */
  constructor(plugins: readonly Plugin[], { name, pass, position }: Exercise) {
    if (plugins.length !== 1 || plugins[0][position] !== pass)
      throw new WrongCall(`${name} asks for one plug-in, with \`${position}: "${pass}"\``);
    this.plugin = plugins[0];
  }

  get name(): string {
    return this.plugin.name;
  }

  get hasGoneSilent(): boolean {
    return this.unanswered > 0;
  }

  readonly onRoute: PlanChange = (plan) =>
    addPlugin(plan, this.plugin, (call) => {
      if (this.unanswered >= mostUnanswered)
        throw new Error(`it is not run again after ${mostUnanswered} calls without an answer`);
      try {
        return call();
      } catch (error) {
        if (error instanceof NoAnswer) this.unanswered++;
        throw error;
      }
    });
}
