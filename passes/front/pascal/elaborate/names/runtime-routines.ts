/** What it means for a program to call one of the runtime's routines, or to take its address. */
import { parameterTypes } from "../../../shared/building/symbols.ts";
import { fail, unsupported } from "../../../shared/errors.ts";
import type { Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { lackedSymbol } from "./lacked.ts";

/** What `LinuxOnly` makes a routine's symbol on another target. */
const notOnThisTarget = "not-on-this-target";

/** After one of these, a variable may change at any time: by a thread, a signal's handler or another process. */
const startsConcurrency = /^(System\.BeginThread|BaseUnix\.(FpSignal|FpSigAction|FpMmap))/;

interface Used {
  readonly name: string;
  readonly signature: Signature;
  readonly symbol?: string;
}

export function noteUse(cx: Context, { name, signature, symbol = "" }: Used): void {
  const heading = (): string => name + parameterTypes(signature, ", ");
  if (symbol === lackedSymbol) unsupported(heading());
  if (symbol === notOnThisTarget) {
    const { target } = cx.setting.options;
    fail("unsupported", `${heading()} needs a system call that ${target} lacks; build for x86_64-linux`);
  }
  if (startsConcurrency.test(symbol) && !cx.inRuntime) cx.startsThreads = true;
}
