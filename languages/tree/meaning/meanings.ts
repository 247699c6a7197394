/** Every form of every tree language has its meaning in one of these. tsc rejects this file if a form has none. */

import { arithmetic } from "./arithmetic.ts";
import { assignments } from "./assignments.ts";
import { bitExpressions, bitStatements } from "./bits.ts";
import { callExpressions } from "./calls.ts";
import { codePageExpressions } from "./code-pages.ts";
import { constructorExpressions, constructorStatements } from "./constructors.ts";
import type { Meanings } from "./context.ts";
import { controlExpressions, controlStatements } from "./control.ts";
import { arrayExpressions, arrayStatements } from "./dynamic-arrays.ts";
import { elementExpressions, elementPlaces } from "./elements.ts";
import { exceptionStatements } from "./exceptions.ts";
import { helperExpressions } from "./helpers.ts";
import { inputStatements } from "./input.ts";
import { jumpExpressions, jumpStatements } from "./jumps.ts";
import { loopStatements } from "./loops.ts";
import { managementStatements } from "./management.ts";
import { memberExpressions, memberPlaces, memberStatements } from "./members.ts";
import { objectExpressions, objectStatements } from "./objects.ts";
import { outputExpressions, outputStatements } from "./output.ts";
import { setExpressions, setStatements } from "./sets.ts";
import { shortStringExpressions } from "./short-strings.ts";
import { stringExpressions, stringStatements } from "./strings.ts";
import { unitStatements } from "./units.ts";
import { variableExpressions, variablePlaces } from "./variables.ts";
import { variantExpressions } from "./variants.ts";

export const meanings: Meanings = {
  places: { ...variablePlaces, ...elementPlaces, ...memberPlaces },
  expressions: {
    ...variableExpressions,
    ...elementExpressions,
    ...arithmetic,
    ...bitExpressions,
    ...controlExpressions,
    ...jumpExpressions,
    ...callExpressions,
    ...objectExpressions,
    ...memberExpressions,
    ...helperExpressions,
    ...constructorExpressions,
    ...setExpressions,
    ...shortStringExpressions,
    ...stringExpressions,
    ...codePageExpressions,
    ...variantExpressions,
    ...arrayExpressions,
    ...outputExpressions,
  },
  statements: {
    ...assignments,
    ...bitStatements,
    ...exceptionStatements,
    ...objectStatements,
    ...memberStatements,
    ...constructorStatements,
    ...managementStatements,
    ...unitStatements,
    ...controlStatements,
    ...jumpStatements,
    ...loopStatements,
    ...setStatements,
    ...stringStatements,
    ...arrayStatements,
    ...outputStatements,
    ...inputStatements,
  },
};
