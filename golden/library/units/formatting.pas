unit Formatting;
{$mode objfpc}

interface

function UnicodeFormat(const S: string; const Args: array of const): string;

implementation

function UnicodeFormat(const S: string; const Args: array of const): string;
begin
  UnicodeFormat := S;
end;

end.
