{ fpc declares this exception here, though only the unit Variants raises it. }

constructor EVariantError.CreateCode(Code: LongInt);
var
  Failure: TVariantFailure;
begin
  ErrCode := Code;
  Message := 'Unknown error code: ' + IntToStr(Code);
  for Failure in TVariantFailure do
    if Code = CodeOfVariantFailure[Failure] then
      Message := TextOfVariantFailure[Failure];
end;
