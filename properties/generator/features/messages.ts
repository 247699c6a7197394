/** What a class's side tables find: message methods, overrides of DefaultHandler, and published methods and fields. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { assignment, type Lines, writeLine } from "../text.ts";

const numbers = ["0", "1", "7", "70000"];
const texts = ["'a'", "'go'", "'Go'"];

/** Each method says that it was called, and may pass the message on. */
function declareReceiver({ draft, dice }: Scope, parent: string): { name: string; methods: string[] } {
  const name = draft.fresh("TReceiver");
  const keys = [...numbers, ...texts].filter(() => dice.percent(45));
  const handlers = keys.map((key) => ({ method: draft.fresh("Handle"), directive: `message ${key}` }));
  const defaults = ["DefaultHandler", "DefaultHandlerStr"].filter(() => dice.percent(50));
  const all = [...handlers, ...defaults.map((method) => ({ method, directive: "override" }))];
  const headings = all.map(({ method, directive }) => `procedure ${method}(var Sent); ${directive};`);
  const fields = [`${name}A`, `${name}B`].map((field) => `${field}: ${name};`);
  draft.main.declare("type", `{$M+} ${name} = class(${parent}) ${[...fields, ...headings].join(" ")} end {$M-}`);
  for (const { method } of all) {
    const body = `Write('${name}.${method} ')${dice.percent(50) ? "; inherited" : ""}`;
    draft.main.routineLines.push(`procedure ${name}.${method}(var Sent); begin ${body} end;`);
  }
  return { name, methods: all.map(({ method }) => method) };
}

function sendMessages(scope: Scope): Lines | undefined {
  const { dice, here } = scope;
  if (here.effects === "none" || here.repeats > 1) return undefined;
  const base = declareReceiver(scope, "TObject");
  const heir = declareReceiver(scope, base.name);
  const [receiver, number, text] = [
    scope.hidden("o", base.name),
    scope.hidden("m", "LongInt"),
    scope.hidden("m", "ShortString"),
  ];
  const send = (): Lines =>
    dice.percent(60)
      ? [assignment(number, dice.pick(numbers)), `${receiver}.Dispatch(${number});`]
      : [assignment(text, dice.pick(texts)), `${receiver}.DispatchStr(${text});`];
  const method = dice.pick([...base.methods, ...heir.methods, "Free"]).toUpperCase();
  const field = base.name + dice.pick(["A", "B"]);
  return [
    assignment(receiver, `${heir.name}.Create`),
    ...dice.several(2, 4, send).flat(),
    ...writeLine([
      `${receiver}.MethodName(${receiver}.MethodAddress('${method}'))`,
      `${receiver}.FieldAddress('${field}') = Pointer(@${receiver}.${field})`,
    ]),
    `${receiver}.Free;`,
  ];
}

export const messages: Feature = { name: "messages", statements: [sendMessages] };
