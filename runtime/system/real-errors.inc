{ The errors of operations on reals. The processor's own are always masked: compiled code tests its results, and calls
  these routines only for one that is not finite. }

threadvar
  { The TFPUExceptions that differ from how a program starts: for Single and Double, then for Extended. The three that can
    be raised start unmasked. }
  MaskedRealErrors: array[Boolean] of Byte;

procedure SignalRealError(Error: TFPUException; IsExtended: Boolean);
begin
  if not Odd(MaskedRealErrors[IsExtended] shr Ord(Error)) then
    case Error of
      exZeroDivide: RaiseError(ErrorRealDivisionByZero);
      exOverflow: RaiseError(ErrorRealOverflow);
    else
      RaiseError(ErrorInvalidReal);
    end;
end;

{ An infinity or a NaN is an error only where it first appears, but no NaN may be compared. }
procedure SignalOutcome(Operation: TRealOperation; A, B, Outcome: TRealClass; IsExtended: Boolean);
begin
  if (A = RealNan) or (B = RealNan) then
  begin
    if Operation = RealComparison then
      SignalRealError(exInvalidOp, IsExtended);
  end
  else if Outcome = RealNan then
    SignalRealError(exInvalidOp, IsExtended)
  else if (Outcome = RealInfinite) and (A <> RealInfinite) and (B <> RealInfinite) then
    if (Operation = RealQuotient) and (B = RealZero) then
      SignalRealError(exZeroDivide, IsExtended)
    else
      SignalRealError(exOverflow, IsExtended);
end;

const
  Int64Limit = 9223372036854775808.0;

function SignalDouble(Operation: TRealOperation; A, B: Double): Double; noinline;
begin
  Result := A;
  case Operation of
    RealSum: Result := A + B;
    RealDifference: Result := A - B;
    RealProduct: Result := A * B;
    RealQuotient: Result := A / B;
    RealRoot: Result := Sqrt(A);
    RealToSingle: Result := Single(A);
    RealTrunc, RealRound:
      if not (Abs(A) < Int64Limit) and (A <> -Int64Limit) then
      begin
        SignalRealError(exInvalidOp, False);
        Result := -Int64Limit;
      end;
  end;
  SignalOutcome(Operation, ClassOfDouble(A), ClassOfDouble(B), ClassOfDouble(Result), False);
end;

{ A Double has so many more bits that rounding through it changes nothing. }
function SignalSingle(Operation: TRealOperation; A, B: Single): Single; noinline;
begin
  Result := SignalDouble(RealToSingle, SignalDouble(Operation, A, B), 0);
end;

function SignalExtended(Operation: TRealOperation; A, B: Extended): Extended; noinline;
begin
  Result := A;
  case Operation of
    RealSum: Result := A + B;
    RealDifference: Result := A - B;
    RealProduct: Result := A * B;
    RealQuotient: Result := A / B;
    RealRoot: Result := Sqrt(A);
    RealToSingle: Result := Single(A);
    RealToDouble: Result := Double(A);
    RealTrunc, RealRound:
      if not ((A >= -Int64Limit) and (A < Int64Limit)) or (Operation = RealRound) and (Int64Limit - A <= 0.5) then
      begin
        SignalRealError(exInvalidOp, True);
        Result := -Int64Limit;
      end;
  end;
  SignalOutcome(Operation, ClassOfExtended(A), ClassOfExtended(B), ClassOfExtended(Result), True);
end;
