{ Each routine solves Present * Growth + Each * Accrual + Future = 0 for one of its terms. }

function Growth(Rate: Float; Periods: LongInt): Float;
begin
  Result := IntPower(1 + Rate, Periods);
end;

{ What a payment of 1 in each period has grown to at the end. }
function Accrual(Rate: Float; Periods: LongInt; Time: TPaymentTime): Float;
begin
  if Rate = 0 then
    Exit(Periods);
  Result := (Growth(Rate, Periods) - 1) / ((1 + Rate) - 1);
  if Time = ptStartOfPeriod then
    Result := Result * (1 + Rate);
end;

function FutureValue(Rate: Float; Periods: LongInt; Each, Present: Float; Time: TPaymentTime): Float;
begin
  Result := -(Present * Growth(Rate, Periods) + Each * Accrual(Rate, Periods, Time));
end;

function PresentValue(Rate: Float; Periods: LongInt; Each, Future: Float; Time: TPaymentTime): Float;
begin
  Result := -(Future + Each * Accrual(Rate, Periods, Time)) / Growth(Rate, Periods);
end;

function Payment(Rate: Float; Periods: LongInt; Present, Future: Float; Time: TPaymentTime): Float;
begin
  Result := -(Future + Present * Growth(Rate, Periods)) / Accrual(Rate, Periods, Time);
end;

{ Infinity if no number of periods will do. }
function NumberOfPeriods(Rate, Each, Present, Future: Float; Time: TPaymentTime): Float;
var
  Factor, AtEnd, AtStart: Float;
begin
  if Rate = 0 then
    Exit(-(Present + Future) / Each);
  Factor := 1 + Rate;
  if Time = ptStartOfPeriod then
    Each := Each * Factor;
  AtEnd := Each - Future * (Factor - 1);
  AtStart := Each + Present * (Factor - 1);
  if Sign(AtEnd) * Sign(AtStart) <= 0 then
    Exit(Infinity);
  Result := Ln(AtEnd / AtStart) / Ln(Factor);
end;

{ Newton's method, with the slope taken over a small step. }
function InterestRate(Periods: LongInt; Each, Present, Future: Float; Time: TPaymentTime): Float;
const
  Step = 0.001;
  Tolerance = 1e-9;
  MostAttempts = 20;
var
  Reached, Change: Float;
  Attempt: LongInt;
begin
  Result := 0.05;
  for Attempt := 1 to MostAttempts do
  begin
    Reached := FutureValue(Result, Periods, Each, Present, Time);
    Change := (Future - Reached) / (FutureValue(Result + Step, Periods, Each, Present, Time) - Reached) * Step;
    Result := Result + Change;
    if Abs(Change) < Tolerance then
      Break;
  end;
end;
