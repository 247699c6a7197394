import { expect, test } from "vitest";
import { bodyRewritten } from "../testing/rewrites.ts";

test("an instance whose constructor raises is abandoned", () => {
  const source = "{$mode objfpc} procedure P(var o: TObject); begin o := TObject.Create end;";
  expect(bodyRewritten("expand-lifecycles", source)).toMatchInlineSnapshot(`
    "
      o := (construct instance := (@System.TObject).NewInstance{class slot 1}() with System.TObject.Create(instance););
    =>
      o := (instance := (@System.TObject).NewInstance{class slot 1}(); try System.TObject.Create(instance); instance := System.ObjectCompleted(instance); catch raised System.ObjectAbandoned(instance); throw raised; end; instance);
    "
  `);
});

test("a destructor runs between two calls of the runtime", () => {
  const source = "{$mode objfpc} procedure P(o: TObject); begin o.Destroy end;";
  expect(bodyRewritten("expand-lifecycles", source)).toMatchInlineSnapshot(`
    "
      destroy instance := o with
        instance.Destroy{instance slot 0}();
    =>
      instance := o;
      System.ObjectDestroying(instance);
      instance.Destroy{instance slot 0}();
      System.ObjectDestroyed(instance);
    "
  `);
});
