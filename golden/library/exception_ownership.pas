program exception_ownership;
{ Who frees an exception: its last handler, unless the program has acquired it. }
{$mode objfpc}{$H+}
uses SysUtils;
type
  ELoud = class(Exception)
    destructor Destroy; override;
  end;

destructor ELoud.Destroy;
begin
  WriteLn('freed ', Message);
  inherited;
end;

var
  kept: TObject;
begin
  try
    try
      raise ELoud.CreateFmt('number %d', [1]);
    except
      WriteLn('inner');
      raise;
    end;
  except
    WriteLn('outer has ', ExceptObject.ClassName);
  end;
  try
    raise ELoud.Create('first');
  except
    try
      raise ELoud.Create('second');
    except
      WriteLn(Exception(ExceptObject).Message);
    end;
    WriteLn(Exception(ExceptObject).Message);
  end;
  try
    raise ELoud.Create('kept');
  except
    kept := TObject(AcquireExceptionObject);
    AcquireExceptionObject;
    ReleaseExceptionObject;
  end;
  WriteLn(ExceptObject = nil);
  kept.Free;
end.
