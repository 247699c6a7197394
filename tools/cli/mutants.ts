import { mutants } from "../../properties/mutants/index.ts";
import { write } from "../host/streams.ts";

export function listMutants({ json }: { readonly json?: boolean }): number {
  const rows = mutants.map(({ name, pass, summary, caughtBy }) => ({ name, pass, summary, caughtBy }));
  const column = (key: "name" | "pass" | "caughtBy", text: string): string =>
    text.padEnd(Math.max(...rows.map((row) => row[key].length)) + 2);
  const table = rows.map(
    ({ name, pass, caughtBy, summary }) =>
      column("name", name) + column("pass", pass) + column("caughtBy", caughtBy) + summary,
  );
  write(1, `${json ? JSON.stringify(rows, null, 2) : table.join("\n")}\n`);
  return 0;
}
