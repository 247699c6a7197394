{ LinuxOnly marks the heading of a routine that other targets cannot have. There, a program that uses it is refused. }

{$macro on}
{$ifdef LINUX}
  {$define LinuxOnly := platform}
{$else}
  {$define LinuxOnly := external name 'not-on-this-target'}
{$endif}
