/**
 * The sorts whose forms run, and so declare their effects. Operands run first, in field order.
 *
 * A place declares what using it may do: `Deref` may fault, though taking its address does not. Making a new value or
 * temporary is no write, since nothing else can see it yet. Whatever may release an interface may call its destructor.
 */
export type Runs = "Stmt" | "Expr" | "Place" | "Computation" | "Callee" | "Argument";
