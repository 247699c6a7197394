/** The numbers in type information, which are fpc's. `docs/reference/type-information.md` has the layouts. */

/** In the order of System's TTypeKind. */
export const typeKinds = [
  ...["tkUnknown", "tkInteger", "tkChar", "tkEnumeration", "tkFloat", "tkSet", "tkMethod", "tkSString", "tkLString"],
  ...["tkAString", "tkWString", "tkVariant", "tkArray", "tkRecord", "tkInterface", "tkClass", "tkObject", "tkWChar"],
  ...["tkBool", "tkInt64", "tkQWord", "tkDynArray", "tkInterfaceRaw", "tkProcVar", "tkUString", "tkUChar", "tkHelper"],
  ...["tkFile", "tkClassRef", "tkPointer"],
] as const;

/** In the order of TypInfo's TFloatType. */
export const realFormats = ["single", "double", "extended", "comp", "currency"] as const;

/** In the order of TCallConv. */
export const callingConventions: readonly string[] = ["register", "cdecl", "pascal", "stdcall", "safecall", "cppdecl"];

/** In the order of TParamFlag. */
export const parameterFlags: readonly string[] = [
  ...["var", "const", "array", "address", "reference", "out", "constref", "hidden", "high", "self", "vmt", "result"],
];

/** The bits of TIntfFlags. */
export const interfaceFlags = { hasGuid: 1, hasName: 8 } as const;

/** How a published property is read, written or asked whether it is stored. Each takes two bits of PropProcs. */
export const accessKinds = { field: 0, static: 1, virtual: 2, constant: 3 } as const;

/** The bit of PropProcs that says that a property has an `index`. */
export const indexedProperty = 64;

/**
 * A description starts with three pointers: to its `information`, which is what TypeInfo gives; to the type's descriptor;
 * and to the thunk that copies a value, or nil. Other descriptions point to the first.
 */
export const descriptionWords = { reference: 0, descriptor: 1, copy: 2, information: 3 } as const;

/** Leads from the classes of a unit to their descriptions. No Pascal name can clash with it. */
export const classDirectoryOf = (module: string): string => `${module}.classes$directory`;

export const sideTableKinds = ["Method", "Field", "Message", "StringMessage", "Override"] as const;

export type SideTableKind = (typeof sideTableKinds)[number];

/** System has an empty directory of each kind. A program's own has the same symbol, and takes its place. */
export const systemDirectoryOf = (kind: SideTableKind | "Class"): string => `System.${kind}Directory`;

export const isDirectorySymbol = (symbol: string): boolean =>
  symbol.endsWith(classDirectoryOf("")) ||
  symbol === systemDirectoryOf("Class") ||
  sideTableKinds.some((kind) => symbol === systemDirectoryOf(kind));
