/** What it means for a program to call one of the runtime's routines, or to take its address. */
import { targetFacts } from "../../../../../languages/facts/target.ts";
import { parameterTypes } from "../../../shared/building/symbols.ts";
import { fail, unsupported } from "../../../shared/errors.ts";
import type { Signature } from "../../../shared/types/types.ts";
import type { Context } from "../context.ts";
import { lackedSymbol } from "./lacked.ts";

/** What `LinuxOnly` makes a routine's symbol on another target. */
const notOnThisTarget = "not-on-this-target";

const startsThread = /^(System\.BeginThread|Classes\.TThread\.(Create|ExecuteInThread))/;

/** After one of these too, a variable may change at any time: by a signal's handler or another process. */
const sharesMemory = /^BaseUnix\.(FpSignal|FpSigAction|FpMmap)/;

/** These find the description of a class that is known only when the program runs. */
const asksClasses =
  /^(System\.TObject\.(ClassInfo|UnitName|QualifiedClassName)|System\.TVmt\.vTypeInfo|TypInfo\.\w*Prop)/;
/** These read or write the properties of any class. */
const filesComponents =
  /^Classes\.(T(Reader|Writer)\.Create|(TStream\.)?(Read|Write)(Component|Descendent)|CollectionsEqual)/;
/** These look for a collection among its owner's properties. */
const namesCollections = /^Classes\.T(Persistent|Collection|CollectionItem)\.(GetNamePath|[GS]etPropName)/;

interface Used {
  readonly name: string;
  readonly signature: Signature;
  readonly symbol?: string;
}

/** With both, fpc can call a nested routine by passing it its parent's frame. Ours expects something else there. */
export function noteStaticLinkByHand(cx: Context, part: "frame" | "code"): void {
  if (cx.staticLinkParts.add(part).size === 2) unsupported("Get_Frame together with a nested routine's bare address");
}

export function noteUse(cx: Context, { name, signature, symbol = "" }: Used): void {
  const heading = (): string => name + parameterTypes(signature, ", ");
  if (symbol === lackedSymbol) unsupported(heading());
  const { target } = cx.setting.options;
  if (symbol === notOnThisTarget) {
    fail("unsupported", `${heading()} needs a system call that ${target} lacks; build for x86_64-linux`);
  }
  if ([asksClasses, filesComponents, namesCollections].some((names) => names.test(symbol)))
    cx.reflection.asksClasses = true;
  if (cx.inRuntime) return;
  if (symbol === "System.Get_Frame") noteStaticLinkByHand(cx, "frame");
  if (startsThread.test(symbol) && !targetFacts[target].hasThreads) {
    fail("threads-unsupported", `${target} has only one thread; call the routine directly, or build for x86_64-linux`);
  }
  if (startsThread.test(symbol) || sharesMemory.test(symbol)) cx.startsThreads = true;
}
