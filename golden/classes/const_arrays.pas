{ The tag and the value that each kind of argument gets in an array of const. }
program ConstArrays;
{$mode objfpc}{$H+}

procedure Show(const Items: array of const);
var
  Item: TVarRec;
begin
  for Item in Items do
    with Item do
    begin
      Write(VType, ':');
      case VType of
        vtInteger: Write(VInteger);
        vtBoolean: Write(VBoolean);
        vtChar: Write(VChar);
        vtExtended: Write(VExtended^:0:2);
        vtString: Write(VString^);
        vtPChar: Write(VPChar);
        vtObject: Write(VObject.ClassName);
        vtClass: Write(VClass.ClassName);
        vtAnsiString: Write(AnsiString(VAnsiString));
        vtInt64: Write(VInt64^);
        vtQWord: Write(VQWord^);
        vtUnicodeString: Write(UnicodeString(VUnicodeString));
      end;
      Write(' ');
    end;
  WriteLn;
end;

procedure PassOn(Items: array of const);
begin
  Show(Items);
end;

var
  Short: string[9] = 'short';
  Long: string = 'long';
  Small: Byte = 200;
  Large: Cardinal = 4000000000;
  Any: TObject;
begin
  Any := TObject.Create;
  Show([]);
  Show([1, Small, Small + 1, Large, 5000000000, True, 'c', 1.5, Small / 8]);
  PassOn(['text', '', Short, Long + Long, Copy(Long, 1, 2), PChar(Long), UnicodeString(Long), nil, @Long, Any, TObject]);
  Any.Free;
end.
