{ The headings of endian.inc. }

function BEtoN(X: TWhole): TWhole; inline;
function NtoBE(X: TWhole): TWhole; inline;
function LEtoN(X: TWhole): TWhole; inline;
function NtoLE(X: TWhole): TWhole; inline;
