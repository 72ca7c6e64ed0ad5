import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Language } from "../core/calls.ts";

export const Page = createContext<{
  language: Language;
  words: Record<string, string>;
  /** The built-in ones. */
  problems: { name: string; title: string }[];
  mostMegabytes: number;
}>({ language: "en", words: {}, problems: [], mostMegabytes: 0 });

export const useLanguage = () => useContext(Page).language;

/** Looks a label up in the core's catalogue, and fills its blanks in order. */
export function useWords() {
  const { words, language } = useContext(Page);
  const numbers = { useGrouping: false, maximumFractionDigits: 9 };
  return (id: string, ...blanks: (string | number)[]) =>
    (words[id] ?? id).replaceAll("{}", () => {
      const blank = blanks.shift() ?? "";
      return typeof blank === "number" ? blank.toLocaleString(language, numbers) : blank;
    });
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · gabarito`;
  }, [title]);
}
