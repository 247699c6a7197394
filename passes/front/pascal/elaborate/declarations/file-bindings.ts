/** What ISO's files add to a body: a program's parameters get their names, and a routine's files end with it. */

import type * as syntax from "../../../../../languages/generated/Decoded.ts";
import * as tree from "../../../../../languages/generated/Typed.ts";
import { block } from "../../../shared/building/nodes.ts";
import { integer } from "../../../shared/constants/values.ts";
import type { Context } from "../context.ts";
import { performIso } from "../conversions/iso-calls.ts";
import { clearFiles, mayHoldTemporaryFile, releaseFiles } from "../operations/iso-files.ts";
import { variableOf } from "../operations/variables.ts";

/** As in fpc, each name but Input and Output counts as an argument, even one that is not a file's. */
export function bindParameters(cx: Context, { implementationDeclarations: [heading] }: syntax.Module): tree.Stmt[] {
  if (heading?.kind !== "ProgramParameters") return [];
  const names = heading.names.filter(({ name }) => !/^(input|output)$/i.test(name));
  const keys = names.map(({ name }) => name.toLowerCase());
  return names.flatMap(({ name, span }, at) => {
    if (keys.indexOf(keys[at]) < at) cx.report("duplicate", `${name} is already a parameter; list it once`, span);
    const entity = cx.scope.names.entities.get(keys[at]);
    if (entity?.kind !== "declared" || entity.type.kind !== "file" || entity.type.of === "bytes") return [];
    const routine = entity.type.of === "text" ? "BindText" : "BindItems";
    return (
      cx.at(span, () => cx.attempt(() => performIso(cx, routine, [variableOf(cx, entity), integer(at + 1)]))) ?? []
    );
  });
}

export function withLocalFiles(cx: Context, body: tree.Stmt[]): tree.Stmt[] {
  const holders = [...cx.scope.names.entities.values()].flatMap((entity) => {
    const isOwn = entity.kind === "declared" && entity.storage.kind === "local" && !entity.storage.byReference;
    return isOwn && mayHoldTemporaryFile(cx, entity.type) ? variableOf(cx, entity) : [];
  });
  if (holders.length === 0) return body;
  const release = block(holders.map((holder) => releaseFiles(cx, holder)));
  return [...holders.map((holder) => clearFiles(cx, holder)), tree.TryFinally(block(body), release)];
}
