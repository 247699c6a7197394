export default [
  {
    mistake: "letting a right operand hold operators of the same level",
    caughtBy: "left-to-right",
    edit: ["levelOf(text) + 1", "levelOf(text)"],
  },
  {
    mistake: "stopping after one operator",
    caughtBy: "up-and-down",
    edit: ["while (levelOf(peek())", "if (levelOf(peek())"],
  },
  {
    mistake: "leaving the closing parenthesis unread",
    caughtBy: "parentheses",
    edit: ["    next();\n", ""],
  },
  {
    mistake: "letting `not` take a whole term",
    caughtBy: "prefixes",
    edit: ["Unary(text, factor(), span)", 'Unary(text, expression(levelOf("*")), span)'],
  },
  {
    mistake: "binding a minus sign tighter than a power",
    caughtBy: "powers",
    edit: ['expression(levelOf("**"))', "factor()"],
  },
];
