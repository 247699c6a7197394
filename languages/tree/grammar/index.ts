import type { Grammar } from "../../kit/define.ts";
import { Framed } from "./memory.ts";

const lineage = (last: Grammar): Grammar[] => (last.parent ? [...lineage(last.parent), last] : [last]);

/** The languages of statements and expressions, from `elaborate` to `build-cfg`. */
export const family: readonly Grammar[] = lineage(Framed);
