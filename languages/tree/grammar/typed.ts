import { form, language, merged, oneOf } from "../../kit/define.ts";
import type { Runs } from "./runs.ts";
import { bits } from "./typed-bits.ts";
import { codePages } from "./typed-code-pages.ts";
import { constructors } from "./typed-constructors.ts";
import { currency } from "./typed-currency.ts";
import { descriptions } from "./typed-descriptions.ts";
import { expressions } from "./typed-expressions.ts";
import { generics } from "./typed-generics.ts";
import { helpers } from "./typed-helpers.ts";
import { jumps } from "./typed-jumps.ts";
import { management } from "./typed-management.ts";
import { members } from "./typed-members.ts";
import { objects } from "./typed-objects.ts";
import { sideTables } from "./typed-side-tables.ts";
import { statements } from "./typed-statements.ts";
import { units } from "./typed-units.ts";
import { variants } from "./typed-variants.ts";
import { typeSorts } from "./types.ts";

export const inlining = oneOf("Inlining", "requested", "allowed", "forbidden");

export const Typed = language<Runs>("Typed", {
  family: "Tree",
  summary: "Names are resolved, every expression and place has its type, and conversions are explicit.",
  sorts: merged<Runs>(
    {
      Program: {
        Program: form(
          "A program with its units, or the runtime. Callees come first where they can. Unless it `catches`, any exception ends it.",
          {
            name: "string",
            types: "Type*",
            threads: "ThreadStorage",
            definitions: "Definition*",
            catches: "boolean",
          },
        ),
      },
      ThreadStorage: {
        ThreadVariables: form("The threadvars: each thread has a zeroed copy.", { variables: "ThreadVariable*" }),
      },
      ThreadVariable: { ThreadVariable: form("A threadvar.", { name: "symbol", type: "type" }) },
      Definition: {
        Routine: form("A procedure, or a function that returns what `result` holds when its body ends.", {
          name: "symbol",
          inlining,
          parameters: "Parameter*",
          locals: "Declaration*",
          labels: "string*",
          body: "Stmt",
          result: "Place?",
        }),
        Nest: form("A routine and the routines declared inside it.", { routine: "Definition", inner: "Definition*" }),
        GlobalVariable: form("A static variable or typed constant: zero, but for its cells.", {
          name: "symbol",
          type: "type",
          cells: "Cell*",
        }),
      },
      Cell: {
        Cell: form("Part of an initial value: a literal, a constant set, or a static address.", {
          offset: "int",
          value: "Expr",
        }),
      },
      Parameter: {
        ValueParameter: form(
          "The local starts as a copy of the argument. If `borrowed` (const), it counts no reference.",
          {
            local: "local",
            borrowed: "boolean",
          },
        ),
        RefParameter: form("The local stands for the caller's variable.", {
          local: "local",
          mode: oneOf("RefMode", "var", "out", "const"),
        }),
        OpenParameter: form("The local stands for the caller's elements, or for a private copy of them.", {
          local: "local",
          copied: "boolean",
        }),
      },
      Declaration: {
        Variable: form("A local or parameter. If managed, it starts empty and is released on return.", {
          name: "string",
          type: "type",
        }),
      },
      ...statements,
      ...expressions,
      ...typeSorts,
    },
    objects,
    descriptions,
    sideTables,
    members,
    helpers,
    constructors,
    management,
    units,
    generics,
    jumps,
    codePages,
    currency,
    variants,
    bits,
  ),
});
