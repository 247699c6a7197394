import { after } from "../../../properties/testing/pascal.ts";
import { show } from "../../../tools/index.ts";

/**
 * The routine `F` among some declarations, as it is printed after a pass. -O1 gives short code, and needs no compiled
 * runtime, since it does not inline.
 */
export const listingOfF = (pass, declarations, settings) =>
  show(after(pass, `${declarations} begin end.`, { level: 1, ...settings }), "F").trim();
