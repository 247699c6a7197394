/** The modules of ISO's and gm2's libraries, by whether ours has them. */
import { refuse } from "../../../../languages/kit/diagnostics.ts";
import { words } from "../../../../languages/kit/words.ts";

/** A program that imports one of these means ISO's Strings, whose Assign and Insert take another order of arguments. */
export const isoModules = words(`
  CharClass ConvTypes IOConsts LongMath LongStr RealMath RealStr SIOResult SLongIO SRealIO STextIO SWholeIO WholeStr`);

export const onlyInIsoStrings = words(`
  Append CanAppendAll CanAssignAll CanConcatAll CanDeleteAll CanExtractAll CanInsertAll CanReplaceAll Capitalize Compare
  CompareResults Concat Equal Extract FindDiff FindNext FindPrev Replace String1`);

const lackedIsoModules = words(`
  ChanConsts ComplexMath EXCEPTIONS GeneralUserExceptions IOChan IOLink IOResult LongComplexMath LongConv LongIO LowLong
  LowReal M2EXCEPTION ProgramArgs RawIO RealConv RealIO RndFile SRawIO SeqFile StdChans StreamFile SysClock TERMINATION
  TermFile WholeConv WholeIO`);
const coroutineModules = words("COROUTINES Processes Semaphores");
const gnuModules = words(`
  ASCII Args CardinalIO Conversions DynamicStrings FIO FileSystem FpuIO LongWholeIO M2RTS NumberConversion NumberIO Random
  RealConversions SLongWholeIO SShortIO SShortWholeIO StdIO StrIO StrLib StringConvert Terminal libc libm`);

export function refuseIfLacked(name: string, span: number): void {
  if (coroutineModules.includes(name)) refuse("unsupported", `coroutines (the module ${name}) are not supported`, span);
  if (lackedIsoModules.includes(name)) refuse("unsupported", `ISO Modula-2's module ${name} is not supported`, span);
  if (gnuModules.includes(name)) refuse("unsupported", `the library module ${name} is not supported`, span);
}
