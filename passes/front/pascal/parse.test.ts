import { describe, expect, it } from "vitest";
import type { Expr } from "../../../languages/generated/Syntax.ts";
import { limits } from "../shared/reading/limits.ts";
import { refusalOf, settingFor, syntaxIn } from "./testing/read.ts";

const mainOf = (text: string) => syntaxIn(settingFor(text)).modules[0];

function grouped(node: Expr): string {
  if (node.kind === "Binary") return `(${grouped(node.left)} ${node.operator} ${grouped(node.right)})`;
  if (node.kind === "Unary") return `(${node.operator} ${grouped(node.operand)})`;
  return node.kind === "Name" ? node.name : node.kind;
}

describe("shapes", () => {
  it.each([
    ["a - b - c * d", "((a - b) - (c * d))"],
    ["a or b and c = d", "((a or (b and c)) = d)"],
    ["-a shr b", "((- a) shr b)"],
    ["not a in b", "((not a) in b)"],
    ["@a[b]^.c + -d(e)", "(AddressOf + (- Call))"],
  ])("groups %s as fpc does", (text, expected) => {
    const [constant] = mainOf(`const x = ${text}; begin end.`).implementationDeclarations;
    expect(constant.kind === "Constant" && grouped(constant.value)).toBe(expected);
  });

  it("gives an else to the nearest if", () => {
    const [outer] = mainOf("begin if a then if b then c else d end.").initialization;
    expect(outer).toMatchObject({ whenFalse: null, whenTrue: { whenFalse: { kind: "Perform" } } });
  });

  it.each([
    ["(1)", { kind: "Parenthesized" }],
    ["(1 + 2) * 3", { kind: "Binary" }],
    ["((1, 2))", { kind: "Parenthesized", value: { kind: "ArrayConstant" } }],
    ["((x: 1; y: 2;), ())", { elements: [{ kind: "RecordConstant" }, { kind: "ArrayConstant" }] }],
  ])("reads the initial value %s", (text, value) => {
    expect(mainOf(`const c: T = ${text}; begin end.`).implementationDeclarations).toMatchObject([{ value }]);
  });

  it.each([
    ["^T", { kind: "PointerType", target: { name: "T" } }],
    ["^A..^Z", { kind: "SubrangeType" }],
    ["Low(T)..N - 1", { kind: "SubrangeType" }],
    ["System.Byte", { unit: "System", name: "Byte" }],
    ["type AnsiString(65001)", { kind: "CodePageType" }],
    ["procedure; cdecl", { directives: ["cdecl"] }],
  ])("reads the type %s", (text, type) => {
    expect(mainOf(`type X = ${text}; begin end.`).implementationDeclarations).toMatchObject([
      { definitions: [{ type }] },
    ]);
  });

  it("takes a directive's word as a name where one is declared", () => {
    const text = "var p: procedure; far: Byte; public, name: Byte; r: record private: Byte end; begin end.";
    expect(mainOf(text).implementationDeclarations).toHaveLength(4);
  });

  it("lets modes tp and delphi leave out a repeated heading", () => {
    const text = "function F(a: Byte): Byte; forward; function F; begin end; begin end.";
    expect(refusalOf(text, { mode: "tp" })).toBe("accepted");
    expect(refusalOf(text)).toContain("result type");
  });
});

describe("limits", () => {
  it("parses long chains", () => {
    expect(mainOf(`begin x := 1${" + 1".repeat(10_000)} end.`).initialization).toHaveLength(1);
    expect(mainOf(`begin ${"if a then b else ".repeat(10_000)} end.`).initialization).toHaveLength(1);
    expect(refusalOf(`begin x := 1${" + 1".repeat(limits.chain + 1)} end.`)).toContain("limit-exceeded");
  });

  it.each([
    ["begin x := ", "("],
    ["begin x := ", "f("],
    ["begin x := ", "a = b + c * f(["],
    ["begin x := ", "not "],
    ["", "begin "],
    ["", "procedure p; "],
    ["type t = ", "record a: "],
    ["const c: t = ", "("],
  ])("refuses %s%s... before the stack runs out", (start, level) => {
    expect(refusalOf(start + level.repeat(20_000))).toContain("error[limit-exceeded]");
  });
});

describe("refusals", () => {
  it.each([
    ["begin a := 1\nb := 2 end.", '2:1: error[syntax]: expected ";"'],
    ["begin if a then b;\nelse c end.", '2:1: error[syntax]: this "else"'],
    ["begin a = 1 end.", 'assignment is written ":="'],
    ["begin if a := 1 then end.", 'comparison is written "="'],
    ["begin begin end.", 'is an "end" missing'],
    ["begin a;", 'expected "end" but found the end of the file'],
    ["", 'expected "begin" but found the end of the file'],
    ["begin var a: Byte; end.", "declarations come before"],
    ["procedure P(a: array[1..2] of Byte); begin end; begin end.", "declare this type in a type section"],
    ["procedure P(out a: Byte); begin end; begin end.", "need {$mode objfpc}"],
    ["procedure P; threadvar a: Byte; begin end; begin end.", "error[threadvar-in-routine]"],
    ["type R = record threadvar a: Byte; end; begin end.", "error[threadvar-in-type]"],
    ["{$mode objfpc} type C = class public\nthreadvar a: Byte; end; begin end.", "2:1: error[threadvar-in-type]"],
    ["threadvar a: Byte = 1; begin end.", "error[threadvar-initializer]"],
    ["threadvar a: Byte absolute b; begin end.", "error[threadvar-absolute]"],
  ])("explains %j", (text, message) => expect(refusalOf(text)).toContain(message));

  it.each([
    ["type I = dispinterface end;", "dispatch interfaces"],
    ["procedure P; cdecl; external 'c';", "external libraries"],
    ["procedure P; assembler; asm end;", "assembler"],
    ['begin asm "? end', "asm"],
    ["library L;", "libraries"],
  ])("names the feature in %j", (text, feature) => {
    expect(refusalOf(text, { mode: "objfpc" })).toContain(`error[unsupported]: ${feature}`);
  });
});
