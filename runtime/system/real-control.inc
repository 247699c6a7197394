{ The control words of the x87 and of SSE, as far as they say which errors are masked. }

const
  FirstX87Control = $1372;
  FirstSseControl = $1900;
  ErrorBits = $3F;
  SseErrorShift = 7;

{ Any other rounding or precision would be ignored in silence. }
procedure RefuseControl(const Name: ShortString);
begin
  WriteLn(StdErr, 'unsupported: ', Name, ' changes how reals are rounded');
  RunError(ErrorInvalidReal);
end;

function Get8087CW: Word;
begin
  Result := FirstX87Control xor MaskedRealErrors[True];
end;

procedure Set8087CW(Control: Word);
const
  RoundingAndPrecision = $0F00;
begin
  if (Control xor FirstX87Control) and RoundingAndPrecision <> 0 then
    RefuseControl('Set8087CW');
  Default8087CW := Control;
  MaskedRealErrors[True] := (Control xor FirstX87Control) and ErrorBits;
end;

function GetMXCSR: LongWord;
begin
  Result := FirstSseControl xor (MaskedRealErrors[False] shl SseErrorShift);
end;

procedure SetMXCSR(Control: LongWord);
const
  RoundingAndFlushing = $E040;
begin
  if Control and RoundingAndFlushing <> 0 then
    RefuseControl('SetMXCSR');
  DefaultMXCSR := Control;
  MaskedRealErrors[False] := ((Control xor FirstSseControl) shr SseErrorShift) and ErrorBits;
end;

{ For a thread that has just started. }
procedure InheritRealControl;
begin
  MaskedRealErrors[True] := (Default8087CW xor FirstX87Control) and ErrorBits;
  MaskedRealErrors[False] := ((DefaultMXCSR xor FirstSseControl) shr SseErrorShift) and ErrorBits;
end;
