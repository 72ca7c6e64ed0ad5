import { useEffect, useRef, useState } from "preact/hooks";
import { type Link, writeLink } from "../stored/link.ts";
import { useWords } from "./context.ts";

export function Share({ link }: { link: Link }) {
  const say = useWords();
  const field = useRef<HTMLInputElement>(null);
  const [made, setMade] = useState<{ hash?: string }>();
  const [copied, setCopied] = useState(false);
  useEffect(() => void writeLink(link).then((hash) => setMade({ hash })), []);
  if (!made) return null;
  if (!made.hash) return <p>{say("linkTooLong")}</p>;

  const url = new URL(made.hash, location.href).href;
  // Where the clipboard is closed to us, the link is at least selected.
  const copy = async () => {
    field.current?.select();
    await navigator.clipboard.writeText(url);
    setCopied(true);
  };
  return (
    <>
      <label>
        {say("link")}
        <input ref={field} readOnly value={url} />
      </label>
      <button class="primary" onClick={() => void copy()}>
        {say(copied ? "copied" : "copy")}
      </button>
    </>
  );
}
