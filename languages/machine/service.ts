import type { Machine } from "./machine.ts";
import { type Word, wrapper } from "./word.ts";

/** What a service gives in place of a result when it has ended the thread's turn. */
export const suspended = null;

/** A routine of the runtime that the machine supplies. It takes and returns integers only. */
export interface Service {
  readonly kind: "service";
  /** The width of each parameter in bits. Higher bits of an argument are ignored. */
  readonly parameters: readonly number[];
  /** The width of the result in bits; 0 for none. The result is signed, but for a Boolean. */
  readonly result: number;
  call(args: readonly Word[]): Word | typeof suspended;
}

export type Width = 8 | 32 | 64 | "pointer";

export interface ServiceDefinition {
  readonly parameters: readonly Width[];
  readonly result: Width | 0;
  // biome-ignore lint/suspicious/noConfusingVoidType: a procedure returns nothing, and the others must return.
  perform(machine: Machine<unknown>, args: readonly Word[]): Word | typeof suspended | void;
}

/** Most services take addresses and sizes, for which a number is exact enough. */
export const service = (
  parameters: readonly Width[],
  result: Width | 0,
  perform: (machine: Machine<unknown>, ...args: number[]) => ReturnType<ServiceDefinition["perform"]>,
): ServiceDefinition => ({ parameters, result, perform: (machine, args) => perform(machine, ...args.map(Number)) });

export function bindService(machine: Machine<unknown>, name: string, definition: ServiceDefinition): Service {
  const bitsOf = (width: Width | 0): number => (width === "pointer" ? 8 * machine.memory.pointerSize : width);
  const cuts = definition.parameters.map((width) => wrapper(bitsOf(width), width === 32 || width === 64));
  return {
    kind: "service",
    parameters: definition.parameters.map(bitsOf),
    result: bitsOf(definition.result),
    call(args) {
      if (args.length < cuts.length) machine.monitor.violate("makes-sense", `${name} is given too few arguments`);
      const result = definition.perform(
        machine,
        cuts.map((cut, index) => cut(args[index])),
      );
      return result === undefined ? 0 : result;
    },
  };
}
