import { evaluate, openText } from "../../../../tools/index.ts";

export const wasm = { target: "wasm32-wasi" };

export const imageOf = (source, settings) => Buffer.from(openText(source, { ...wasm, ...settings }).image(), "latin1");

/** Builds a module and runs it under the real host. */
export function ran(source, settings, conditions) {
  const start = openText(source, { ...wasm, ...settings });
  const { ending, stdout, stderr } = evaluate(start.advanceTo(start.plan.steps.length), conditions);
  return { status: ending.status, stdout, stderr };
}

/** A program whose gotos go anywhere, so that its cycles have many entries. It stops after some hundred steps. */
export function tangle(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 16) % limit;
  };
  const labels = Array.from({ length: 3 + below(14) }, (_, index) => index + 1);
  const jump = () => `goto ${1 + below(labels.length)}`;
  const steps = [
    () => `if Odd(x shr 3) then ${jump()}`,
    () => `if x mod 5 < 2 then begin y := y xor x; ${jump()} end`,
    () => `case x mod 7 of 0: ${jump()}; 1: ${jump()}; 2: Inc(y); 3: ${jump()}; 4: y := y div 3; 5: ${jump()} end`,
    () => `for i := 1 to x mod 4 do begin Inc(y, i); if y mod 3 = 0 then ${jump()} end`,
    () => `t := x; x := y and $FFFF; y := t`,
  ];
  const body = labels.map(
    (label) =>
      `${label}: Inc(n); x := (x * 31 + y + ${label}) and $FFFF; if n > 300 then goto 99; ${steps[below(steps.length)]()};`,
  );
  return `function Walk(x: LongInt): LongInt;
    label 99, ${labels}; var y, n, i, t: LongInt;
    begin y := 1; n := 0; if Odd(x) then ${jump()};
      ${body.join("\n")}
      ${jump()};
      99: Walk := x + y end;
    begin WriteLn(Walk(ParamCount), ' ', Walk(ParamCount + 1)) end.`;
}
