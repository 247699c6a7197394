/** Code that V8 takes from its cache cannot use `import()`, so the command's launcher lends it this. */
export const importModule = <Module = { readonly default?: unknown }>(url: string): Promise<Module> => import(url);
