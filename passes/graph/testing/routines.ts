/** Helpers for tests of the graph passes, which look at one routine named F. */
import { expect } from "vitest";
import { after, expectVerified } from "../../../properties/testing/pascal.ts";
import { evaluate, openText, show } from "../../../tools/index.ts";

/** In a mode without exceptions, whose tests would crowd the listings. */
export const program = (declarations: string, body = "") =>
  `program T; {$mode fpc}{$modeswitch result}{$H+}{$goto on} ${declarations} begin ${body} end.`;

/** F after a pass. `optimise` lists the optimisers to run, if not those of -O2. */
export function listing(pass: string, declarations: string, optimise?: string[]) {
  const text = show(after(pass, program(declarations), optimise && { optimise }));
  const routine = text.split("\n\n").find((definition) => /^routine (\w+\.)?F\(/.test(definition));
  if (routine === undefined) throw new Error(`there is no F in\n${text}`);
  return routine;
}

export const count = (text: string, pattern: RegExp) => text.match(new RegExp(pattern, "gm"))?.length ?? 0;

/** The program prints this when it has been through every pass, and the same at every stage from `build-cfg` on. */
export function expectOutput(declarations: string, body: string, stdout: string, status = 0) {
  const start = openText(program(declarations, body)).after("allocate-frames");
  expect(evaluate(start.after("leave-ssa"))).toMatchObject({ stdout, ending: { kind: "exited", status } });
  expectVerified(start);
}
