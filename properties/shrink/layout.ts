/** Prints a shrunk program in few lines: a simple statement beside what governs it, and declarations side by side. */
import type { Module, Program } from "../../languages/generated/AnySyntax.ts";
import { render } from "../../languages/kit/listing.ts";
import { printSyntax } from "../../languages/pascal/print/index.ts";

const width = 110;

const endsWithHead = /(\b(then|do|else)|:|\})$/;
const startsSection = /^(var|const|type|threadvar|label|uses|procedure|function|constructor|destructor|begin)\b/;

function continues(previous: string, next: string, inDeclarations: boolean, isMember: boolean): boolean {
  if (previous.length + next.length > width) return false;
  if (inDeclarations) return (isMember || !startsSection.test(next)) && !next.startsWith("{");
  return endsWithHead.test(previous) || /^else\b/.test(next);
}

export function layOut(program: Program, main: Module): string {
  const lines: string[] = [];
  let inDeclarations = true;
  /** The indentation of the `type` section that is open, within which a heading is a method's. */
  let typesAt = Infinity;
  for (const line of render(printSyntax({ ...program, modules: [main] })).split("\n")) {
    const text = line.trim().replace(/^\{ nothing \}/, "");
    if (text === "" || /^program &?Program;$/.test(text)) continue;
    const [previous, indent] = [lines.at(-1), line.search(/\S/)];
    const isMember = indent > typesAt;
    if (!isMember) typesAt = text === "type" ? indent : Infinity;
    if (previous && continues(previous, text, inDeclarations, isMember))
      lines[lines.length - 1] = `${previous} ${text}`;
    else lines.push(line);
    if (startsSection.test(text)) inDeclarations = text !== "begin";
  }
  // A body of one statement, or of none, needs no lines of its own.
  return `${lines.join("\n").replace(/\bbegin\n *(?:(.{1,80});\n *)?end;/g, (_, only = "") => ["begin", only, "end;"].filter(Boolean).join(" "))}\n`;
}
