/** What the mutants of the passes over statements and expressions share. */
import type { Node } from "../../languages/generated/AnyTree.ts";
import { traversal } from "../../languages/generated/TreeForms.ts";
import { editorFor } from "./edit.ts";
import { mutantsFrom } from "./mutant.ts";

export const mutant = mutantsFrom<Node>();

export const edited = editorFor<Node>(traversal);

/** Whether a statement is a call of this routine of the runtime, after `name-temporaries`. */
export const calls = (statement: Node, routine: string): boolean =>
  statement.kind === "Compute" &&
  statement.computation.kind === "Call" &&
  statement.computation.callee.kind === "Direct" &&
  statement.computation.callee.name === `System.${routine}`;
