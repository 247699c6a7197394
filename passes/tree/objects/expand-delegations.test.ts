import { expect, test } from "vitest";
import { listingAfter } from "../testing/rewrites.ts";

test("a delegated interface is at offset 0, and its only method is its finder", () => {
  const declarations = `{$mode objfpc}
    type T = class(TObject, IUnknown) F: IUnknown; property P: IUnknown read F implements IUnknown; end;`;
  expect(listingAfter("expand-delegations", declarations)).toMatch(
    /interface IUnknown \{\+0\}\s+slot 0: T\.IUnknown;\s+end;/,
  );
});
