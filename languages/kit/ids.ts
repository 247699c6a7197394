/**
 * Numbers that tsc keeps apart, so that a type's id cannot be given as an offset, or a block as a register. The brand is
 * optional: a plain number fits any of them, so loop counters and plug-ins need no casts.
 */
type Branded<Brand extends string> = number & { readonly brand?: Brand };

/** An offset, a size or a count. */
export type Quantity = Branded<"quantity">;

// Indices into the table of the same name.
export type TypeId = Branded<"type">;
export type LocalId = Branded<"local">;
export type LabelId = Branded<"label">;
export type RegisterId = Branded<"register">;
export type SlotId = Branded<"slot">;
export type BlockId = Branded<"block">;

/** No register, block, slot or loop. */
export const none = -1;
