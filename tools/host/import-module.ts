/** Code that V8 takes from its cache cannot use `import()`, so the command's launcher lends it this. */
export const importModule = (url: string): Promise<{ readonly default?: unknown }> => import(url);
