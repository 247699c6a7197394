import { form, oneOf, type Sorts } from "../../kit/define.ts";

const binary = oneOf(
  "BinaryOperator",
  ...["=", "#", "<", "<=", ">", ">=", "IN"],
  ...["+", "-", "OR"],
  ...["*", "/", "DIV", "MOD", "REM", "AND"],
);

export const statements: Sorts = {
  Stmt: {
    Assign: form("`target := value`.", { target: "Expr", value: "Expr" }),
    Perform: form("A call of a procedure.", { callee: "Expr", args: "Expr*" }),
    If: form("`IF ... ELSIF ... ELSE otherwise END`.", { branches: "Branch*", otherwise: "Stmt*" }),
    Case: form("`CASE selector OF arms ELSE otherwise END`.", { selector: "Expr", arms: "Arm*", otherwise: "Else?" }),
    While: form("`WHILE condition DO body END`.", { condition: "Expr", body: "Stmt*" }),
    Repeat: form("`REPEAT body UNTIL until`.", { body: "Stmt*", until: "Expr" }),
    For: form("`FOR counter := first TO last BY step DO body END`.", {
      counter: "Expr",
      first: "Expr",
      last: "Expr",
      step: "Expr?",
      body: "Stmt*",
    }),
    Loop: form("`LOOP body END`.", { body: "Stmt*" }),
    Exit: form("`EXIT`: leaves the innermost LOOP."),
    With: form("`WITH record DO body END`.", { record: "Expr", body: "Stmt*" }),
    Return: form("`RETURN value`.", { value: "Expr?" }),
    Finally: form("`FINALLY body`, which can only be last in the body of a file's module.", { body: "Stmt*" }),
  },
  Branch: { Branch: form("`condition THEN body`.", { condition: "Expr", body: "Stmt*" }) },
  Arm: { Arm: form("`labels: body`.", { labels: "Range*", body: "Stmt*" }) },
  Else: { Else: form("The ELSE of a CASE: an empty one is not the same as none.", { body: "Stmt*" }) },
  Range: { Range: form("`low` or `low..high`.", { low: "Expr", high: "Expr?" }) },
  Expr: {
    IntegerLiteral: form("`12`, `0FFH`, `17B`, or the character `15C`.", { text: "string" }),
    RealLiteral: form("`1.5` or `2.E-3`.", { text: "string" }),
    StringLiteral: form("With its quotes.", { text: "bytes" }),
    UnicodeLiteral: form("`U'...'` or `U\"...\"`, as written.", { text: "bytes" }),
    Name: form("Anything that has a name, NIL and TRUE included.", { name: "string" }),
    Select: form("`base.name`: a field, or a module's name.", { base: "Expr", name: "string" }),
    Index: form("`base[index]`. Several indices are one after another.", { base: "Expr", index: "Expr" }),
    Deref: form("`pointer^`.", { pointer: "Expr" }),
    Call: form("`callee(args)`: a call or a type transfer.", { callee: "Expr", args: "Expr*" }),
    SetOf: form("`type{members}`: a set, array or record. With no type, a BITSET or a part of another's value.", {
      type: "Expr?",
      members: "Range*",
    }),
    Repeated: form("`value BY count`, among the members of an array.", { value: "Expr", count: "Expr" }),
    Unary: form("A sign, or NOT.", { operator: oneOf("UnaryOperator", "+", "-", "NOT"), operand: "Expr" }),
    Binary: form("`left operator right`.", { operator: binary, left: "Expr", right: "Expr" }),
    Parenthesized: form("`(value)`, which is never a variable.", { value: "Expr" }),
  },
};
