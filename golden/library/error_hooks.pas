{ expect: exit=217 }
program error_hooks;
{ A program's own handlers for run-time errors, abstract methods and exceptions that nothing catches. }
{$mode objfpc}{$H+}{$R+}{$C+}
uses SysUtils;

type
  TShape = class
    procedure Draw; virtual; abstract;
  end;

var
  Usual: TErrorProc;

procedure PassOn(Code: LongInt; Address, Frame: Pointer);
begin
  Write('error ', Code, ': ');
  Usual(Code, Address, Frame);
end;

procedure RaiseOwn(Code: LongInt; Address, Frame: Pointer);
begin
  raise EAbort.CreateFmt('own %d', [Code]);
end;

procedure NoBody;
begin
  raise ENotImplemented.Create('no body');
end;

procedure LastWords(Raised: TObject; Address: Pointer; FrameCount: LongInt; Frames: PCodePointer);
begin
  WriteLn('last words: ', Exception(Raised).Message);
end;

procedure Attempt(Which: Integer);
var
  Small: 1..2;
  F: Text;
  Shape: TShape;
begin
  Shape := TShape.Create;
  try
    case Which of
      3: Small := Which;
      4:
        begin
          Assign(F, 'none');
          Reset(F);
        end;
      5: Shape.Draw;
      6: Assert(False, 'never');
    end;
  except
    on E: Exception do
      WriteLn(E.ClassName, ' ', Copy(E.Message, 1, 6), ' ', GetLastOSError);
  end;
  Shape.Free;
end;

begin
  Usual := ErrorProc;
  WriteLn(Assigned(Usual), ' ', Assigned(ExceptProc), ' ', Ord(reThreadError));
  ErrorProc := @PassOn;
  Attempt(3);
  Attempt(4);
  Attempt(6);
  ErrorProc := @RaiseOwn;
  Attempt(3);
  ErrorProc := Usual;
  Attempt(3);
  AbstractErrorProc := @NoBody;
  Attempt(5);
  ExceptProc := @LastWords;
  StrToInt('x');
end.
