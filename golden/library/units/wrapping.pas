unit Wrapping;

interface

function WrapText(const S: string; Width: LongInt): string;

implementation

function WrapText(const S: string; Width: LongInt): string;
begin
  WrapText := Copy(S, 1, Width);
end;

end.
