import { isMatching, P } from "ts-pattern";
import { header } from "../../../languages/facts/blocks.ts";
import { forEachChild, type Node } from "../../../languages/generated/AnyTree.ts";
import type { ByteLengths } from "../../../languages/generated/ByteLengths.ts";
import type { Divided } from "../../../languages/generated/Divided.ts";
import type { Invariant } from "../../../languages/kit/invariant.ts";

const readsMeta = isMatching({
  kind: "Deref",
  pointer: {
    kind: "Advance",
    stride: 1,
    count: { kind: "Int", value: P.number.between(header.meta, header.count - 1) },
  },
});

/** The places that read `meta`, but for those in the conditions of `--checked`, if those are allowed. */
function metaReads(root: Node, checked: boolean): Node[] {
  const found: Node[] = [];
  const visit = (node: Node): void => {
    if (node.kind === "Deref" && readsMeta(node)) found.push(node);
    if (checked && node.kind === "Guarded") visit(node.value);
    else forEachChild(node, visit);
  };
  visit(root);
  return found;
}

export const lengthNeverReadsTag: Invariant<ByteLengths, Divided> = {
  name: "length-never-reads-tag",
  summary: "The pass adds no read of a string's tag, other than the assertions of `--checked`.",
  check(program, { before, setting }) {
    // The user may read a header by hand.
    const [own, all] = [before, program].map((version) => metaReads(version, setting.options.checked));
    if (all.length <= own.length) return undefined;
    const added = all.find(({ span }) => !own.some((read) => read.span === span));
    return { message: "a string's tag is read although its static type gives the width", node: added };
  },
};
