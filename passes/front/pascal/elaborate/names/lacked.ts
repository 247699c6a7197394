/**
 * What fpc's library has and ours lacks. A program that uses any of it is valid, and is refused as `unsupported`. It
 * still takes part in lookup, so that the program is never given something else of the same name.
 */

import { words } from "../../../../../languages/kit/words.ts";
import type { Class } from "../../../shared/types/types.ts";
import { classes } from "./lacked/classes.ts";
import { containerMembers, containers } from "./lacked/containers.ts";
import { math } from "./lacked/math.ts";
import { members } from "./lacked/members.ts";
import { rtlconsts, sysconst } from "./lacked/messages.ts";
import { osUnits } from "./lacked/os-units.ts";
import { streamex } from "./lacked/streamex.ts";
import { system } from "./lacked/system.ts";
import { sysutils } from "./lacked/sysutils.ts";
import { types } from "./lacked/types.ts";
import { typinfo } from "./lacked/typinfo.ts";
import { variants } from "./lacked/variants.ts";
import { fpwidestring, unixcp } from "./lacked/wide-strings.ts";

const keysOf = (names = ""): ReadonlySet<string> => new Set(words(names.toLowerCase()));

const units = new Map(
  Object.entries({
    typinfo,
    system,
    sysutils,
    math,
    unixcp,
    fpwidestring,
    classes,
    types,
    variants,
    rtlconsts,
    sysconst,
    streamex,
    ...containers,
    ...osUnits,
  }),
);

export const lackedBy = (unit: string): ReadonlySet<string> => keysOf(units.get(unit.toLowerCase()));

const levels = ["public", "protected"] as const;

const byClass = new Map(
  Object.entries({ ...members, ...containerMembers }).map(([symbol, lists]) => [
    symbol,
    levels.map((level) => keysOf(lists[level])),
  ]),
);

/** A specialisation goes by its template. */
const listedAs = ({ symbol, unit, name }: Class): string =>
  name.includes("<") ? `${unit}.${name.slice(0, name.indexOf("<"))}` : symbol;

/** The visibility that the member has in fpc, if the class lacks it. */
export const lackedMember = (of: Class, key: string): "public" | "protected" | undefined =>
  levels.find((_, at) => byClass.get(listedAs(of))?.[at].has(key));

/** An overload that we lack is declared in the runtime, as `external name 'unsupported'`. */
export const lackedSymbol = "unsupported";
