/** Before-and-after tests of the tree passes, from a few lines of Pascal. */
import { after } from "../../../properties/testing/pascal.ts";
import { openText, type Settings, show } from "../../../tools/index.ts";

const programOf = (declarations: string): string => `${declarations} begin end.`;

function beforeAndAfter(pass: string, declarations: string, part: RegExp, settings?: Settings): string {
  const start = openText(programOf(declarations), { target: "x86_64-linux", ...settings });
  const before = start.advanceTo(start.stepsThrough(pass) - 1);
  const texts = [before, before.next()].map((stage) => {
    const found = part.exec(show(stage));
    if (!found) throw new Error(`the program in ${stage.language.name} has nothing like ${part}`);
    return found[1].trimEnd();
  });
  return `\n${texts.join("\n=>\n")}\n`;
}

/** The statements of the routine `P` among the declarations, before and after a pass. */
export const bodyRewritten = (pass: string, declarations: string, settings?: Settings): string =>
  beforeAndAfter(pass, declarations, /^(?:procedure|function) P\b.*?^begin\n(.*?)^end;/ms, settings);

/** The same with the routine's heading, its variables and the routines inside it. */
export const routineRewritten = (pass: string, declarations: string): string =>
  beforeAndAfter(pass, declarations, /^((?:procedure|function) P\b.*?)^(?:procedure|function) (?!P\b)/ms);

/** The whole program after a pass. */
export const listingAfter = (pass: string, declarations: string): string => show(after(pass, programOf(declarations)));
