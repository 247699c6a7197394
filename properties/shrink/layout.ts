/** Prints a shrunk program in few lines: a statement to a line, and declarations side by side. */
import type { Module, Program } from "../../languages/generated/AnySyntax.ts";
import { render } from "../../languages/print/listing.ts";
import { printSyntax } from "../../languages/print/syntax/index.ts";

const width = 110;

const endsWithHead = /(\b(then|do|else|var|const|type|threadvar|record)|:|\})$/;
const startsSection = /^(var|const|type|threadvar|label|uses|procedure|function|begin)\b/;
const isDeclaration = /^\w+(, \w+)*( =|:) /;

function continues(previous: string, next: string, inDeclarations: boolean): boolean {
  if (previous.length + next.length > width) return false;
  if (inDeclarations) return !startsSection.test(next) && (isDeclaration.test(next) || next.startsWith("end"));
  return endsWithHead.test(previous) || /^else\b/.test(next);
}

export function layOut(program: Program, main: Module): string {
  const printed = render(printSyntax({ ...program, modules: [main] }));
  const lines: string[] = [];
  let inDeclarations = true;
  for (const line of printed.split("\n")) {
    const text = line.trim();
    if (text === "" || /^program &?Program;$/.test(text)) continue;
    const previous = lines.at(-1);
    if (previous && continues(previous, text, inDeclarations)) lines[lines.length - 1] = `${previous} ${text}`;
    else lines.push(line);
    if (/^(begin|var|const|type|threadvar|procedure|function)\b/.test(text)) inDeclarations = text !== "begin";
  }
  return `${lines.join("\n")}\n`;
}
