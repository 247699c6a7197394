/**
 * From format 1, in which Extended was Double and every set began at ordinal 0. A program that has been elaborated
 * keeps its Doubles. It reaches the routines that now take an Extended through `runtime/format1.pas`, and the lists as
 * they were in `runtime/format1classes.pas`. One that has not gets the digits of its literals back.
 */
import { programSymbols } from "../../../languages/facts/runtime.ts";
import { words } from "../../../languages/kit/words.ts";
import { isNode, withOldFiles } from "./format-1-files.ts";

const adapted = (unit: string, names: string): [string, string][] =>
  words(names).map((name) => [`${unit}.${name}`, `Format1.${name}`]);

const renamed: ReadonlyMap<unknown, string> = new Map([
  ...adapted("System", "ArcTan Cos Exp Frac Int Ln Sin"),
  ...adapted(
    "Math",
    `ArCosH ArSinH ArTanH ArcCos ArcCosH ArcSin ArcSinH ArcTanH CosH Cosecant Cot Cotan Csc CycleToRad DegToGrad
    DegToRad GradToDeg GradToRad LnXP1 Log10 Log2 RadToCycle RadToDeg RadToGrad Sec Secant SinH Tan TanH
    ArcTan2 Ceil Ceil64 Floor Floor64 FrExp Hypot IntPower LdExp LogN MeanAndStdDev Power
    Norm PopnStdDev PopnVariance StdDev Sum SumOfSquares TotalVariance Variance`,
  ),
  ...adapted("SysUtils", "FmtStr"),
  ...Object.entries({
    "System.Random()": "Format1.Random",
    "System.Assign(file,AnsiString)": "Format1.Assign",
    "System.AssignFile(file,AnsiString)": "Format1.Assign",
    "System.Rename(file,AnsiString)": "Format1.Rename",
    "System.Sqr(Single)": "Format1.SqrOfSingle",
    "System.Sqr(Double)": "Format1.SqrOfDouble",
    "Math.operator **(Double,Double)": "Format1.Power",
    "Math.Mean(array of Double)": "Format1.MeanOfDoubles",
    "Math.Mean(array of LongInt)": "Format1.MeanOfIntegers",
    "Math.FMod": "Math.FMod(Double,Double)",
    "Math.IsInfinite": "Math.IsInfinite(Double)",
    "Math.IsNan": "Math.IsNan(Double)",
    "Math.RoundTo": "Math.RoundTo(Double,TRoundToRange)",
    "Math.SimpleRoundTo": "Math.SimpleRoundTo(Double,TRoundToRange)",
    "Math.SinCos": "Math.SinCos(Double,Double,Double)",
    "SysUtils.Exception.CreateFmt": "Format1.CreateFmt",
    "SysUtils.Format(AnsiString,array of const)": "Format1.Format",
    "SysUtils.Format(AnsiString,array of const,TFormatSettings)": "Format1.FormatWith",
    "SysUtils.FormatFloat(AnsiString,Double)": "Format1.FormatFloat",
    "SysUtils.FormatFloat(AnsiString,Double,TFormatSettings)": "Format1.FormatFloatWith",
    "SysUtils.StrToFloat(AnsiString)": "Format1.StrToFloat",
    "SysUtils.StrToFloat(AnsiString,TFormatSettings)": "Format1.StrToFloatWith",
    "SysUtils.StrToFloatDef(AnsiString,Double)": "Format1.StrToFloatDef",
    "SysUtils.StrToFloatDef(AnsiString,Double,TFormatSettings)": "Format1.StrToFloatDefWith",
  }),
]);

const holdingSymbols = ["name", "symbol", "parent", "methods"];

const symbolFor = (old: unknown): unknown =>
  typeof old === "string" ? (renamed.get(old) ?? old.replace(/^Classes\./, "Format1Classes.")) : old;

/** These have the old runtime linked in. */
const linked: readonly unknown[] = ["Executable", "WasiModule"];

/** A program that starts threads now says so, with a flag of the same shape as `program.catches`. */
function markingThreads(definitions: readonly { readonly name?: unknown }[]): readonly object[] {
  if (!JSON.stringify(definitions).includes('"name":"System.BeginThread')) return definitions;
  return definitions.flatMap((definition) =>
    definition.name === programSymbols.catches
      ? [definition, { ...definition, name: programSymbols.startsThreads }]
      : [definition],
  );
}

function migrated(this: { readonly kind?: unknown }, field: string, value: unknown): unknown {
  if (holdingSymbols.includes(field)) return Array.isArray(value) ? value.map(symbolFor) : symbolFor(value);
  if (field === "definitions" && Array.isArray(value)) return markingThreads(value);
  if (isNode(value, "SetType") && "size" in value) return { ...value, first: 0 };
  // A Double's shortest digits are those that the source had, unless it had more than 15.
  const isLiteral = this.kind === "RealValue" && field === "value" && typeof value === "number";
  return isLiteral && Math.fround(value) !== value ? String(value) : value;
}

export const fromFormat1 = (stored: object): object =>
  "language" in stored && linked.includes(stored.language)
    ? stored
    : withOldFiles(JSON.parse(JSON.stringify(stored, migrated)));
