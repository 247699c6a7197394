/**
 * depth  =>  (TlsBase + 4096)^
 *
 * A dereference is already a place, so `@`, var arguments, fields and `with` need nothing more. No later pass knows
 * that threadvars exist. It comes after `assign-tls-offsets`, which supplies the offsets.
 */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { Deref, ThreadBlock, ThreadvarFree, TlsBase } from "../../../languages/generated/ThreadvarFree.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

export const rewriteThreadvars = rewritingPass({
  name: "rewrite-threadvars",
  summary: "Reaches each threadvar through the thread's block.",
  to: ThreadvarFree,
  rules: () => ({
    ThreadIdent: ({ offset, type }) => Deref(TlsBase(offset, builtin.Pointer), type),
    ThreadLayout: ({ size }) => ThreadBlock(size),
  }),
});
