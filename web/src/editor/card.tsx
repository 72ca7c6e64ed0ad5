import type { ComponentChildren } from "preact";
import { useWords } from "../app/context.ts";
import { Alert, DialogButton } from "../app/parts.tsx";
import type { Text } from "../stored/versions.ts";
import type { EditorProps } from "./editor.tsx";
import { DropZone, OpenButton, save } from "./files.tsx";
import { History } from "./history.tsx";
import { Editor } from "./lazy.ts";
import { useOpener } from "./opener.ts";

interface Props {
  title: string;
  text: Text;
  fileName: string;
  editor?: Partial<EditorProps>;
  complaint?: string;
  /** Goes before the buttons. */
  tool?: ComponentChildren;
  /** Takes an opened file in place of `text`, and may give a complaint. */
  onFile?: (text: string, name: string) => string | undefined;
  remark?: (version: string) => string | undefined;
  children?: ComponentChildren;
}

/** A program or an input: its editor, its file and its earlier versions. */
export function TextCard(props: Props) {
  const say = useWords();
  const { title, text, editor } = props;
  const replace = (opened: string): undefined => {
    text.replace(opened, "file");
  };
  const opener = useOpener(props.onFile ?? replace);
  const type = (typed: string) => {
    opener.forget();
    text.type(typed);
  };
  return (
    <DropZone class="card" onDrop={({ files }) => opener.open(files[0])}>
      <div class="tools">
        <h2>{title}</h2>
        {props.tool}
        <div class="tools">
          <OpenButton label={say("open")} onFiles={([file]) => opener.open(file)} />
          <button onClick={() => save(props.fileName, text.text)}>{say("save")}</button>
          <DialogButton label={say("versions")} title={say("earlierVersions")}>
            <History text={text} remark={props.remark} />
          </DialogButton>
        </div>
      </div>
      {editor?.language && text.origin === "link" && <p class="notice">{say("linkProgram")}</p>}
      <div aria-live="polite" aria-busy={opener.busy}>
        {opener.note && <p class="notice">{opener.note}</p>}
      </div>
      <Editor key={editor?.name} label={title} text={text.text} onChange={type} {...editor} />
      <Alert message={opener.complaint ?? props.complaint} />
      {text.hasEarlier && text.origin !== "typed" && <p class="aside">{say("replaced")}</p>}
      {props.children}
    </DropZone>
  );
}
