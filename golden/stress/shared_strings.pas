{ expect: target=x86_64-linux }
program SharedStrings;
{ Eight threads make a million edits to strings that they share. A lost count would show as a leak, a fault or wrong text. }
{$mode objfpc}{$H+}
uses cthreads;
const
  Threads = 8;
  EditsEach = 125000;
var
  { Read by all, with no lock. }
  Original: string;
  { Strings pass between threads here, so one frees what another made. }
  Mailboxes: array[0..3] of string;
  Lock: TRTLCriticalSection;
  Tally: string;
threadvar
  Latest: string;

function Edited(S: string; Kind: Integer; Mark: Char): string;
begin
  case Kind of
    0: S[1] := Mark;
    1: S := S + Mark;
    2: Insert(Mark, S, 7);
    3: Delete(S, 1, 7);
  end;
  Result := S;
end;

function IsEdit(const S: string): Boolean;
begin
  Result := (Pos('by all', S) > 0) and (Length(S) >= 6) and (Length(S) <= 14);
end;

function Work(Parameter: Pointer): PtrInt;
var
  I: Integer;
  Mark: Char;
  Received: string;
begin
  Result := 0;
  Mark := Chr(Ord('0') + PtrInt(Parameter));
  for I := 1 to EditsEach do
  begin
    Latest := Edited(Original, I mod 5, Mark);
    if I mod 16 = 0 then
    begin
      EnterCriticalSection(Lock);
      Received := Mailboxes[I div 16 mod 4];
      Mailboxes[I div 16 mod 4] := Latest;
      Tally := Tally + Mark;
      LeaveCriticalSection(Lock);
      Inc(Result, Ord(not IsEdit(Received)));
    end;
    Inc(Result, Ord(not IsEdit(Latest)) + Ord((Pos(Mark, Latest) > 0) <> (I mod 5 < 3)));
  end;
  { A fresh string: fpc never releases a threadvar, so one that held Original would show in its count. }
  Latest := Received + Mark;
end;

var
  Ids: array[1..Threads] of TThreadID;
  K, Wrong: Integer;
begin
  Original := 'shared';
  Original := Original + ' by all';
  for K := 0 to 3 do
    Mailboxes[K] := Original;
  InitCriticalSection(Lock);
  for K := 1 to Threads do
    Ids[K] := BeginThread(@Work, Pointer(PtrInt(K)));
  Wrong := 0;
  for K := 1 to Threads do
    Inc(Wrong, WaitForThreadTerminate(Ids[K], 0));
  for K := 0 to 3 do
    Mailboxes[K] := '';
  WriteLn(Original, ', ', Wrong, ' wrong, ', Length(Tally), ' exchanges, count ', StringRefCount(Original));
end.
