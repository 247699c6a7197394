/** What a plug-in is, as its author writes it. */
import type { Target } from "../../../languages/facts/target.ts";
import type { Violation } from "../../../languages/kit/invariant.ts";
import type { Node } from "../../../languages/kit/node.ts";
import type { OwnLanguage } from "../../../languages/own/language.ts";
import type { Options } from "../options.ts";
import type { ProgramRequests } from "./requests.ts";

/** How the program is being compiled. It is a copy, so a change to it has no effect. */
export interface PluginContext {
  readonly options: Options;
  readonly target: Target;
  /** In bytes. */
  readonly pointerSize: 4 | 8;
}

export interface PluginInvariant<Program = Node> {
  readonly name: string;
  readonly summary?: string;
  /** Nothing or true if it holds; otherwise false, or what is wrong. */
  check(program: Program, context: PluginContext): Violation | string | boolean | null | undefined;
}

/** It runs after a pass or in place of one. With neither, it runs only where `--optimise` names it. */
type Position =
  { readonly after?: string; readonly replace?: never } | { readonly replace: string; readonly after?: never };

export type Plugin<Input = Node, Output = Node> = {
  readonly name: string;
  readonly summary?: string;
  /** Takes and gives plain JSON data. It may change its argument, which is a copy. */
  run(program: Input, context: PluginContext): Output;
  readonly invariants?: readonly PluginInvariant<Output>[];
  /** The language that it gives, if not the built-in one. If that adds forms, a plug-in must follow that removes them. */
  readonly to?: OwnLanguage;
} & ProgramRequests &
  Position;

/** Calls a plug-in's code. It may throw if that takes too long, and add to an error where it was thrown. */
export type Supervisor = <T>(work: () => T) => T;
