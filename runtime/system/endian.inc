{ Between this machine's byte order, N, and a stated one, for the integer type TWhole. Both targets are little-endian. }

function BEtoN(X: TWhole): TWhole;
begin
  Result := SwapEndian(X);
end;

function NtoBE(X: TWhole): TWhole;
begin
  Result := SwapEndian(X);
end;

function LEtoN(X: TWhole): TWhole;
begin
  Result := X;
end;

function NtoLE(X: TWhole): TWhole;
begin
  Result := X;
end;
