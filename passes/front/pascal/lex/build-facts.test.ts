import { expect, test } from "vitest";
import { settingFor, tokensIn } from "../testing/read.ts";

function factsOf(text, variables = {}) {
  const setting = settingFor(text);
  const files = { ...setting.files, variable: (name) => variables[name] };
  const [{ tokens }] = tokensIn({ ...setting, files }).modules;
  return tokens
    .map((token) => token.text ?? `<${token.code}>`)
    .join(" ")
    .trim();
}

const times = "{$I %DATE%}{$I %time%}{$I %DATEYEAR%}{$I %DATEMONTH%}{$I %TIMESECOND%}";

test("dates are those of the build, in local time", () => {
  expect(factsOf(times)).toBe("'2001/02/03' '04:05:06' 2001 2 6");
});

test("SOURCE_DATE_EPOCH takes the clock's place", () => {
  expect(factsOf(times, { SOURCE_DATE_EPOCH: "86461" })).toBe("'1970/01/02' '00:01:01' 1970 1 1");
  expect(factsOf(times, { SOURCE_DATE_EPOCH: "yesterday" })).toBe("<directive>");
});

test("a variable of the environment stays one literal, whatever it holds", () => {
  expect(factsOf("{$I %who%}{$I %UNSET%}", { WHO: "it's\n{$stop}" })).toBe("'it''s'#10'{$stop}' ''");
});
