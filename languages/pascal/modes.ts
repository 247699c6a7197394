/** The dialects: which features, switches and keywords each mode starts with. */
import { pages } from "../facts/code-pages.ts";
import type { Mode, Switches } from "../generated/Syntax.ts";
import { words } from "../kit/words.ts";

const shared = "pchartostring initfinal hintdirective properties allowinline";
const freePascal = "nestedcomments repeatforward cvar";
const objectPascal = "class objpas result out defaultparameters exceptions";
const borland = "classicprocvars duplicatelocals";
const delphiOnly = "pointertoprocvar autoderef ansistrings advancedrecords arrayoperators";
const standard = "nestedprocvars nonlocalgoto isounaryminus isoio isoprogramparas isomod";

const modeSwitchesOf: Readonly<Record<Mode, readonly string[]>> = {
  fpc: words(`${shared} ${freePascal}`),
  objfpc: words(`${shared} ${freePascal} ${objectPascal}`),
  delphi: words(`${shared} ${objectPascal} ${borland} ${delphiOnly}`),
  tp: words(borland),
  iso: words(`${borland} ${standard}`),
  extendedpascal: words(`${borland} ${standard}`),
};

/** The modes of Borland's compilers, whose rules are often stricter than fpc's own. */
export const isBorlandMode = (mode: Mode): boolean => mode === "delphi" || mode === "tp";

/** The modes of ISO 7185 and ISO 10206. */
export const isIsoMode = (mode: Mode): boolean => mode === "iso" || mode === "extendedpascal";

/** Those that {$modeswitch} may name. `multihelpers` does nothing, as in fpc 3.2.2, and the last two only allow what the parser refuses. */
export const knownModeSwitches: readonly string[] = [
  ...new Set(Object.values(modeSwitchesOf).flat()),
  ...words("unicodestrings systemcodepage typehelpers multihelpers finalfields prefixedattributes"),
];

export const unsupportedModeSwitches: readonly string[] = words(`
  macprocvars objectivec1 objectivec2 cblocks arraytodynarray`);

/** What choosing a mode sets, whatever was set before. */
export function inMode(switches: Switches, mode: Mode | "delphiunicode"): Switches {
  if (mode === "delphiunicode")
    return ["unicodestrings", "systemcodepage"].reduce(
      (before, name) => withModeSwitch(before, name, true),
      inMode(switches, "delphi"),
    );
  const isBorland = isBorlandMode(mode);
  return {
    ...switches,
    mode,
    modeSwitches: modeSwitchesOf[mode],
    longStrings: mode === "delphi",
    pointerMath: !isBorland && !isIsoMode(mode),
    strictVarStrings: isBorland || switches.strictVarStrings,
    bitPacking: isIsoMode(mode) || switches.bitPacking,
    packEnum: isBorland ? 1 : 4,
    packSet: isBorland ? 1 : 0,
  };
}

export function withModeSwitch(switches: Switches, name: string, on: boolean): Switches {
  const others = switches.modeSwitches.filter((other) => other !== name);
  const setsPage = name === "systemcodepage" && (on || switches.modeSwitches.includes(name));
  return {
    ...switches,
    modeSwitches: on ? [...others, name] : others,
    longStrings: name === "ansistrings" ? on : switches.longStrings || (on && name === "unicodestrings"),
    // The system's code page is UTF-8.
    ...(setsPage && inSourcePage(on ? pages.utf8 : pages.system)),
  };
}

/** What declaring the source to be in a code page sets. */
export const inSourcePage = (page: number): Pick<Switches, "utf8" | "codePage"> => ({
  utf8: page === pages.utf8,
  codePage: page === pages.utf8 ? 0 : page,
});

export function defaultSwitches(mode: Mode | "delphiunicode"): Switches {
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
    calling: "register",
    bitPacking: false,
    codePage: 0,
    zeroBasedStrings: false,
    publishing: false,
    span: 0,
  };
  return inMode(plain, mode);
}

const alwaysReserved = words(`
  and array begin case const div do downto else end file for function goto if in label mod nil not of or packed procedure
  program record repeat set then to type until var while with xor`);

const beyondIso = `
  asm bitpacked constructor destructor exports implementation inherited interface library object otherwise
  resourcestring shl shr string threadvar unit uses`;

const reservedIn: Readonly<Record<Mode, readonly string[]>> = {
  fpc: words(`${beyondIso} operator`),
  objfpc: words(`${beyondIso} operator`),
  delphi: words(beyondIso),
  tp: words(beyondIso),
  iso: [],
  extendedpascal: words("asm otherwise"),
};

const reservedBy: Readonly<Record<string, readonly string[]>> = {
  class: words("class is as dispinterface"),
  exceptions: words("try except finally raise"),
  initfinal: words("initialization finalization"),
  properties: words("property"),
};

export function keywordsOf({ mode, modeSwitches }: Switches): ReadonlySet<string> {
  return new Set([...alwaysReserved, ...reservedIn[mode], ...modeSwitches.flatMap((name) => reservedBy[name] ?? [])]);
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
