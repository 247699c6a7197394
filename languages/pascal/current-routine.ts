/** Only `elaborate` knows which routine a token is in, so this directive reaches it as a name that nothing else can spell. */
export const currentRoutine = "{$I %CURRENTROUTINE%}";
