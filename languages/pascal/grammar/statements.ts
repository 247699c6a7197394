import { form, oneOf, type Sorts } from "../../kit/define.ts";

export const statements: Sorts = {
  Stmt: {
    Empty: form("Nothing. Statement lists leave it out."),
    Assign: form("`target := value`.", { target: "Expr", value: "Expr" }),
    Update: form("`target += value`, and the other C operators.", {
      operator: oneOf("UpdateOperator", "+", "-", "*", "/"),
      target: "Expr",
      value: "Expr",
    }),
    Perform: form("An expression as a statement: a call, with or without arguments.", { call: "Expr" }),
    Compound: form("`begin body end`.", { body: "Stmt*" }),
    If: form("`if condition then whenTrue else whenFalse`.", {
      condition: "Expr",
      whenTrue: "Stmt",
      whenFalse: "Stmt?",
    }),
    Case: form("`case selector of arms else otherwise end`.", {
      selector: "Expr",
      arms: "CaseArm*",
      otherwise: "Stmt?",
    }),
    While: form("`while condition do body`.", { condition: "Expr", body: "Stmt" }),
    Repeat: form("`repeat body until condition`.", { body: "Stmt*", condition: "Expr" }),
    For: form("`for variable := first to last do body`, or `downto`.", {
      variable: "Expr",
      first: "Expr",
      downward: "boolean",
      last: "Expr",
      body: "Stmt",
    }),
    ForIn: form("`for variable in collection do body`.", { variable: "Expr", collection: "Expr", body: "Stmt" }),
    With: form("`with records do body`.", { records: "Expr*", body: "Stmt" }),
    Goto: form("`goto label`.", { label: "string" }),
    Labelled: form("`label: body`.", { label: "string", body: "Stmt" }),
  },
  CaseArm: { CaseArm: form("`labels: body`.", { labels: "Expr*", body: "Stmt" }) },
};
