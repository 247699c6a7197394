import { type Form, formsOf, type Grammar } from "./define.ts";
import { emitForms } from "./emit-forms.ts";
import { emitLanguage, emitUnionOf } from "./emit-language.ts";
import { emitOperands } from "./emit-operands.ts";
import { sortsIn } from "./fields.ts";

/** The generated modules of one family of languages, by file name. */
export function emitFamily(grammars: readonly Grammar[]): Map<string, string> {
  const { family } = grammars[0];
  const forms = new Map<string, Form>();
  const union: Record<string, Record<string, Form>> = {};
  for (const grammar of grammars) {
    for (const [kind, { form }] of formsOf(grammar)) {
      if ((forms.get(kind) ?? form) !== form) throw new Error(`${grammar.name} gives ${kind} a second definition`);
      const missing = sortsIn(form).find((child) => !(child in grammar.sorts));
      if (missing) throw new Error(`${kind} mentions ${missing}, which ${grammar.name} lacks`);
      forms.set(kind, form);
    }
    for (const [sort, members] of Object.entries(grammar.sorts)) union[sort] = { ...union[sort], ...members };
  }
  const header = "// Generated from the grammars by `npm run generate`.\n";
  const operands = emitOperands(family, forms);
  const modules = new Map([
    [`${family}Forms.ts`, header + emitForms(forms)],
    [`Any${family}.ts`, header + emitUnionOf(family, union)],
    ...grammars.map((grammar): [string, string] => [`${grammar.name}.ts`, header + emitLanguage(grammar)]),
  ]);
  return operands ? modules.set(`${family}Operands.ts`, header + operands) : modules;
}
