/** Ordinary integer Pascal of any length, for timing compilers. Its constants vary, so no two sections are alike. */

function section(n: number, call: string): string[] {
  const [a, b] = [`a${n}`, `b${n}`];
  return [
    `${a} := (total + ${n % 97}) and $FFFF;`,
    `${b} := cells[${a} and 255].weight;`,
    `for i := 0 to ${2 + (n % 6)} do`,
    "begin",
    `  ${b} := (${b} * ${3 + (n % 89)} + cells[(${a} + i) and 255].key) mod 10007;`,
    `  if Odd(${b}) and (${a} > ${n % 1000}) then`,
    `    cells[${b} and 255].weight := ${a} xor (${b} shr ${1 + (n % 5)})`,
    "  else",
    `    ${a} := Abs(${a} - ${b}) div ${2 + (n % 7)};`,
    "end;",
    `case ${b} mod 7 of`,
    `  0, 1: ${a} := ${a} + ${n % 13};`,
    `  2: cells[${n % 256}] := cells[${a} and 255];`,
    `  3..4: ${b} := ${call};`,
    "else",
    `  cells[${a} and 255].key := ${b};`,
    "end;",
    `while ${a} > ${500 + (n % 300)} do`,
    `  ${a} := ${a} shr 1 + ${b} and 15;`,
    `total := (total * 31 + ${a} + ${b}) mod 1000003;`,
  ];
}

const sectionLines = 20;
const sectionsInRoutine = 2;

function routine(index: number, sections: readonly number[]): string[] {
  const callee = (n: number): string => (index % 4 === 0 ? `b${n} + 1` : `Step${index - 1}(a${n}) and $FFF`);
  return [
    `function Step${index}(total: LongInt): LongInt;`,
    `var i${sections.map((n) => `, a${n}, b${n}`).join("")}: LongInt;`,
    "begin",
    ...sections.flatMap((n) => section(n, callee(n))),
    "Result := total;",
    "end;",
  ];
}

export function largeProgram(lines: number, inOneRoutine: boolean): string {
  const numbers = (count: number, first: number = 0): number[] => Array.from({ length: count }, (_, n) => first + n);
  const routines = inOneRoutine
    ? [numbers(Math.round(lines / sectionLines))]
    : numbers(Math.round(lines / (sectionsInRoutine * sectionLines + 6))).map((n) =>
        numbers(sectionsInRoutine, n * sectionsInRoutine),
      );
  return [
    "{$mode objfpc}",
    "var cells: array[0..255] of record key, weight: LongInt end; sum: LongInt;",
    ...routines.flatMap((sections, index) => routine(index, sections)),
    "begin",
    ...routines.map((_, index) => `sum := Step${index}(sum);`),
    "WriteLn(sum)",
    "end.",
  ].join("\n");
}
