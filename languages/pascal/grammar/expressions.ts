import { form, oneOf, type Sorts } from "../../kit/define.ts";

const binary = oneOf(
  "BinaryOperator",
  ...["=", "<>", "<", "<=", ">", ">=", "in", "is"],
  ...["+", "-", "or", "xor", "><"],
  ...["*", "/", "div", "mod", "and", "shl", "shr", "as", "**"],
);

/** Without types, the parser cannot tell a call from a typecast, or a field from a unit's name: `elaborate` does. */
export const expressions: Sorts = {
  Expr: {
    IntegerLiteral: form("`12`, `$FF`, `&17` or `%101`.", { text: "string" }),
    RealLiteral: form("`1.5` or `2e-3`.", { text: "string" }),
    StringLiteral: form("Quoted pieces, `#13` and `^M`, as written.", { text: "bytes" }),
    UnicodeLiteral: form("`U'...'` or `U\"...\"`, as written.", { text: "bytes" }),
    Nil: form("`nil`."),
    Name: form("Anything that has a name.", { name: "string" }),
    TypeOperand: form("The keyword `string` or `file`, as in a typecast or SizeOf.", { type: "Type" }),
    Select: form("`base.name`: a member of a record, class, unit or enumeration.", {
      base: "Expr",
      name: "string",
    }),
    Index: form("`base[indices]`.", { base: "Expr", indices: "Expr*" }),
    Deref: form("`pointer^`.", { pointer: "Expr" }),
    Call: form("`callee(args)`: a call or a typecast.", { callee: "Expr", args: "Expr*" }),
    AddressOf: form("`@operand`.", { operand: "Expr" }),
    Unary: form("A sign, or `not`.", { operator: oneOf("UnaryOperator", "+", "-", "not"), operand: "Expr" }),
    Binary: form("`left operator right`.", { operator: binary, left: "Expr", right: "Expr" }),
    Brackets: form("`[members]`: a set, or an open or dynamic array.", { members: "Expr*" }),
    Range: form("`low..high`, only as a member, a label or an index.", { low: "Expr", high: "Expr" }),
    Formatted: form("`value:width:decimals`, only as an argument.", {
      value: "Expr",
      width: "Expr",
      decimals: "Expr?",
    }),
    Parenthesized: form("`(value)`. As an initial value, it may be an array of one element.", { value: "Expr" }),
    ArrayConstant: form("`(a, b)`, only as an initial value. `()` may also be a record.", { elements: "Expr*" }),
    RecordConstant: form("`(x: 1; y: 2)`, only as an initial value.", { fields: "FieldValue*" }),
  },
  FieldValue: { FieldValue: form("`name: value`.", { name: "string", value: "Expr" }) },
};
