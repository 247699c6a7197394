import { stats as statsIn } from "../../properties/stats.ts";
import { harnessFor } from "../host/harness.ts";
import { readInput, write } from "../host/streams.ts";
import type { CheckFlags } from "./check.ts";
import { withInput } from "./input.ts";

const row = (name: string, ...figures: (string | number)[]): string =>
  `${name.padEnd(27)}${figures.map((figure) => String(figure).padStart(12)).join("")}\n`;

export const stats = (file: string, args: readonly string[], flags: CheckFlags): Promise<number> =>
  withInput(file, flags, (start) => {
    const measured = statsIn(start, harnessFor({ input: readInput, args, fuel: flags.fuel }));
    const { passes, codeBytes, spills } = measured;
    const rows = passes.map(({ name, nodes, milliseconds, operations }) =>
      row(name, nodes, milliseconds.toFixed(1), operations ?? "-"),
    );
    const table = `${row("pass", "nodes", "ms", "operations")}${rows.join("")}\n${codeBytes} bytes of code, ${spills} spills\n`;
    write(1, flags.json ? `${JSON.stringify(measured, null, 2)}\n` : table);
    return 0;
  });
