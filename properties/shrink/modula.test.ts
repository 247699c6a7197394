import { expect, test } from "vitest";
import { openText, shrink, withMutant } from "../../tools/index.ts";

test("a Modula-2 program is cut down to what shows the fault", () => {
  const source = `MODULE m; FROM InOut IMPORT Write, WriteLn; VAR i, j: INTEGER;
    PROCEDURE Unused; END Unused;
    BEGIN j := 1; IF j > 0 THEN Write("a"); FOR i := 1 TO 0 DO Write("b") END END; WriteLn END m.`;
  const failure = shrink(openText(source, { level: 0, changes: [withMutant("for-skips-entry-test")] }, "m.mod"));
  expect(failure?.verdict.name).toBe("lower-for");
  expect(failure?.program.replace(/\s+/g, " ")).toBe(
    'MODULE m; FROM InOut IMPORT Write; VAR i: INTEGER; BEGIN FOR i := 1 TO 0 DO Write("b"); END; END m. ',
  );
});
