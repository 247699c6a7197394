import { buildGraphs } from "nanopas/graph";
import { Jump, Switch } from "nanopas/languages/Cfg";

function addBody(routine, out) {
  // A Goto may come before its Label, so every label has its block from the start.
  const labelled = routine.labels.map(() => out.newBlock());
  const regionEnds = new Map();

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
        const [yes, no, after] = [out.newBlock(), out.newBlock(), out.newBlock()];
        out.branch(stmt.condition, yes, no);
        out.start(yes, span);
        statement(stmt.whenTrue);
        out.end(Jump(after, span));
        out.start(no, span);
        if (stmt.whenFalse) statement(stmt.whenFalse);
        out.start(after, span);
        break;
      }
      case "Loop": {
        const head = out.newBlock();
        out.start(head, span);
        statement(stmt.body);
        out.end(Jump(head, span));
        break;
      }
      case "Region": {
        const end = out.newBlock();
        regionEnds.set(stmt.label, end);
        statement(stmt.body);
        regionEnds.delete(stmt.label);
        out.start(end, span);
        break;
      }
      case "Leave":
        out.end(Jump(regionEnds.get(stmt.label), span));
        break;
      case "Label":
        out.start(labelled[stmt.label], span);
        break;
      case "Goto":
        out.end(Jump(labelled[stmt.label], span));
        break;
      case "JumpTable": {
        const targets = stmt.labels.map((label) => labelled[label]);
        out.end(Switch(out.value(stmt.index), targets, span));
        break;
      }
    }
  }
  statement(routine.body);
}

export default { name: "my-build-cfg", replace: "build-cfg", run: (program) => buildGraphs(program, addBody) };
