import { transform } from "nanopas";
import { Assign, If, Int, Load, Local, Sequence, Strict, Variable } from "nanopas/languages/Strict";

function lower(routine) {
  const locals = [...routine.locals];
  const body = transform(Strict.parent, routine.body, (node) => {
    if (node.kind !== "AndThen" && node.kind !== "OrElse") return node;
    const { left, right, type, span } = node;
    const result = Local(locals.push(Variable("result", type, span)) - 1, type, span);
    const values = node.kind === "AndThen" ? [right, Int(0, type, span)] : [Int(1, type, span), right];
    const [whenTrue, whenFalse] = values.map((value) => Assign(value, result, span));
    return Sequence(If(left, whenTrue, whenFalse, span), Load(result, type, span), type, span);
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
