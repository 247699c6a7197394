/** What can go wrong besides a `Refusal` of the program. */

/** The caller asked for something that makes no sense, or named a file that is not there. */
export class WrongCall extends Error {}

/** A fault of the compiler. */
export class PassCrash extends Error {
  readonly pass: string;

  constructor(pass: string, cause: unknown, what: string = `${pass} crashed`) {
    super(`${what}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
    this.pass = pass;
  }
}

/** A plug-in threw, ran too long or gave something that is no program: its author's fault, not the compiler's. */
export class PluginFault extends PassCrash {
  constructor(plugin: string, cause: unknown) {
    super(plugin, cause, `the plug-in ${plugin} failed`);
  }
}

/** Deep programs need a deep stack; the caller may try again with one. */
export function isStackOverflow(error: unknown): boolean {
  const cause = error instanceof PassCrash ? error.cause : error;
  return cause instanceof RangeError && cause.message.includes("call stack");
}
