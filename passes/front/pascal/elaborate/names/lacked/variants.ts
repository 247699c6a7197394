/** Custom variant types, late-bound dispatch, and what needs type information. */
export const variants = `
  ChangeAnyProc ClearAnyProc DynArrayFromVariant DynArrayToVariant FindCustomVariantType HandleConversionException
  InvalidCustomVariantType IVarInstanceReference IVarInvokeable OleVariantInt64AsDouble PackVarCreation RefAnyProc
  TAnyProc TCustomVariantType TCustomVariantTypeClass TInvokeableVariantType TPublishableVariantType TVarDispProc
  VarCopyNoInd VarDispProc`;
