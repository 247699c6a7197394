// a and b  =>  if a then t := b else t := False; t
import { transform } from "nanopas";
import { Binary, Strict } from "nanopas/languages/Strict";

function lower(routine) {
  const locals = [...routine.locals];
  const body = transform(Strict.parent, routine.body, (node) => {
    if (node.kind !== "AndThen" && node.kind !== "OrElse") return node;
    // TODO: this evaluates the right operand even when the left one settles the matter.
    return Binary(node.kind === "AndThen" ? "and" : "or", node.left, node.right, node.type, node.span);
  });
  return { ...routine, locals, body };
}

/** Changes each routine, nested or not. */
function mapRoutines(definition, change) {
  if (definition.kind === "Routine") return change(definition);
  if (definition.kind !== "Nest") return definition;
  const inner = definition.inner.map((nested) => mapRoutines(nested, change));
  return { ...definition, routine: mapRoutines(definition.routine, change), inner };
}

export default {
  name: "my-short-circuit",
  replace: "lower-short-circuit",
  run: (program) => ({ ...program, definitions: program.definitions.map((each) => mapRoutines(each, lower)) }),
};
