// Made by plugins/tools.ts.
declare module "virtual:tools" {
  export const tools: Record<
    "judge" | "clang" | "binaryen" | "c" | "cpp" | "python",
    { url: string; size: number }
  >;
}
