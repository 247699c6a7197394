/**
 * What the compiler can build for. Nothing compares a target with a name: whatever differs is in a
 * `Record<Target, ...>`, so that tsc lists each place that must decide about a new one. See docs/extending/target.md.
 */

export const targets = ["x86_64-linux", "wasm32-wasi"] as const;

export type Target = (typeof targets)[number];

/** What a source program can tell about its target. */
export interface TargetFacts {
  /** In bytes. */
  readonly pointerSize: 4 | 8;
  /** The text of `{$I %FPCTARGETCPU%}`. */
  readonly cpu: string;
  /** The text of `{$I %FPCTARGETOS%}`. */
  readonly operatingSystem: string;
  /** The conditional symbols that fpc defines for it. The runtime chooses its platform's files by them. */
  readonly defines: readonly string[];
  readonly hasThreads: boolean;
  /** Whether a program can walk its stack. If not, an error names only its own line. */
  readonly namesCallers: boolean;
}

export const targetFacts: Readonly<Record<Target, TargetFacts>> = {
  "x86_64-linux": {
    pointerSize: 8,
    cpu: "x86_64",
    operatingSystem: "Linux",
    defines: ["LINUX", "UNIX", "HASUNIX", "CPUX86_64", "CPUAMD64", "CPUX64", "CPU64", "CPUINT64"],
    hasThreads: true,
    namesCallers: true,
  },
  "wasm32-wasi": {
    pointerSize: 4,
    cpu: "wasm32",
    operatingSystem: "Wasi",
    defines: ["WASI", "CPUWASM", "CPUWASM32", "CPU32"],
    hasThreads: false,
    namesCallers: false,
  },
};

export const pointerSize = (target: Target): 4 | 8 => targetFacts[target].pointerSize;
