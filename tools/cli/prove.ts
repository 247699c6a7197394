/** `prove`. */
import { WrongCall } from "../../passes/driver/errors.ts";
import type { ProofReport } from "../../properties/prove/prove-report.ts";
import { proveAgainst, prove as provePasses } from "../api/prove.ts";
import { write } from "../host/streams.ts";
import type { CompileFlags } from "./flags.ts";
import { withInput } from "./input.ts";
import { showProgress } from "./progress.ts";
import { checksOf, describeProofs } from "./prove-report.ts";
import { finish, reportingRefusal, resultOf, type VerdictFlags } from "./verdict.ts";

export interface ProveFlags extends CompileFlags, VerdictFlags {
  readonly pass?: string;
  readonly routine?: string;
}

export function prove(file: string, other: string | undefined, flags: ProveFlags): Promise<number> {
  const suite = ["nanopas prove", file, ...(other === undefined ? [] : [other])].join(" ");
  const { pass, routine } = flags;
  const onProgress = (name: string, symbol: string): void => showProgress(`${name}: ${symbol}`);

  async function conclude(proving: Promise<ProofReport>): Promise<number> {
    const report = await proving.finally(() => showProgress(""));
    write(1, flags.json ? `${JSON.stringify(report, null, 2)}\n` : describeProofs(report));
    return finish(suite, resultOf(report), checksOf(report), flags);
  }

  if (other !== undefined) {
    const idle = (["pass", "plugin", "mutant", "optimise"] as const).find((name) => flags[name] !== undefined);
    if (idle) throw new WrongCall(`with two files no pass is run, so --${idle} means nothing`);
  }
  return reportingRefusal(suite, flags, () =>
    withInput(file, flags, (start) =>
      other === undefined
        ? conclude(provePasses(start, { pass, routine, onProgress }))
        : withInput(other, flags, (after) =>
            conclude(proveAgainst(start, after, { name: other, routine, onProgress })),
          ),
    ),
  );
}
