/** The dialects: which features, switches and keywords each mode starts with. */
import type { Mode, Switches } from "../generated/Syntax.ts";
import { words } from "../kit/words.ts";

const shared = "pchartostring initfinal hintdirective properties allowinline";
const freePascal = "nestedcomments repeatforward cvar";
const objectPascal = "class objpas result out defaultparameters exceptions";
const borland = "classicprocvars duplicatelocals";
const delphiOnly = "pointertoprocvar autoderef ansistrings advancedrecords arrayoperators";

const modeSwitchesOf: Readonly<Record<Mode, readonly string[]>> = {
  fpc: words(`${shared} ${freePascal}`),
  objfpc: words(`${shared} ${freePascal} ${objectPascal}`),
  delphi: words(`${shared} ${objectPascal} ${borland} ${delphiOnly}`),
  tp: words(borland),
};

/** Those that {$modeswitch} may name. The last four only allow what the parser refuses when it meets it. */
export const knownModeSwitches: readonly string[] = [
  ...new Set(Object.values(modeSwitchesOf).flat()),
  ...words("nestedprocvars typehelpers multihelpers finalfields prefixedattributes"),
];

export const unsupportedModeSwitches: readonly string[] = words(`
  unicodestrings systemcodepage macprocvars nonlocalgoto isounaryminus isoio isoprogramparas isomod
  objectivec1 objectivec2 cblocks arraytodynarray`);

/** What choosing a mode sets, whatever was set before. */
export function inMode(switches: Switches, mode: Mode): Switches {
  const isBorland = mode === "delphi" || mode === "tp";
  return {
    ...switches,
    mode,
    modeSwitches: modeSwitchesOf[mode],
    longStrings: mode === "delphi",
    pointerMath: mode !== "delphi",
    strictVarStrings: isBorland || switches.strictVarStrings,
    packEnum: isBorland ? 1 : 4,
    packSet: isBorland ? 1 : 0,
  };
}

export function defaultSwitches(mode: Mode): Switches {
  const plain: Switches = {
    kind: "Switches",
    mode: "fpc",
    modeSwitches: [],
    rangeChecks: false,
    overflowChecks: false,
    ioChecks: true,
    completeBooleans: false,
    longStrings: false,
    writableConstants: true,
    assertions: false,
    typedAddresses: false,
    openStrings: false,
    strictVarStrings: false,
    extendedSyntax: true,
    pointerMath: true,
    scopedEnums: false,
    countedInterfaces: true,
    packRecords: 0,
    packEnum: 4,
    packSet: 0,
    minRealSize: 4,
    utf8: false,
    span: 0,
  };
  return inMode(plain, mode);
}

const alwaysReserved = words(`
  and array asm begin bitpacked case const constructor destructor div do downto else end exports file for function goto
  if implementation in inherited interface label library mod nil not object of or otherwise packed procedure program
  record repeat resourcestring set shl shr string then threadvar to type unit until uses var while with xor`);

const reservedBy: Readonly<Record<string, readonly string[]>> = {
  class: words("class is as dispinterface"),
  exceptions: words("try except finally raise"),
  initfinal: words("initialization finalization"),
  properties: words("property"),
};

export function keywordsOf({ mode, modeSwitches }: Switches): ReadonlySet<string> {
  const ofMode = mode === "fpc" || mode === "objfpc" ? ["operator"] : [];
  return new Set([...alwaysReserved, ...ofMode, ...modeSwitches.flatMap((name) => reservedBy[name] ?? [])]);
}

/** The switches in force at a span. Every file has an entry at its start, so this also holds across includes. */
export function switchesAt(switches: readonly Switches[], span: number): Switches {
  let low = 0;
  let high = switches.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (switches[middle].span <= span) low = middle;
    else high = middle - 1;
  }
  return switches[low];
}
