// if c then S else T  =>  if c goto yes else no   yes: S; goto after   no: T   after:
import { buildGraphs } from "nanopas/graph";
import { Jump, Switch } from "nanopas/languages/Cfg";

function addBody(routine, out) {
  function statement(stmt) {
    const { span } = stmt;
    switch (stmt.kind) {
      case "Store":
      case "Compute":
        out.perform(stmt);
        break;
      case "Block":
        for (const inner of stmt.body) statement(inner);
        break;
      case "If": {
        // TODO: `stmt.whenFalse`, unless it is null.
        const [yes, after] = [out.newBlock(), out.newBlock()];
        out.branch(stmt.condition, yes, after);
        out.start(yes, span);
        statement(stmt.whenTrue);
        out.end(Jump(after, span));
        out.start(after, span);
        break;
      }
      case "Loop":
        // TODO: this runs the body once.
        statement(stmt.body);
        break;
      case "Region":
        // TODO: a Leave with the label `stmt.label` goes on from the end of the body.
        statement(stmt.body);
        break;
      case "Leave":
      case "Label":
      case "Goto":
        // TODO: each has a `label`, which is a number.
        break;
      case "JumpTable":
        // TODO: go to one of `stmt.labels`, by the value of `stmt.index`.
        out.end(Switch(out.value(stmt.index), [out.newBlock()], span));
        break;
    }
  }
  statement(routine.body);
}

export default { name: "my-build-cfg", replace: "build-cfg", run: (program) => buildGraphs(program, addBody) };
