import { expect, test } from "vitest";
import { refusal } from "../properties/testing/pascal.ts";

test.each([
  "TThread.Create(True)",
  "TWorker.Create(False)",
  "TThread.CreateAnonymousThread(@Work)",
  "TThread.ExecuteInThread(@TWorker(nil).Execute)",
])("wasm32 refuses %s", (call) => {
  const source = `{$mode objfpc} uses Classes;
    type TWorker = class(TThread) procedure Execute; override; end;
    procedure TWorker.Execute; begin end;
    procedure Work; begin end;
    begin ${call} end.`;
  expect(refusal(source, { target: "wasm32-wasi" })).toContain("error[threads-unsupported]");
});
