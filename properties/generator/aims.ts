/** The features that give a pass its work. */
import type { Feature } from "./feature.ts";
import { features } from "./features/index.ts";

type Names = readonly (keyof typeof features)[];

const strings: Names = ["managedStrings", "wideStrings"];
const crowded: Names = ["pressure", "calls", "loops", "reals"];
const instructions: Names = ["arithmetics", "reals", "arrays", "cases", "logic"];
const kernels: Names = ["arrayLoops", "arrayLoops", "overlaps", "loopFaults"];

const byPass: Readonly<Record<string, Names | undefined>> = {
  "decode-literals": strings,
  "splice-specialisations": ["generics"],
  "expand-units": ["constructors", "library"],
  "expand-helpers": ["helpers"],
  "expand-enumerators": ["enumerators"],
  "expand-operators": ["operators"],
  "expand-properties": ["properties"],
  "expand-objects": ["objects"],
  "expand-constructors": ["constructors"],
  "lower-variants": ["variants"],
  "expand-fail": ["failures"],
  "expand-delegations": ["delegation"],
  "pass-result-variables": ["managedRecords"],
  "expand-management": ["managedRecords"],
  "scale-currency": ["currency"],
  "lower-bit-fields": ["bitFields"],
  "remove-with": ["records", "arrays"],
  "lower-handlers": ["exceptions", "jumps"],
  "lower-jumps": ["jumps", "loops", "managedStrings"],
  "expand-lifecycles": ["classes", "exceptions"],
  "lay-out-side-tables": ["messages"],
  "lay-out-descriptions": ["typeInformation"],
  "lower-classes": ["classes", "references"],
  "lower-exceptions": ["exceptions", "managedStrings", "loops", "calls"],
  "lower-for": ["loops", "ordinals", "dynamicArrays"],
  "lower-loops": ["loops", "calls"],
  "lower-case": ["cases", "ordinals"],
  "expand-io": ["formatting", "input"],
  "lower-open-strings": ["openStrings", "shortStrings"],
  "lower-code-pages": ["codePages"],
  "find-appends": strings,
  "insert-real-checks": ["reals"],
  "insert-checks": ["checks", "arithmetics"],
  "mask-remainders": ["arithmetics"],
  "narrow-arithmetic": ["arithmetics"],
  "lower-open-arrays": ["openArrays", "dynamicArrays"],
  "lower-sets": ["sets"],
  "lower-short-strings": ["shortStrings"],
  "lower-short-circuit": ["shortCircuits", "logic"],
  "empty-out-arguments": ["references", "managedStrings", "calls"],
  "name-temporaries": ["calls", "managedStrings", "records"],
  "assign-tls-offsets": ["threadvars", "managedStrings", "records"],
  "rewrite-threadvars": ["threadvars"],
  "stamp-encodings": strings,
  "count-lengths-in-bytes": ["wideStrings"],
  "apply-encoding-divisor": ["wideStrings", "loops"],
  "lower-managed-operations": [...strings, "dynamicArrays", "pointers"],
  "insert-nil-checks": ["exceptions"],
  "insert-refcounts": ["managedStrings", "dynamicArrays", "records", "calls", "references"],
  "lift-nested-routines": ["nestedRoutines", "procedural"],
  "pass-by-address": ["references", "managedStrings", "nestedRoutines"],
  "lower-aggregates": ["records", "arrays", "calls"],
  "pool-literals": [...strings, "shortStrings", "sets"],
  "lay-out-data": ["constants", "records", "arrays", "pointers"],
  "allocate-frames": ["calls", "references", "pointers"],
  "build-cfg": ["loops", "gotos", "cases", "arithmetics"],
  "convert-to-ssa": ["loops", "gotos", "redundancy"],
  inline: ["calls", "references"],
  "promote-slots": ["references", "records", "pointers"],
  "propagate-constants": ["arithmetics", "calls", "logic"],
  "straighten-branches": ["logic", "shortCircuits", "gotos"],
  "expand-divisions": ["arithmetics"],
  "simplify-algebra": ["arithmetics", "arrays", "checks"],
  "tidy-blocks": ["calls", "logic", "shortCircuits"],
  "reuse-loads": ["redundancy", "pointers", "references"],
  "number-values": ["redundancy", "arithmetics"],
  "promote-in-loops": ["redundancy", "loops", "overlaps"],
  "hoist-invariants": ["redundancy", "loops", ...kernels],
  "remove-dead-code": ["redundancy", "calls"],
  "leave-ssa": ["redundancy", "loops", "gotos"],
  "pass-extended-by-address": ["reals", "calls"],
  "soften-extended": ["reals"],
  "select-instructions": instructions,
  "separate-early-exits": ["calls", "logic"],
  "impose-calling-convention": crowded,
  "allocate-registers": crowded,
  "lay-out-frames": [...crowded, "records"],
  "order-blocks": ["loops", "gotos", "cases", "reals"],
  encode: [...instructions, "pressure"],
  "merge-loop-entries": ["gotos", "loops"],
  "recover-structure": ["gotos", "loops", "cases"],
  "build-frames": ["references", "records", "calls"],
  "rebase-addresses": ["arrays", "records", "pointers"],
  "share-locals": crowded,
  stackify: ["arithmetics", "calls", "redundancy"],
};

const named = (names: Names): Feature[] => names.map((name) => features[name]);

/** None for a pass that all features exercise alike, such as `elaborate`. */
export const aimAt = (pass: string): Feature[] => named(byPass[pass] ?? []);

/** For the invariants that the project exists to show. */
export const aims = {
  threadvars: named(["threadvars", "threadvars", "managedStrings"]),
  lengthIsBytes: aimAt("count-lengths-in-bytes"),
  encodingDivisor: aimAt("apply-encoding-divisor"),
  byReference: aimAt("pass-by-address"),
};
