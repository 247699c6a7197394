import { expect, test } from "vitest";
import { refusal } from "../../../properties/testing/pascal.ts";

const objfpc = "{$mode objfpc}{$modeswitch typehelpers}{$modeswitch advancedrecords}";
const delphi = "{$mode delphi}";
const counts = "type H = type helper for Byte class procedure P; static; end; class procedure H.P; begin end;";

test.each([
  ["{$mode objfpc} type H = type helper for Byte end;", "needs {$modeswitch typehelpers}"],
  [`${objfpc} type H = record helper for Byte end;`, "Byte is not a record"],
  [`${objfpc} type H = class helper for IUnknown end;`, "IUnknown is not a class"],
  [`${objfpc} type H = type helper for Text end;`, "Text cannot have a helper"],
  [`${objfpc} type H = type helper for Byte n: Byte end;`, "adds nothing to a value's memory"],
  [`${objfpc} type H = type helper for Byte constructor Make; end;`, "needs a parameter"],
  [`${objfpc} type H = type helper for Byte class procedure P; end;`, "must be static"],
  [`${objfpc} type H = class helper for TObject procedure P; virtual; end;`, "cannot be marked virtual"],
  [`${delphi} type H = class helper for TObject function ToString: string; override; end;`, "of its parent helper"],
  [`${delphi} type H = record helper for Byte end; G = record helper(H) for Byte end;`, "has no parent"],
  [`${delphi} type H = record helper for TArray<Byte> end;`, "give this specialisation a name"],
  [`${objfpc} ${counts} type G = type helper(H) for Word end;`, "H extends Byte"],
  [`${objfpc} ${counts} var x: H;`, "H is a helper, which has no values"],
  [`${objfpc} ${counts} procedure Q; begin H.P end;`, "call P on Byte instead"],
  [`${objfpc} ${counts} type G = type helper for Byte end; procedure Q; begin Byte.P end;`, "Byte has no member P"],
  [`${objfpc} ${counts} type T = type Byte; procedure Q(x: T); begin x.P end;`, "has no helper here"],
])("%s is refused", (declarations, message) => {
  expect(refusal(`${declarations} begin end.`)).toContain(message);
});
