{ All that can be done with a Variant but to copy it. A program that converts or combines one has this unit without
  naming it. A file below uses only those before it, and the interface. }
unit Variants;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

uses SysUtils;

{$I variants/headings.inc}
{$I variants/compiler-calls.inc}

implementation

uses Math;

{$I variants/errors.inc}
{$I variants/values.inc}
{$I variants/conversions.inc}
{$I variants/operators.inc}
{$I variants/comparisons.inc}
{$I variants/arrays.inc}
{$I variants/dynamic-arrays.inc}
{$I variants/queries.inc}

initialization
  VariantAsText := @VariantToString;
  SetClearVarToEmptyParam(TVarData(EmptyParam));
finalization
  Finalize(NullAsStringValue);
end.
