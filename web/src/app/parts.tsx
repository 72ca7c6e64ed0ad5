import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Html } from "../core/calls.ts";
import { useWords } from "./context.ts";

export function Markup({ html }: { html: Html }) {
  return <div class="markup" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** Text in which each mention of the command line links to its manual. */
export function Linked({ text }: { text: string }) {
  const say = useWords();
  const mention = say("commandLine");
  return text.split(mention).map((part, index) => (
    <>
      {index > 0 && (
        <a href={say("commandLineManual")} target="_blank">
          {mention}
        </a>
      )}
      {part}
    </>
  ));
}

export function Alert({ message }: { message?: string }) {
  return message ? (
    <p class="notice bad" role="alert">
      <Linked text={message} />
    </p>
  ) : null;
}

function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  const say = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose}>
      <form method="dialog" class="tools">
        <h2>{props.title}</h2>
        <button class="quiet">{say("dismiss")}</button>
      </form>
      {props.children}
    </dialog>
  );
}

interface DialogButtonProps {
  label: string;
  title: string;
  /** Made only while it is open. A form of method "dialog" closes it. */
  children: ComponentChildren;
}

export function DialogButton({ label, title, children }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

/** A component that is downloaded when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function Lazy(props: Props) {
    const say = useWords();
    const [{ Loaded, failed }, setState] = useState<{
      Loaded?: ComponentType<Props>;
      failed?: true;
    }>({});
    useEffect(() => {
      load().then(
        (component) => setState({ Loaded: component }),
        () => setState({ failed: true }),
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : <Alert message={failed && say("notLoaded")} />;
  };
}
