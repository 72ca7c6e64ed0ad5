declare module "@core" {
  export default function load(): Promise<import("./serve.ts").Module>;
}
