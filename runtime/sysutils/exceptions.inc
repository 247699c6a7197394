{ Making exceptions, also of run-time errors. }

constructor Exception.Create(const Msg: AnsiString);
begin
  FMessage := Msg;
end;

constructor Exception.CreateFmt(const Msg: AnsiString; const Args: array of const);
begin
  FMessage := Format(Msg, Args);
end;

constructor Exception.CreateHelp(const Msg: AnsiString; Context: LongInt);
begin
  FMessage := Msg;
  FHelpContext := Context;
end;

constructor Exception.CreateFmtHelp(const Msg: AnsiString; const Args: array of const; Context: LongInt);
begin
  CreateHelp(Format(Msg, Args), Context);
end;

constructor Exception.CreateRes(Msg: PAnsiString);
begin
  FMessage := Msg^;
end;

constructor Exception.CreateResFmt(Msg: PAnsiString; const Args: array of const);
begin
  FMessage := Format(Msg^, Args);
end;

constructor Exception.CreateResHelp(Msg: PAnsiString; Context: LongInt);
begin
  CreateHelp(Msg^, Context);
end;

constructor Exception.CreateResFmtHelp(Msg: PAnsiString; const Args: array of const; Context: LongInt);
begin
  CreateFmtHelp(Msg^, Args, Context);
end;

function Exception.ToString: AnsiString;
begin
  Result := inherited ToString;
  Result := Result + ': ' + FMessage;
end;

function InOutMessage(Code: LongInt): AnsiString;
begin
  case Code of
    2: Result := 'File not found';
    3: Result := 'Invalid filename';
    4: Result := 'Too many open files';
    5: Result := 'Access denied';
    6: Result := 'Invalid file handle';
    100: Result := 'Read past end of file';
    101: Result := 'Disk Full';
    102: Result := 'File not assigned';
    103: Result := 'File not open';
    104: Result := 'File not open for input';
    105: Result := 'File not open for output';
    106: Result := 'Invalid input';
  else
    Result := 'Unknown Run-Time error : ' + StringOfChar('0', Ord(Code < 10) + Ord(Code < 100)) + IntToStr(Code);
  end;
end;

function ErrorAsException(Code: LongInt; const Message: AnsiString): Pointer;
var
  Made: Exception;

  procedure Make(Kind: ExceptClass; const Text: AnsiString);
  begin
    Made := Kind.Create(Text);
  end;

begin
  case Code of
    200: Make(EDivByZero, 'Division by zero');
    201: Make(ERangeError, 'Range check error');
    202: Make(EStackOverflow, 'Stack overflow');
    203: Make(EOutOfMemory, 'Out of memory');
    204: Make(EInvalidPointer, 'Invalid pointer operation');
    205: Make(EOverflow, 'Floating point overflow');
    206: Make(EUnderflow, 'Floating point underflow');
    207: Make(EInvalidOp, 'Invalid floating point operation');
    208: Make(EZeroDivide, 'Floating point division by zero');
    210: Make(EObjectCheck, 'Object reference is Nil');
    211: Make(EAbstractError, 'Abstract method called');
    215: Make(EIntOverflow, 'Arithmetic overflow');
    216: Make(EAccessViolation, 'Access violation');
    219: Make(EInvalidCast, 'Invalid type cast');
    227: Make(EAssertionFailed, Message);
    229: Make(ESafecallException, 'Exception in safecall method');
    234: Make(EConvertError, 'Unsupported code page');
  else
    Make(EInOutError, InOutMessage(Code));
    EInOutError(Made).ErrorCode := Code;
  end;
  Result := Pointer(Made);
end;

function Description(Raised: Pointer): AnsiString;
begin
  Result := TObject(Raised).ClassName;
  if TObject(Raised) is Exception then
    Result := Result + ': ' + Exception(Raised).Message
  else
    Result := 'Exception object ' + Result + ' is not of class Exception.';
  Result := 'An unhandled exception occurred:' + LineEnding + Result;
end;

procedure CannotConvert(const Text, Why: AnsiString);
begin
  raise EConvertError.Create('"' + Text + '" ' + Why);
end;

procedure Abort;
begin
  raise EAbort.Create('Operation aborted');
end;

procedure OutOfMemoryError;
begin
  RaiseError(ErrorOutOfMemory);
end;
