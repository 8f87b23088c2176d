// What the build uses of the manifest's analyzer, whose own types cover only its plugins.
declare module "@custom-elements-manifest/analyzer" {
  interface Declaration {
    name: string;
    tagName?: string;
    events?: { inheritedFrom?: object }[];
    members?: { privacy?: string; static?: boolean }[];
  }

  export const ts: {
    ScriptTarget: { Latest: number };
    createSourceFile(name: string, text: string, target: number, setParents: boolean): unknown;
  };
  export function create(input: { modules: unknown[]; plugins: unknown[] }): {
    modules: { declarations: Declaration[] }[];
  };
}

declare module "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js" {
  export function litPlugin(): unknown[];
}
