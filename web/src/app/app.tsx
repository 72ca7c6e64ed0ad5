import { useEffect } from "preact/hooks";
import { useCall } from "../core/client.ts";
import { read, useStore, write } from "../stored/store.ts";
import { Page } from "./context.ts";
import { Shell } from "./shell.tsx";

export function App() {
  useStore();
  const liked = navigator.languages.find((tag) => /^(en|pt)\b/.test(tag)) ?? "en";
  const language = (read("preference", "language") ?? liked).startsWith("pt") ? "pt" : "en";
  const catalogue = useCall("catalogue", { language }).result;
  useEffect(() => {
    document.documentElement.lang = language === "pt" ? "pt-BR" : "en";
  }, [language]);
  if (!catalogue) return null;

  const other = language === "pt" ? "en" : "pt";
  return (
    <Page.Provider value={{ language, ...catalogue }}>
      <style>{catalogue.styles}</style>
      <Shell onSwitchLanguage={() => void write("preference", "language", other)} />
    </Page.Provider>
  );
}
