/** Switches are a table beside the program. A listing shows them as directives, before each line where they change. */
import type { Switches } from "../../generated/Syntax.ts";
import { type Line, type Listing, line } from "../../kit/listing.ts";
import { defaultSwitches, switchesAt } from "../modes.ts";

const sign = (on: boolean): string => (on ? "+" : "-");

function directivesOf(switches: Switches): string[] {
  return [
    `R${sign(switches.rangeChecks)}`,
    `Q${sign(switches.overflowChecks)}`,
    `I${sign(switches.ioChecks)}`,
    `B${sign(switches.completeBooleans)}`,
    `H${sign(switches.longStrings)}`,
    `J${sign(switches.writableConstants)}`,
    `C${sign(switches.assertions)}`,
    `T${sign(switches.typedAddresses)}`,
    `M${sign(switches.publishing)}`,
    `P${sign(switches.openStrings)}`,
    `V${sign(switches.strictVarStrings)}`,
    `X${sign(switches.extendedSyntax)}`,
    `pointermath ${switches.pointerMath ? "on" : "off"}`,
    `scopedenums ${switches.scopedEnums ? "on" : "off"}`,
    `bitpacking ${switches.bitPacking ? "on" : "off"}`,
    `interfaces ${switches.countedInterfaces ? "com" : "corba"}`,
    `packrecords ${switches.packRecords || "default"}`,
    `calling ${switches.calling}`,
    `packenum ${switches.packEnum}`,
    `packset ${switches.packSet || "default"}`,
    `minfpconstprec ${switches.minRealSize * 8}`,
    switches.utf8 ? "codepage utf8" : switches.codePage ? `codepage cp${switches.codePage}` : "",
    `zerobasedstrings ${switches.zeroBasedStrings ? "on" : "off"}`,
  ];
}

function changes(before: Switches, after: Switches): string[] {
  const base = before.mode === after.mode ? before : defaultSwitches(after.mode);
  const onlyIn = (these: readonly string[], those: readonly string[]): string[] =>
    these.filter((item) => item !== "" && !those.includes(item));
  return [
    ...(base === before ? [] : [`mode ${after.mode}`]),
    ...onlyIn(after.modeSwitches, base.modeSwitches).map((name) => `modeswitch ${name}`),
    ...onlyIn(base.modeSwitches, after.modeSwitches).map((name) => `modeswitch ${name}-`),
    ...onlyIn(directivesOf(after), directivesOf(base)),
  ];
}

const spanOf = ({ text }: Line): number => (typeof text === "string" ? 0 : text.span);

/** `lines` is one module. Its mode is chosen after its heading, but must be shown before anything else. */
export function withDirectives(lines: Listing, table: readonly Switches[]): Listing {
  const afterHeading = lines.slice(1).find((next) => spanOf(next) !== 0);
  let shown = defaultSwitches("fpc");
  return lines.flatMap((next, index): Line[] => {
    const span = spanOf(index === 0 ? (afterHeading ?? next) : next);
    if (span === 0) return [next];
    const switches = switchesAt(table, span);
    const directives = switches === shown ? [] : changes(shown, switches);
    shown = switches;
    return directives.length > 0 ? [line(directives.map((text) => `{$${text}}`).join(""), next.indent), next] : [next];
  });
}
