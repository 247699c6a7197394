import { expect, test } from "vitest";
import { languageBreach } from "../../passes/driver/checking.ts";
import { evaluate, openText } from "../../tools/index.ts";
import { illTypedMutants } from "./ill-typed.ts";
import { withMutant } from "./index.ts";

const source = `{$H+}
var row: array[1..3] of LongInt; s: string;
procedure Go;
var i: LongInt; inside: Boolean;
begin
  for i := 1 to 3 do begin inside := (i > 1) and (Length(s) = 0); row[i] := i; Write(row[i], inside) end
end;
begin Go end.`;

test.each(illTypedMutants)(
  "$name runs rightly after $pass, and only its language's checker objects",
  ({ name, pass }) => {
    const stage = openText(source, { changes: [withMutant(name)] }).after(pass);
    expect(evaluate(stage)).toMatchObject({ stdout: "1FALSE2TRUE3TRUE", ending: { kind: "exited", status: 0 } });
    expect(languageBreach(stage)?.invariant).toMatch(/well-typed|well-formed/);
  },
);
