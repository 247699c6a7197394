{ The exceptions, with fpc's messages. }

function VarTypeAsText(const AType: TVarType): AnsiString;
const
  Names: array[varEmpty..varQWord] of AnsiString = ('Empty', 'Null', 'Smallint', 'Integer', 'Single', 'Double',
    'Currency', 'Date', 'OleStr', 'Dispatch', 'Error', 'Boolean', 'Variant', 'Unknown', 'Decimal', '???', 'ShortInt',
    'Byte', 'Word', 'DWord', 'Int64', 'QWord');
begin
  case AType and varTypeMask of
    varEmpty..varQWord: Result := Names[AType and varTypeMask];
    varString: Result := 'String';
    varAny: Result := 'Any';
  else
    Result := '$' + HexStr(AType and varTypeMask, 4);
  end;
  if AType and varArray <> 0 then
    Result := 'Array of ' + Result;
  if AType and varByRef <> 0 then
    Result := 'Ref to ' + Result;
end;

function FromInto(Source, Target: TVarType): AnsiString;
begin
  Result := ' variant of type (' + VarTypeAsText(Source) + ') into type (' + VarTypeAsText(Target) + ')';
end;

{ For a value that has no meaning in the type that is wanted. }
procedure Mismatch; noreturn;
begin
  raise EVariantError.CreateCode(CodeOfVariantFailure[vfMismatchedType]);
end;

procedure RaiseFailure(Failure: TVariantFailure); noreturn;
const
  Classes: array[TVariantFailure] of ExceptClass = (EVariantParamNotFoundError, EVariantTypeCastError,
    EVariantBadVarTypeError, EVariantOverflowError, EVariantBadIndexError, EVariantArrayLockedError,
    EVariantNotImplError, EVariantOutOfMemoryError, EVariantInvalidArgError, EVariantUnexpectedError);
begin
  raise Classes[Failure].Create(TextOfVariantFailure[Failure]);
end;

procedure VarResultCheck(AResult: HResult);
var
  Failure: TVariantFailure;
begin
  for Failure in TVariantFailure do
    if AResult = CodeOfVariantFailure[Failure] then
      RaiseFailure(Failure);
  if AResult <> S_OK then
    raise EVariantError.Create('Invalid variant operation ($' + HexStr(AResult, 8) + ')' + LineEnding);
end;

procedure VarResultCheck(AResult: HResult; ASourceType, ADestType: TVarType);
begin
  if AResult = CodeOfVariantFailure[vfMismatchedType] then
    VarCastError(ASourceType, ADestType);
  if AResult = CodeOfVariantFailure[vfOverflowed] then
    VarOverflowError(ASourceType, ADestType);
  VarResultCheck(AResult);
end;

procedure VarCastError;
begin
  RaiseFailure(vfMismatchedType);
end;

procedure VarCastError(const ASourceType, ADestType: TVarType);
begin
  raise EVariantTypeCastError.Create('Could not convert' + FromInto(ASourceType, ADestType));
end;

procedure VarCastErrorOle(const ASourceType: TVarType);
begin
  raise EVariantTypeCastError.Create('Could not convert variant of type (' + VarTypeAsText(ASourceType) +
    ') into type ((OleVariant))');
end;

procedure VarInvalidOp;
begin
  raise EVariantInvalidOpError.Create('Invalid variant operation');
end;

procedure VarInvalidOp(const ALeft, ARight: TVarType; AOpCode: TVarOp);
begin
  raise EVariantInvalidOpError.Create('Invalid variant operation ' + VarTypeAsText(ALeft) + ' ' +
    VarOpAsText[AOpCode] + ' ' + VarTypeAsText(ARight));
end;

procedure VarInvalidOp(const ARight: TVarType; AOpCode: TVarOp);
begin
  raise EVariantInvalidOpError.Create('Invalid variant operation ' + VarOpAsText[AOpCode] + ' ' + VarTypeAsText(ARight));
end;

procedure VarInvalidNullOp;
begin
  raise EVariantInvalidOpError.Create('Invalid NULL variant operation');
end;

procedure VarBadTypeError;
begin
  RaiseFailure(vfBadVarType);
end;

procedure VarOverflowError;
begin
  RaiseFailure(vfOverflowed);
end;

procedure VarOverflowError(const ASourceType, ADestType: TVarType);
begin
  raise EVariantOverflowError.Create('Overflow while converting' + FromInto(ASourceType, ADestType));
end;

procedure VarBadIndexError;
begin
  RaiseFailure(vfBadIndex);
end;

procedure VarArrayLockedError;
begin
  RaiseFailure(vfLockedArray);
end;

procedure VarNotImplError;
begin
  RaiseFailure(vfNotImplemented);
end;

procedure VarOutOfMemoryError;
begin
  RaiseFailure(vfNoMemory);
end;

procedure VarInvalidArgError;
begin
  RaiseFailure(vfBadArgument);
end;

procedure VarInvalidArgError(AType: TVarType);
begin
  raise EVariantInvalidArgError.Create('Invalid argument: ' + VarTypeAsText(AType));
end;

procedure VarUnexpectedError;
begin
  RaiseFailure(vfUnexpected);
end;

procedure VarRangeCheckError(const AType: TVarType);
begin
  raise EVariantOverflowError.Create('Range check error for variant of type (' + VarTypeAsText(AType) + ')');
end;

procedure VarRangeCheckError(const ASourceType, ADestType: TVarType);
begin
  raise EVariantOverflowError.Create('Range check error while converting' + FromInto(ASourceType, ADestType));
end;

procedure VarArrayCreateError;
begin
  raise EVariantArrayCreateError.Create('Variant array cannot be created');
end;
