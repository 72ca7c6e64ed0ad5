// Made by plugins/tools.ts.
declare module "virtual:tools" {
  export const tools: Record<"judge" | "clang" | "cpp" | "python", { url: string; size: number }>;
}
